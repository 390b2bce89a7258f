import { entryOf } from "../collections.js";
import { POLARITIES, type Polarity } from "../opinions/opinion.js";
import type { PolarityCounts, ReviewRecord } from "../records.js";
import { clamp, Moments, round } from "../statistics.js";
import type { AspectCalibration } from "./calibration.js";
import { gatherEvidence } from "./evidence.js";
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
  mentions: [aspect: string, stars: number, polarity: Polarity, praise: number, complaint: number][];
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
  /** The sums of its `Evidence`. */
  praise = 0;
  complaint = 0;
  /** Its stars in the reviews that mention it. */
  mentioned = new Moments();
  /** The scores that reviewers gave it: plain, and as trust-weighted distances from their overall stars. */
  given = new Moments();
  givenOffsets = new Moments();

  without(part: AspectTally): AspectTally {
    const rest = new AspectTally();
    for (const sum of [...POLARITIES, "praise", "complaint"] as const) rest[sum] = this[sum] - part[sum];
    for (const sums of ["mentioned", "given", "givenOffsets"] as const) rest[sums] = this[sums].without(part[sums]);
    return rest;
  }
}

/** Without a calibration, those who are silent on an aspect are taken to go this far with those who speak. */
const SILENT_AGREEMENT = 0.4;
/** How many mentions, and how much praise and complaint in all, it takes for them to count by half. */
const MENTION_PRIOR = 5;
const SAID_PRIOR = 35;
/** How many given scores the text's estimate is worth. */
const TEXT_WORTH = 3;
/** The variances of overall stars, and of an aspect's distance from them, among the reviews of one entity. */
const STARS_VARIANCE = 1.2;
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
    mentions: [...gatherEvidence(record)].map(([name, { praise, complaint }]) => {
      const { rating: own, polarity } = record.aspects[name];
      return [name, toStars(own), polarity, round(praise, 3), round(complaint, 3)];
    }),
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
    for (const [aspect, aspectStars, polarity, praise, complaint] of mentions) {
      const tally = entryOf(this.aspects, aspect, () => new AspectTally());
      tally[polarity]++;
      tally.praise += trust * praise;
      tally.complaint += trust * complaint;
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

  /**
   * What an entity's calibration weighs. `+room` and `-room` are shares of all that is said, so that they do not depend on
   * how long reviews are; they add up to `depth`, which nears 1 as more is said.
   */
  features(): Features {
    const whole = this.said() + SAID_PRIOR;
    const features: Features = [
      ["bias", 1],
      ["stars", this.stars.mean(USUAL_STARS) - USUAL_STARS],
      ["depth", 1 - SAID_PRIOR / whole],
    ];
    for (const [name, { praise, complaint }] of this.aspects) {
      features.push([`+${name}`, praise / whole], [`-${name}`, complaint / whole]);
    }
    return features;
  }

  private said(): number {
    let sum = 0;
    for (const { praise, complaint } of this.aspects.values()) sum += praise + complaint;
    return sum;
  }

  /** How far the text puts an aspect from the overall mean. */
  private offsetFromText(mentioned: Moments, { entity }: AspectCalibration): number {
    const gap = mentioned.mean(this.stars.mean()) - this.stars.mean();
    const share = mentioned.weight > 0 ? mentioned.weight / this.stars.weight : 0;
    if (entity.size === 0) {
      const heard = mentioned.weight / (mentioned.weight + MENTION_PRIOR);
      return gap * (share + (1 - share) * SILENT_AGREEMENT * heard);
    }
    // Of a handful of reviews, their own aspect stars tell more than what is usual for other entities.
    const own = share * (SAID_PRIOR / (this.said() + SAID_PRIOR)) ** 4;
    return own * gap + (1 - own) * applyWeights(entity, this.features());
  }

  estimate(aspect: string, calibration: AspectCalibration): Estimate {
    const { mentioned, givenOffsets } = this.aspects.get(aspect) ?? new AspectTally();
    const fromText = this.offsetFromText(mentioned, calibration);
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
