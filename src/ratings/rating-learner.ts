import { entryOf } from "../collections.js";
import type { AspectSet } from "../domains/domain.js";
import type { Review } from "../input/review.js";
import type { Reading } from "../opinions/opinion.js";
import { Reservoir } from "../reservoir.js";
import { type Calibration, STARS_FROM_TEXT, shippedCalibration, UNCALIBRATED } from "./calibration.js";
import { type Evidence, gatherEvidence } from "./evidence.js";
import { reviewFeatures, textFeatures } from "./features.js";
import { type Example, fitWeights } from "./linear.js";
import { Rater, type Scales } from "./rater.js";
import { rescale, STARS } from "./scale.js";

type Scores = Pick<Review, "rating" | "aspectRatings" | "source">;

interface Lesson extends Scores {
  rating: number;
  sentiment: number | null;
  evidence: Map<string, Evidence>;
}

const SAMPLE_SIZE = 5000;
/** About how many reviews it takes to move a weight half-way from the shipped one. */
const PENALTY = 20;

/** Learns, from a sample of the input's own stars, how its reviewers rate what they say. */
export class RatingLearner {
  private readonly lessons = new Reservoir<Lesson>(SAMPLE_SIZE);
  private readonly prior: Calibration;

  constructor(aspects: Pick<AspectSet, "domain" | "custom">, prior: Calibration = shippedCalibration(aspects)) {
    this.prior = prior;
  }

  add({ rating, aspectRatings, source }: Scores, reading: Reading): void {
    if (reading.sentences.length === 0 || rating === null) return;
    const { sentiment } = reading;
    this.lessons.offer(() => ({ rating, aspectRatings, source, sentiment, evidence: gatherEvidence(reading) }));
  }

  /** `scales` is the input's final summary, since a late row can widen a scale. */
  finish(scales: Scales): Rater {
    const overall: Example[] = [];
    const byAspect = new Map<string, Example[]>();
    for (const { rating, aspectRatings, source, sentiment, evidence } of this.lessons.items) {
      const { scale, aspectScale } = scales.sources[source];
      const stars = rescale(rating, scale, STARS);
      const features = textFeatures(sentiment, evidence);
      if (features) overall.push({ features, target: stars });
      for (const [aspect, given] of Object.entries(aspectRatings)) {
        const target = rescale(given, aspectScale, STARS) - stars;
        entryOf(byAspect, aspect, () => []).push({ features: reviewFeatures(aspect, stars, evidence), target });
      }
    }
    const calibration = new Map(this.prior);
    for (const [aspect, examples] of byAspect) {
      const prior = this.prior.get(aspect) ?? UNCALIBRATED;
      calibration.set(aspect, { ...prior, review: fitWeights(examples, prior.review, () => PENALTY) });
    }
    return new Rater(
      scales,
      calibration,
      fitWeights(overall, STARS_FROM_TEXT, () => PENALTY),
    );
  }
}
