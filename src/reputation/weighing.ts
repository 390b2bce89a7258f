import type { ReviewerRecord, TrustReason } from "../records.js";
import { sigmoid } from "../statistics.js";
import type { Discount } from "./discount.js";

export type ReviewerScores = Omit<ReviewerRecord, "user" | "reviews">;

/** What a method makes of the ratings. */
export interface Weighing {
  /** By row. */
  trust: Float64Array;
  /** The signals that the columns allowed. */
  discounts: Map<TrustReason["signal"], Map<number, Discount>>;
  /** By entity, on 1-5, where it is not simply the mean weighted by trust. */
  reputations?: Float64Array;
  reviewer(user: number, rows: Int32Array): ReviewerScores;
}

const ACTIVITY_SLOPE = 0.02;
const ORDINARY_SHARE = 0.8;

/** Turns a count of ratings into a score from 0 to 1, which is one half at the mean of all but the busiest fifth. */
export function activityScale(counts: number[]): (count: number) => number {
  const sorted = new Float64Array(counts.filter((count) => count > 0)).sort();
  const ordinary = sorted.subarray(0, Math.ceil(sorted.length * ORDINARY_SHARE));
  const middle = ordinary.reduce((sum, count) => sum + count, 0) / Math.max(1, ordinary.length);
  return (count) => sigmoid(ACTIVITY_SLOPE * (count - middle));
}

/** Turns a rating's z-score among like texts into a score from 0 to 1. With no text there is nothing to contradict. */
export function consistencyOf(score: number): number {
  return Number.isNaN(score) ? 1 : Math.exp(-(score ** 2) / 2);
}

export function meanOver(rows: Int32Array, value: (row: number) => number): number {
  let sum = 0;
  for (const row of rows) sum += value(row);
  return sum / rows.length;
}
