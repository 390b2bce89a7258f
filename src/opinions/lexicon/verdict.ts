import { GENERAL } from "../../domains/domain.js";
import type { LexiconEntry } from "../../domains/lexicon-entry.js";
import type { Span } from "../../text/tokens.js";
import type { Opinion, Polarity } from "../opinion.js";
import type { Lexicon } from "./lexicon.js";
import type { MarkedSentence, Term } from "./marked-sentence.js";
import { lackOf, type Stance } from "./negation.js";

/** Words of a sentence by their place, both ends included. */
export interface WordRange {
  first: number;
  last: number;
}

/** What is judged: a term of the lexicon, or words that it lacks. */
export type Target = Term | (WordRange & { entries?: undefined });

/** An opinion in terms of words, with the entry that decided its polarity. */
export interface Verdict extends Pick<Opinion, "aspect" | "polarity" | "score"> {
  target: Target | null;
  words: WordRange | null;
  entry: LexiconEntry | null;
}

const OPPOSITE: Record<Polarity, Polarity> = { positive: "negative", negative: "positive", neutral: "neutral" };
// Fixed confidences that rank the kinds of evidence. They are not calibrated.
const SCORES = { plain: 0.9, turned: 0.75, lacking: 0.65, mention: 0.5 };

function aspectOf(entries: readonly LexiconEntry[] | undefined, { aspects }: Lexicon): string | null {
  return entries?.find(({ role, aspect }) => role !== "contextual" && aspect && aspects.has(aspect))?.aspect ?? null;
}

/** The entry by which a judgement applies to a target: "cold" is a fault of food and a virtue of beer. */
export function entryFor(judgement: Term, target: Target | null): LexiconEntry | null {
  const entry = judgement.entries.find(
    ({ role, aspect }) => role !== "contextual" || target?.entries?.some((own) => own.aspect === aspect),
  );
  return entry && entry.role !== "unrelated" ? entry : null;
}

/** What a judgement says of a target, or null where it has no meaning for that target. */
export function judge(judgement: Term, stance: Stance, target: Target | null, lexicon: Lexicon): Verdict | null {
  const entry = entryFor(judgement, target);
  if (!entry) return null;
  const own = aspectOf([entry], lexicon);
  const targets = aspectOf(target?.entries, lexicon);
  const implied = !target && lexicon.aspects.has(GENERAL) ? GENERAL : null;
  const ownWins = (entry.role === "decisive" && own !== GENERAL) || targets === GENERAL;
  const aspect = (ownWins ? (own ?? targets) : (targets ?? own)) ?? implied;
  const polarity = stance.negated ? OPPOSITE[entry.polarity] : stance.faulted ? "negative" : entry.polarity;
  return {
    aspect,
    polarity,
    score: polarity === entry.polarity ? SCORES.plain : SCORES.turned,
    target,
    words: stance,
    entry,
  };
}

/** The verdict on a target that nothing judges: a plain mention, or a complaint that it is missing. */
export function mention(sentence: MarkedSentence, target: Term, lexicon: Lexicon): Verdict {
  const words = lackOf(sentence, target);
  const polarity = words ? "negative" : "neutral";
  const score = words ? SCORES.lacking : SCORES.mention;
  return { aspect: aspectOf(target.entries, lexicon), polarity, score, target, words, entry: null };
}

/** Puts a verdict in terms of the text that `tokens` were cut from. */
export function toOpinion(verdict: Verdict, tokens: readonly Omit<Span, "text">[], text: string): Opinion {
  const span = (range: WordRange | null): Span | null => {
    if (!range) return null;
    const [{ start }, { end }] = [tokens[range.first], tokens[range.last]];
    return { start, end, text: text.slice(start, end) };
  };
  const { aspect, polarity, score, target, words } = verdict;
  return { aspect, polarity, score, target: span(target), opinion: span(words) };
}
