import { POLARITIES, type Polarity } from "../opinions/opinion.js";
import { fold } from "../text/fold.js";

const SPELLINGS: Record<Polarity, RegExp> = {
  positive: /^(?:pos|positive|olumlu|pozitif|true|\+|\+?1(?:\.0)?)$/,
  negative: /^(?:neg|negative|olumsuz|negatif|false|-1(?:\.0)?)$/,
  neutral: /^(?:neu|neutral|notr|tarafsiz)$/,
};

/** What each of the labels in one file means. Zero is neutral among -1, 0 and 1, and negative among 0 and 1. */
export function polarityMeanings(written: readonly string[]): Map<string, Polarity | undefined> {
  const zero = written.some((label) => Number(label) === -1) ? "neutral" : "negative";
  const meaningOf = (label: string): Polarity | undefined =>
    Number(label) === 0 ? zero : POLARITIES.find((polarity) => SPELLINGS[polarity].test(fold(label)));
  return new Map(written.map((label) => [label, meaningOf(label)]));
}
