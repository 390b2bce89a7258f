import type { Rater } from "../ratings/rater.js";
import { RatingTally } from "../ratings/rating-tally.js";
import { shownPoints, shownRating } from "../ratings/scale.js";
import type { EntityAspect, Findings } from "../records.js";
import { Z_95 } from "../statistics.js";
import { plainMean, type RatedAspect, rateAspects } from "./aspect-ratings.js";
import { Calendar } from "./calendar.js";
import type { Digest } from "./digest.js";
import { DriverTally } from "./driver-tally.js";

function compare({ name, estimate }: RatedAspect, others: RatingTally | null, rater: Rater): EntityAspect["versus"] {
  if (!others?.aspects.has(name)) return null;
  const theirs = others.estimate(name, rater.calibrationOf(name));
  const gap = estimate.stars - theirs.stars;
  // The calibration's own error stands once, in the entity's estimate: it averages out over the others.
  const error = Math.hypot(estimate.error, theirs.samplingError);
  return { difference: shownPoints(gap, rater.scale), significant: Math.abs(gap) > Z_95 * error };
}

/** Sums up one set of reviews in bounded memory. */
export class FindingsTally {
  readonly ratings = new RatingTally();
  private readonly drivers = new DriverTally();
  private readonly calendar = new Calendar();

  add(digest: Digest): void {
    this.ratings.add(digest);
    this.drivers.add(digest);
    this.calendar.add(digest);
  }

  /** `others` are the reviews to compare with. */
  finish(rater: Rater, order: string[], others: RatingTally | null): Findings {
    const { scale } = rater;
    const { negative, positive } = this.drivers.finish(scale);
    const aspects = rateAspects(this.ratings, rater, order).map((aspect): [string, EntityAspect] => {
      const { name, tally, shown } = aspect;
      const { given } = tally;
      return [
        name,
        {
          ...shown,
          quotes: [...(positive.quotes.get(name) ?? []), ...(negative.quotes.get(name) ?? [])],
          lost: shownPoints(negative.stars.get(name) ?? 0, scale),
          won: shownPoints(positive.stars.get(name) ?? 0, scale),
          given: given.count > 0 ? { rating: shownRating(given.mean(), scale), reviews: given.count } : null,
          versus: compare(aspect, others, rater),
        },
      ];
    });
    return {
      reviews: this.ratings.reviews,
      rating: plainMean(this.ratings, scale),
      aspects: Object.fromEntries(aspects),
      complaints: negative.drivers,
      strengths: positive.drivers,
      trends: this.calendar.trends(),
      timeline: this.calendar.timeline(scale),
    };
  }
}
