/** Finds a sentence's targets and opinion words, and which belong together. */
import { LAYOUT, PAIR_WIDTH } from "./layout.js";
import { indexOfLargest, sigmoid, type TokenRange, type TokenTable } from "./token-table.js";

/** At least one of the two is present. */
export interface Phrase {
  target: TokenRange | null;
  opinion: TokenRange | null;
}

export const T = { target: 0.5, opinion: 0.45, link: 0.5, lone: 0.25 };

/** The runs of tokens that the outside, beginning and inside logits at `column` mark. */
function taggedRanges(outputs: TokenTable, column: number, threshold: number): TokenRange[] {
  const ranges: TokenRange[] = [];
  for (let token = 0; token < outputs.tokens; token++) {
    const begins = Math.exp(outputs.at(token, column + 1) - outputs.at(token, column));
    const continues = Math.exp(outputs.at(token, column + 2) - outputs.at(token, column));
    if ((begins + continues) / (1 + begins + continues) < threshold) continue;
    const last = ranges.at(-1);
    if (last?.to === token && continues > begins) last.to++;
    else ranges.push({ from: token, to: token + 1 });
  }
  return ranges;
}

/** `distances` holds a learned bias for each signed gap between an opinion and a target. */
export function findPhrases(outputs: TokenTable, distances: number[]): Phrase[] {
  const targets = taggedRanges(outputs, LAYOUT.target, T.target);
  const keys = targets.map((target) => outputs.columns(LAYOUT.key, PAIR_WIDTH).mean(target));
  const reach = distances.length >> 1;

  const phrases = taggedRanges(outputs, LAYOUT.opinion, T.opinion).flatMap((opinion): Phrase[] => {
    const query = outputs.columns(LAYOUT.query, PAIR_WIDTH).mean(opinion);
    const links = targets.map((target, index) => {
      const gap = target.from > opinion.from ? target.from - opinion.to + 1 : target.to - opinion.from - 1;
      const bias = distances[reach + Math.max(-reach, Math.min(reach, gap))];
      return sigmoid(keys[index].reduce((sum, key, i) => sum + key * query[i], bias));
    });
    const best = indexOfLargest(links);
    const linked = targets.filter((_, index) => links[index] > (index === best ? T.lone : T.link));
    return linked.length > 0 ? linked.map((target) => ({ target, opinion })) : [{ target: null, opinion }];
  });
  for (const target of targets) {
    if (!phrases.some((phrase) => phrase.target === target)) phrases.push({ target, opinion: null });
  }
  const startOf = ({ target, opinion }: Phrase): number => (target ?? opinion)?.from ?? 0;
  return phrases.sort((a, b) => startOf(a) - startOf(b));
}
