import type { Rater } from "../ratings/rater.js";
import { type RatedReview, ratedReview } from "../ratings/rating-tally.js";
import type { ReviewRecord } from "../records.js";
import { type Remark, remarksOf } from "./remarks.js";

/** All that findings need of one review, as plain JSON. */
export interface Digest extends RatedReview {
  id: string;
  /** `YYYY-MM-DD` */
  day: string | null;
  /** Whether it has text in a language that Starsift reads. */
  read: boolean;
  remarks: Remark[];
}

export function digestOf(record: ReviewRecord, rater: Rater): Digest {
  return {
    id: record.id,
    day: record.date?.slice(0, 10) ?? null,
    read: record.sentences.length > 0 && record.language !== "other",
    remarks: remarksOf(record),
    ...ratedReview(record, rater),
  };
}
