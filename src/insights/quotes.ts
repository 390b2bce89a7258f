import type { Opinion, Sentence } from "../opinions/opinion.js";
import { fold } from "../text/fold.js";

export interface QuoteCandidate {
  review: string;
  text: string;
  aspect: string | null;
  merit: number;
}

const LONGEST_QUOTE = 160;
const BEST_LENGTH = 55;
/** Quotes that share this much of the shorter one's words repeat each other. */
const REPEAT_OVERLAP = 0.7;
const CLAUSE_BREAK = /[,;:()–—]\s|\s[-(]\s?/g;

/** The clauses of a long sentence that hold the opinion, or null where it has no spans. */
function clauseAround({ target, opinion }: Opinion, sentence: Sentence, text: string): string | null {
  const spans = [target, opinion].filter((span) => span !== null);
  if (spans.length === 0) return null;
  const first = Math.min(...spans.map((span) => span.start)) - sentence.start;
  const last = Math.max(...spans.map((span) => span.end)) - sentence.start;
  const whole = text.slice(sentence.start, sentence.end);
  let start = 0;
  for (const { index, 0: mark } of whole.matchAll(CLAUSE_BREAK)) {
    if (index + mark.length <= first) start = index + mark.length;
    else if (index >= last) return whole.slice(start, index);
  }
  return whole.slice(start);
}

/** The reviewer's own words for an opinion. Short, confident, whole sentences that take one side have most merit. */
export function quoteFor(opinion: Opinion, sentence: Sentence, text: string): { text: string; merit: number } | null {
  const isWhole = sentence.end - sentence.start <= LONGEST_QUOTE;
  const quote = isWhole ? text.slice(sentence.start, sentence.end) : clauseAround(opinion, sentence, text);
  if (!quote || quote.length > LONGEST_QUOTE) return null;
  const others = sentence.opinions.filter((other) => other.polarity !== "neutral" && other !== opinion);
  const merit =
    opinion.score ** 2 *
    Math.exp(-(Math.log(quote.length / BEST_LENGTH) ** 2) / 2) *
    (isWhole ? 1 : 0.6) *
    (opinion.opinion ? 1 : 0.7) *
    (others.some((other) => other.polarity !== opinion.polarity) ? 0.3 : 1) *
    (others.some((other) => other.aspect !== opinion.aspect) ? 0.6 : 1);
  return { text: quote, merit };
}

function wordsOf(text: string): Set<string> {
  return new Set(fold(text).match(/[\p{L}\p{N}]+/gu) ?? [text]);
}

/** The first `count` candidates that repeat neither the words nor the review of an earlier one. */
export function withoutRepeats(candidates: QuoteCandidate[], count: number): QuoteCandidate[] {
  if (candidates.length < 2) return candidates;
  const chosen: { quote: QuoteCandidate; words: Set<string> }[] = [];
  for (const quote of candidates) {
    if (chosen.length === count) break;
    const words = wordsOf(quote.text);
    const repeats = chosen.some((earlier) => {
      const shared = [...words].filter((word) => earlier.words.has(word)).length;
      return (
        earlier.quote.review === quote.review || shared >= REPEAT_OVERLAP * Math.min(words.size, earlier.words.size)
      );
    });
    if (!repeats) chosen.push({ quote, words });
  }
  return chosen.map(({ quote }) => quote);
}
