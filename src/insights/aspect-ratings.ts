import type { Rater } from "../ratings/rater.js";
import type { AspectTally, Estimate, RatingTally } from "../ratings/rating-tally.js";
import { type Scale, shownRating } from "../ratings/scale.js";
import type { AspectRating } from "../records.js";
import { Z_95 } from "../statistics.js";

export interface RatedAspect {
  name: string;
  tally: AspectTally;
  estimate: Estimate;
  shown: AspectRating;
}

export function plainMean({ ratings }: RatingTally, scale: Scale): number | null {
  return ratings.count > 0 ? shownRating(ratings.mean(), scale) : null;
}

/** The aspects that are mentioned or scored: those of `order` first, then the input's own. */
export function rateAspects(ratings: RatingTally, rater: Rater, order: string[]): RatedAspect[] {
  return [...new Set([...order, ...ratings.aspects.keys()])].flatMap((name) => {
    const tally = ratings.aspects.get(name);
    if (!tally) return [];
    const estimate = ratings.estimate(name, rater.calibrationOf(name));
    const at = (errors: number): number => shownRating(estimate.stars + errors * estimate.error, rater.scale);
    const { positive, negative, neutral, mentioned } = tally;
    const shown = {
      rating: at(0),
      low: at(-Z_95),
      high: at(Z_95),
      mentions: mentioned.count,
      positive,
      negative,
      neutral,
    };
    return [{ name, tally, estimate, shown }];
  });
}
