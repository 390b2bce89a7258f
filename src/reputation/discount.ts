/** Evidence against a review. */
export interface Discount {
  /** The weight that it keeps. */
  trust: number;
  /** Why, in plain words. */
  text: string;
}

/** What one signal finds, by row, or null where the input lacks the columns that it needs. */
export type Discounts = Map<number, Discount> | null;

/** No review is ever silenced outright. */
export const LEAST_TRUST = 0.01;
