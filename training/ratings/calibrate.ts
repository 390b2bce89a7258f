/** Learns how hotel guests' words bear on their aspect stars. Usage: tsx training/ratings/calibrate.ts CORPORA */
import { writeModel } from "../../src/models/model-file.js";
import { seededRandom, shuffle } from "../../src/random.js";
import {
  type AspectCalibration,
  CALIBRATION_KIND,
  calibrationPath,
  type StoredCalibration,
  UNCALIBRATED,
} from "../../src/ratings/calibration.js";
import { gatherEvidence } from "../../src/ratings/evidence.js";
import { reviewFeatures, USUAL_STARS } from "../../src/ratings/features.js";
import { applyWeights, type Features, fitWeights, type Weights } from "../../src/ratings/linear.js";
import { RatingTally, ratedReview } from "../../src/ratings/rating-tally.js";
import { mean, round } from "../../src/statistics.js";
import { givenMean, overallMean, SCORED, type ScoredReview, scoredHotels } from "./hotels.js";
import { readGroups } from "./readings.js";
import { type ReadReview, raterWith, recordOf } from "./summarise.js";

const HOTELS = 300;
const READ_EACH = 20;
const REVIEW_PENALTY = 10;
/** On the shares of what is said: an aspect's own bear on it more freely than the others'. */
const SHARE_PENALTY = { own: 0.003, other: 0.03 };

const isShare = (name: string): boolean => /^[+-]/.test(name);

function fitReviews(aspect: string, reviews: ReadReview[]): Weights {
  const examples = reviews.map(({ rating, aspect_ratings, reading }) => ({
    features: reviewFeatures(aspect, rating, gatherEvidence(reading)),
    target: aspect_ratings[aspect] - rating,
  }));
  return fitWeights(examples, UNCALIBRATED.review, () => REVIEW_PENALTY);
}

function hotelFeatures(sample: ReadReview[]): Map<string, number> {
  const rater = raterWith(new Map());
  const tally = new RatingTally();
  for (const review of sample) tally.add(ratedReview(recordOf(review, rater), rater));
  return new Map(tally.features());
}

/**
 * Only a sample of each hotel is read, but the stars come from all its reviews, which makes the targets far less noisy.
 * Each share is measured from its usual part of the depth, so that the weights hold for any number of reviews.
 */
function fitHotels(
  aspect: string,
  hotels: ScoredReview[][],
  said: Map<string, number>[],
): Omit<AspectCalibration, "review"> {
  const meanOf = (name: string): number => mean(said.map((own) => own.get(name) ?? 0));
  const shares = [...new Set(said.flatMap((own) => [...own.keys()]))].filter(isShare);
  const usual = shares.map((name): [string, number] => [name, meanOf(name) / meanOf("depth")]);
  const examples = hotels.map((hotel, at) => {
    const depth = said[at].get("depth") ?? 0;
    const unusual: Features = usual.map(([name, share]) => [name, (said[at].get(name) ?? 0) - share * depth]);
    const features: Features = [["bias", 1], ["stars", overallMean(hotel) - USUAL_STARS], ...unusual];
    return { features, target: givenMean(hotel, aspect) - overallMean(hotel) };
  });
  const penalty = (name: string): number =>
    isShare(name) ? SHARE_PENALTY[name.slice(1) === aspect ? "own" : "other"] : 0;
  const weights = fitWeights(examples, new Map(), penalty);
  const error = Math.sqrt(
    mean(examples.map(({ features, target }) => (applyWeights(weights, features) - target) ** 2)),
  );
  return { entity: new Map([...weights, ["depth", -applyWeights(weights, usual)]]), error };
}

function stored(weights: Weights): Record<string, number> {
  return Object.fromEntries([...weights].map(([name, weight]) => [name, round(weight, 4)]));
}

const random = seededRandom(1);
const hotels = scoredHotels(process.argv[2], "train", READ_EACH)
  .sort((a, b) => b.length - a.length)
  .slice(0, HOTELS);
const samples = await readGroups(
  hotels.map((hotel) => shuffle([...hotel], random).slice(0, READ_EACH)),
  "hotel",
);
const said = samples.map(hotelFeatures);
const fields: StoredCalibration["fields"] = {};
for (const aspect of SCORED) {
  const { entity, error } = fitHotels(aspect, hotels, said);
  fields[aspect] = {
    review: stored(fitReviews(aspect, samples.flat())),
    entity: stored(entity),
    error: round(error, 3),
  };
  console.log(`${aspect}: a hotel's stars are missed by ${fields[aspect].error} (root mean square)`);
}
await writeModel(calibrationPath("hotel"), { kind: CALIBRATION_KIND, fields, arrays: {} });
