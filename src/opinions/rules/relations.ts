/** Algorithm 1 and equation 1 of Özdemir 2023, "Aspect Based Categorization". */
import { entryOf } from "../../collections.js";
import type { PolarityCounts } from "../../records.js";
import type { Tree } from "../../syntax/tree.js";
import type { Lexicon } from "../lexicon/lexicon.js";
import { markSentence, meaningOf, type Term } from "../lexicon/marked-sentence.js";
import { nearbyTargets } from "../lexicon/nearby-targets.js";
import { stanceOf } from "../lexicon/negation.js";
import { judge, mention, type Target, toOpinion } from "../lexicon/verdict.js";
import type { Opinion } from "../opinion.js";
import { tokenTree } from "./token-tree.js";
import { conjuncts, downward, headOf, type ParsedSentence, upward } from "./walks.js";

interface Pair {
  judgement: Term;
  target: Target | null;
}

function walkedPairs(sentence: ParsedSentence): Pair[] {
  return sentence.terms.flatMap((term): Pair[] => {
    const head = headOf(sentence, term);
    if (term.kind === "judgement") return [{ judgement: term, target: upward(sentence, head) }];
    const below = downward(sentence, head).flatMap((at) => sentence.termAt[at] ?? []);
    return below.filter(({ kind }) => kind === "judgement").map((judgement) => ({ judgement, target: term }));
  });
}

/** Both walks find "friendly staff". Each judgement keeps one target, and a listed one over any other. */
function withoutDuplicates(pairs: Pair[]): Pair[] {
  const kept = new Map<Term, Pair>();
  for (const pair of pairs) if (!kept.get(pair.judgement)?.target?.entries) kept.set(pair.judgement, pair);
  return [...kept.values()];
}

/** A pair's target and its conjuncts. Where the tree leads to no listed target, a free one nearby will do. */
function targetsOf(
  sentence: ParsedSentence,
  { judgement, target }: Pair,
  taken: Set<Target | null>,
): (Target | null)[] {
  const isFree = (other: Target): boolean => other.entries !== undefined && !taken.has(other);
  // An adjective is always about something, even if another has said so first.
  const mayShare = !target && sentence.tokens[judgement.last].upos === "ADJ";
  const nearby = target?.entries
    ? []
    : nearbyTargets(sentence, judgement, new Map()).filter((other) => (mayShare && other.entries) || isFree(other));
  return nearby.length > 0 ? nearby : [target, ...(target ? conjuncts(sentence, target).filter(isFree) : [])];
}

/** The opinions in one parsed sentence of `text`: the paper's relations between aspects and terms. */
export function treeOpinions(text: string, tree: Tree, lexicon: Lexicon): Opinion[] {
  const tokens = tokenTree(tree, lexicon.language);
  const sentence = { ...markSentence(tokens, lexicon), tokens };
  const pairs = withoutDuplicates(walkedPairs(sentence));
  const taken = new Set(pairs.map(({ target }) => target));
  const verdicts = pairs.flatMap((pair) => {
    const stance = stanceOf(sentence, pair.judgement);
    return targetsOf(sentence, pair, taken).flatMap((target) => judge(pair.judgement, stance, target, lexicon) ?? []);
  });
  const judged = new Set(verdicts.map(({ target }) => target));
  const unjudged = sentence.terms.filter((term) => term.kind === "target" && !judged.has(term));
  verdicts.push(...unjudged.map((target) => mention(sentence, target, lexicon)));
  return verdicts.map((verdict) => ({
    ...toOpinion(verdict, tokens, text),
    entries: { target: meaningOf(verdict.target?.entries)?.source ?? null, opinion: verdict.entry?.source ?? null },
  }));
}

/**
 * Equation 1: the positive, negative and neutral tags of the terms in each aspect's relations. A target is a neutral
 * term, and counts once however many words judge it.
 */
export function polarityScores(opinions: readonly Opinion[]): Record<string, PolarityCounts> {
  const scores = new Map<string, PolarityCounts>();
  const counted = new Set<string>();
  for (const { aspect, polarity, target, opinion } of opinions) {
    if (aspect === null) continue;
    const counts = entryOf(scores, aspect, () => ({ positive: 0, negative: 0, neutral: 0 }));
    for (const [span, tag] of [
      [opinion, polarity],
      [target, "neutral"],
    ] as const) {
      const key = `${span?.start} ${tag} ${aspect}`;
      if (span && !counted.has(key)) counts[tag]++;
      counted.add(key);
    }
  }
  return Object.fromEntries(scores);
}
