import type { ReviewRecord } from "../records.js";

const MOST_REVIEWS = 5000;

/** Keeps the reviews that the report shows. Call `add` for each, in input order, then `finish`. */
export class ReviewSampler {
  private readonly kept: ReviewRecord[] = [];

  add(record: ReviewRecord): void {
    if (this.kept.length < MOST_REVIEWS) this.kept.push(record);
  }

  finish(): ReviewRecord[] {
    return this.kept;
  }
}
