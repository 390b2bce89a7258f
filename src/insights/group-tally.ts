import { detached, entryOf } from "../collections.js";
import type { Rater } from "../ratings/rater.js";
import { type RatedReview, RatingTally } from "../ratings/rating-tally.js";
import type { GroupRecord } from "../records.js";
import { plainMean, rateAspects } from "./aspect-ratings.js";

/** A column with more values than this holds names or free text, not groups. */
const MOST_VALUES = 1000;
const SHOWN_VALUES = 100;

/** Sums up the reviews under each value of each extra column. */
export class GroupTally {
  /** Null for a column that turned out to have too many values. */
  private readonly columns = new Map<string, Map<string, RatingTally> | null>();

  add(groups: Record<string, string>, review: RatedReview): void {
    for (const [column, value] of Object.entries(groups)) {
      const values = entryOf(this.columns, column, () => new Map());
      if (values === null) continue;
      if (!values.has(value)) values.set(detached(value), new RatingTally());
      values.get(value)?.add(review);
      if (values.size > MOST_VALUES) this.columns.set(column, null);
    }
  }

  /** The largest groups of each column that has at least two, in the natural order of their values. */
  finish(rater: Rater, order: string[]): GroupRecord[] {
    const natural = new Intl.Collator("en", { numeric: true });
    return [...this.columns].flatMap(([column, values]) => {
      if (values === null || values.size < 2) return [];
      return [...values]
        .sort(([, a], [, b]) => b.reviews - a.reviews)
        .slice(0, SHOWN_VALUES)
        .sort(([a], [b]) => natural.compare(a, b))
        .map(([value, tally]) => ({
          column,
          value,
          reviews: tally.reviews,
          rating: plainMean(tally, rater.scale),
          aspects: Object.fromEntries(rateAspects(tally, rater, order).map(({ name, shown }) => [name, shown])),
        }));
    });
  }
}
