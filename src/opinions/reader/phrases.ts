/** Finds a sentence's targets and opinion words, and which belong together. */
import { indexOfLargest, sigmoid } from "../../statistics.js";
import { LAYOUT, PAIR_WIDTH } from "./layout.js";
import type { TokenRange, TokenTable } from "./token-table.js";

/** At least one of the two is present. */
export interface Phrase {
  target: TokenRange | null;
  opinion: TokenRange | null;
}

/** The chance that links an opinion to its likeliest target, and to any further one. */
const LINKED = { first: 0.25, further: 0.55 };
/** The logit of a link before barriers and suitability, as in training. */
const LINK_BIAS = 3;
const [OUTSIDE, FIRST, MIDDLE, LAST, ONLY] = [0, 1, 2, 3, 4];

/** The best-scoring set of ranges under a table of tag logits. */
function taggedRanges(tags: TokenTable): TokenRange[] {
  // best[n] scores the first n tokens with no range left open; starts[n] is where the range that ends there began.
  const best = [0];
  const starts: (number | null)[] = [null];
  let open = { score: Number.NEGATIVE_INFINITY, from: 0 };
  for (let token = 0; token < tags.tokens; token++) {
    const endings = [
      best[token] + tags.at(token, OUTSIDE),
      best[token] + tags.at(token, ONLY),
      open.score + tags.at(token, LAST),
    ];
    const ending = indexOfLargest(endings);
    best.push(endings[ending]);
    starts.push([null, token, open.from][ending]);
    const begun = best[token] + tags.at(token, FIRST);
    const continued = open.score + tags.at(token, MIDDLE);
    open = begun >= continued ? { score: begun, from: token } : { score: continued, from: open.from };
  }
  const ranges: TokenRange[] = [];
  for (let to = tags.tokens; to > 0; ) {
    const from = starts[to];
    if (from !== null) ranges.push({ from, to });
    to = from ?? to - 1;
  }
  return ranges.reverse();
}

/** The sum of the barriers that the tokens between an opinion and a target put up. */
function barrierBetween(outputs: TokenTable, opinion: TokenRange, target: TokenRange): number {
  const column = LAYOUT.barrier + (target.from > opinion.from ? 1 : 0);
  let sum = 0;
  for (let token = Math.min(opinion.to, target.to); token < Math.max(opinion.from, target.from); token++) {
    sum += Math.log1p(Math.exp(outputs.at(token, column)));
  }
  return sum;
}

export function findPhrases(outputs: TokenTable): Phrase[] {
  const targets = taggedRanges(outputs.columns(LAYOUT.target, 5));
  const keys = targets.map((target) => outputs.columns(LAYOUT.key, PAIR_WIDTH).mean(target));

  const phrases = taggedRanges(outputs.columns(LAYOUT.opinion, 5)).flatMap((opinion): Phrase[] => {
    const query = outputs.columns(LAYOUT.query, PAIR_WIDTH).mean(opinion);
    const links = targets.map((target, index) => {
      const bias = LINK_BIAS - barrierBetween(outputs, opinion, target);
      return sigmoid(keys[index].reduce((sum, key, i) => sum + key * query[i], bias));
    });
    const best = indexOfLargest(links);
    const linked = targets.filter((_, index) => links[index] > (index === best ? LINKED.first : LINKED.further));
    return linked.length > 0 ? linked.map((target) => ({ target, opinion })) : [{ target: null, opinion }];
  });
  for (const target of targets) {
    if (!phrases.some((phrase) => phrase.target === target)) phrases.push({ target, opinion: null });
  }
  const startOf = ({ target, opinion }: Phrase): number => (target ?? opinion)?.from ?? 0;
  return phrases.sort((a, b) => startOf(a) - startOf(b));
}
