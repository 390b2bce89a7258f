import { entryOf } from "../collections.js";
import { POLARITIES, type Polarity } from "../opinions/opinion.js";
import type { PolarityCounts, ReviewRecord } from "../records.js";
import { clamp, Moments } from "../statistics.js";
import type { AspectCalibration } from "./calibration.js";
import { USUAL_STARS } from "./features.js";
import { applyWeights, type Features } from "./linear.js";
import type { Rater } from "./rater.js";
import { rescale, STARS } from "./scale.js";

/** One review's part in aspect ratings, on 1-5. */
export interface RatedReview {
  rating: number | null;
  /** Its rating, or else what its text reads like. */
  stars: number | null;
  trust: number;
  mentions: [aspect: string, stars: number, polarity: Polarity][];
  given: [aspect: string, stars: number][];
}

export interface Estimate {
  stars: number;
  /** Its standard error, and the part of that which more reviews would remove. */
  error: number;
  samplingError: number;
}

export class AspectTally implements PolarityCounts {
  positive = 0;
  negative = 0;
  neutral = 0;
  /** Its stars in the reviews that mention it. */
  mentioned = new Moments();
  /** The scores that reviewers gave it: plain, and as trust-weighted distances from their overall stars. */
  given = new Moments();
  givenOffsets = new Moments();

  without(part: AspectTally): AspectTally {
    const rest = new AspectTally();
    for (const polarity of POLARITIES) rest[polarity] = this[polarity] - part[polarity];
    for (const sums of ["mentioned", "given", "givenOffsets"] as const) rest[sums] = this[sums].without(part[sums]);
    return rest;
  }
}

/** How many mentions it takes for their voice to count by half. */
const MENTION_PRIOR = 3;
/** How many given scores the text's estimate is worth. */
const TEXT_WORTH = 3;
/** The variances of overall stars, and of an aspect's distance from them, among the reviews of one entity. */
export const STARS_VARIANCE = 1.2;
const OFFSET_VARIANCE = 0.6;

export function ratedReview(record: ReviewRecord, rater: Rater): RatedReview {
  const toStars = (rating: number): number => rescale(rating, rater.scale, STARS);
  const rating = record.rating === null ? null : toStars(record.rating);
  const given = Object.entries(record.aspect_ratings).map(([name, own]): [string, number] => [name, toStars(own)]);
  const meanGiven = given.length > 0 ? given.reduce((sum, [, own]) => sum + own, 0) / given.length : null;
  return {
    rating,
    stars: rating ?? meanGiven ?? rater.starsFromText(record),
    trust: record.trust,
    mentions: Object.entries(record.aspects).map(([name, said]) => [name, toStars(said.rating), said.polarity]),
    given,
  };
}

/** Sums up a set of reviews, and rates each aspect as the overall mean plus an offset. */
export class RatingTally {
  reviews = 0;
  ratings = new Moments();
  /** Weighted by trust, as are the aspects. */
  stars = new Moments();
  readonly aspects = new Map<string, AspectTally>();

  add({ rating, stars, trust, mentions, given }: RatedReview): void {
    this.reviews++;
    if (rating !== null) this.ratings.add(rating);
    if (stars === null) return;
    this.stars.add(stars, trust);
    for (const [aspect, aspectStars, polarity] of mentions) {
      const tally = entryOf(this.aspects, aspect, () => new AspectTally());
      tally[polarity]++;
      tally.mentioned.add(aspectStars, trust);
    }
    for (const [aspect, own] of given) {
      const tally = entryOf(this.aspects, aspect, () => new AspectTally());
      tally.given.add(own);
      tally.givenOffsets.add(own - stars, trust);
    }
  }

  /** These reviews without `part` of them. */
  without(part: RatingTally): RatingTally {
    const rest = new RatingTally();
    rest.reviews = this.reviews - part.reviews;
    rest.ratings = this.ratings.without(part.ratings);
    rest.stars = this.stars.without(part.stars);
    for (const [name, whole] of this.aspects) {
      const own = part.aspects.get(name);
      const others = own ? whole.without(own) : whole;
      if (others.mentioned.count + others.given.count > 0) rest.aspects.set(name, others);
    }
    return rest;
  }

  /** An aspect's voice is how far the reviews that mention it put it from the overall mean, shrunken. */
  features(aspect: string): Features {
    const mean = this.stars.mean(USUAL_STARS);
    const features: Features = [
      ["bias", 1],
      ["stars", mean - USUAL_STARS],
    ];
    for (const [name, { mentioned }] of this.aspects) {
      features.push([name === aspect ? "voice" : `voice:${name}`, mentioned.mean(mean, MENTION_PRIOR) - mean]);
    }
    return features;
  }

  estimate(aspect: string, calibration: AspectCalibration): Estimate {
    const { mentioned, givenOffsets } = this.aspects.get(aspect) ?? new AspectTally();
    const fromText = applyWeights(calibration.entity, this.features(aspect));
    const reviews = Math.max(this.stars.weight, 1e-9);
    // The text speaks only for the reviewers who gave no score of their own.
    const unscored = Math.max(0, 1 - givenOffsets.weight / reviews);
    const textWorth = TEXT_WORTH * unscored;
    const textShare = givenOffsets.weight > 0 ? textWorth / (textWorth + givenOffsets.weight) : 1;
    const variance =
      this.stars.variance(STARS_VARIANCE, 2) / reviews +
      (OFFSET_VARIANCE * (1 - textShare) * unscored) / (givenOffsets.weight + 1) +
      (textShare * OFFSET_VARIANCE) / 4 / (mentioned.weight + MENTION_PRIOR);
    const stars = this.stars.mean(USUAL_STARS) + givenOffsets.mean(fromText, textWorth);
    return {
      stars: clamp(stars, STARS.min, STARS.max),
      error: Math.sqrt(variance + textShare * calibration.error ** 2),
      samplingError: Math.sqrt(variance),
    };
  }
}
