import type { Ratings } from "./rating-table.js";

/** Evidence against a review. */
export interface Discount {
  /** The weight that it keeps. */
  trust: number;
  /** Why, in plain words. */
  text: string;
}

/** The discounts by row, or null where the input lacks the columns that the signal needs. */
export type Signal = (ratings: Ratings) => Map<number, Discount> | null;

/** No review is ever silenced outright. */
export const LEAST_TRUST = 0.01;
