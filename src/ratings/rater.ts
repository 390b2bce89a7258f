import type { InputSummary, Review } from "../input/review.js";
import type { Reading } from "../opinions/opinion.js";
import type { ReviewAspect, ReviewRecord } from "../records.js";
import { clamp, round } from "../statistics.js";
import { type AspectCalibration, type Calibration, UNCALIBRATED } from "./calibration.js";
import { type Evidence, gatherEvidence, polarityOf } from "./evidence.js";
import { reviewFeatures, textFeatures } from "./features.js";
import { applyWeights, type Weights } from "./linear.js";
import { rescale, type Scale, STARS, shownRating } from "./scale.js";

export type RatedFields = Pick<ReviewRecord, "rating" | "aspects" | "aspect_ratings">;
export type Scales = Pick<InputSummary, "scale"> & { sources: { scale: Scale; aspectScale: Scale }[] };

/** Turns opinions into stars. `RatingLearner.finish` makes one. */
export class Rater {
  /** The scale of the results. */
  readonly scale: Scale;

  constructor(
    private readonly scales: Scales,
    readonly calibration: Calibration,
    readonly textWeights: Weights,
  ) {
    this.scale = scales.scale;
  }

  calibrationOf(aspect: string): AspectCalibration {
    return this.calibration.get(aspect) ?? UNCALIBRATED;
  }

  /** The overall stars, on 1-5, that a text reads like, or null where it gives no evidence. */
  starsFromText(reading: Reading): number | null {
    const features = textFeatures(reading.sentiment, gatherEvidence(reading));
    return features && clamp(applyWeights(this.textWeights, features), STARS.min, STARS.max);
  }

  /** The stars, on 1-5, that a reviewer who gave `stars` overall and wrote this would give `aspect`. */
  aspectStars(aspect: string, stars: number, evidence: Map<string, Evidence>): number {
    const offset = applyWeights(this.calibrationOf(aspect).review, reviewFeatures(aspect, stars, evidence));
    return clamp(stars + offset, STARS.min, STARS.max);
  }

  /** A review's ratings, all on the scale of the results. The reviewer's own score for an aspect stands. */
  rate(review: Pick<Review, "rating" | "aspectRatings" | "source">, reading: Reading): RatedFields {
    const { scale, aspectScale } = this.scales.sources[review.source];
    const converted = (rating: number, from: Scale): number => round(rescale(rating, from, this.scale), 4);
    const given = new Map(
      Object.entries(review.aspectRatings).map(([name, own]) => [name, converted(own, aspectScale)]),
    );
    const stars = review.rating === null ? this.starsFromText(reading) : rescale(review.rating, scale, STARS);
    const evidence = gatherEvidence(reading);
    const aspects: [string, ReviewAspect][] = [];
    for (const [aspect, said] of evidence) {
      const rating = given.get(aspect) ?? shownRating(this.aspectStars(aspect, stars ?? 3, evidence), this.scale);
      const { positive, negative, neutral } = said;
      aspects.push([aspect, { rating, polarity: polarityOf(said), positive, negative, neutral }]);
    }
    return {
      rating: review.rating === null ? null : converted(review.rating, scale),
      aspects: Object.fromEntries(aspects),
      aspect_ratings: Object.fromEntries(given),
    };
  }
}
