import { Moments } from "../statistics.js";
import type { Discount, Discounts } from "./discount.js";
import type { Ratings } from "./rating-table.js";

const SEGMENTS = 10;
/** The sentiment beyond which a text is clearly for or against. */
const CLEAR = 0.9;
const FAR = 3;
const CONTRADICTED_TRUST = 0.4;
/** What a segment is taken to be like until the input says otherwise, and how many reviews that is worth. */
const PRIOR = { lowest: 1.5, highest: 4.6, variance: 0.7, weight: 5 };

/**
 * Each rating's z-score among the reviews whose text reads alike, or NaN where it lacks stars or text.
 * `priorWeight` steadies segments of few reviews.
 */
export function textScores({ stars, sentiment }: Ratings, priorWeight = PRIOR.weight): Float64Array {
  const segmentOf = (row: number): number => Math.min(SEGMENTS - 1, Math.floor(sentiment[row] * SEGMENTS));
  const hasBoth = (row: number): boolean => !Number.isNaN(stars[row] + sentiment[row]);
  const segments = Array.from({ length: SEGMENTS }, () => new Moments());
  for (const row of stars.keys()) if (hasBoth(row)) segments[segmentOf(row)].add(stars[row]);
  return stars.map((own, row) => {
    if (!hasBoth(row)) return Number.NaN;
    const segment = segmentOf(row);
    const usual = PRIOR.lowest + ((PRIOR.highest - PRIOR.lowest) * segment) / (SEGMENTS - 1);
    const variance =
      priorWeight > 0 ? segments[segment].variance(PRIOR.variance, priorWeight) : segments[segment].variance();
    return variance > 1e-12 ? (own - segments[segment].mean(usual, priorWeight)) / Math.sqrt(variance) : 0;
  });
}

/** Stars on the opposite side from a clear text, and far from what others give with such a text. */
export function contradiction({ stars, sentiment }: Ratings, scores: Float64Array): Discounts {
  if (scores.every(Number.isNaN)) return null;
  const tooLow = { trust: CONTRADICTED_TRUST, text: "The rating is low, but the text reads as clearly favourable." };
  const tooHigh = {
    trust: CONTRADICTED_TRUST,
    text: "The rating is high, but the text reads as clearly unfavourable.",
  };
  const discounts = new Map<number, Discount>();
  scores.forEach((score, row) => {
    if (score <= -FAR && stars[row] <= 2 && sentiment[row] >= CLEAR) discounts.set(row, tooLow);
    if (score >= FAR && stars[row] >= 4 && sentiment[row] <= 1 - CLEAR) discounts.set(row, tooHigh);
  });
  return discounts;
}
