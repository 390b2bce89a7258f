/** Section 5 of Özdemir (2023), with the corrections that docs/trust.md explains. */
import { Buckets } from "../collections.js";
import { Moments, sigmoid } from "../statistics.js";
import type { Discount } from "./discount.js";
import type { Ratings } from "./rating-table.js";
import { textScores } from "./text-consistency.js";
import { entityMoments } from "./track-record.js";
import { activityScale, consistencyOf, meanOver, type Weighing } from "./weighing.js";

const OBJECTIVITY_SLOPE = -2.5;
const MOST_ROUNDS = 50;
const SETTLED = 1e-6;
/** Every rating counts for less than 1 here. One is said to be discounted when a factor falls below this. */
const LOW_FACTOR = 0.25;
/** Oh et al.'s consensus score, for a deviation within so many interquartile ranges of the user's own quartiles. */
const CONSENSUS = [
  [0, 1],
  [0.5, 0.9],
  [1, 0.7],
  [1.5, 0.5],
];

function quartile(sorted: Float64Array, share: number): number {
  const at = (sorted.length - 1) * share;
  return (sorted[Math.floor(at)] + sorted[Math.ceil(at)]) / 2;
}

function scoreConsensus(rows: Int32Array, deviations: Float64Array, consensus: Float64Array): void {
  const sorted = new Float64Array(rows).map((row) => deviations[row]).sort();
  const first = quartile(sorted, 0.25);
  const third = quartile(sorted, 0.75);
  for (const row of rows) {
    const outside = Math.max(first - deviations[row], deviations[row] - third, 0);
    consensus[row] = CONSENSUS.find(([ranges]) => outside <= ranges * (third - first) + 1e-9)?.[1] ?? 0;
  }
}

/** Weighs each rating by its author's activity and objectivity and by its consistency, until the reputations settle. */
export function weighByPaper(ratings: Ratings): Weighing {
  const { count, entity, user, stars, byEntity, byUser } = ratings;
  // A rating without a user stands for a user of its own.
  let raters = byUser.size;
  const raterOf = user.map((own, row) => (Number.isNaN(stars[row]) ? -1 : own >= 0 ? own : raters++));
  const byRater = new Buckets(raterOf, raters);
  const counts = Array.from({ length: raters }, (_, rater) => byRater.count(rater));
  const activity = counts.map(activityScale(counts));
  const active = [...counts.keys()].filter((rater) => counts[rater] > 0);
  const scores = textScores(ratings, 0);
  const plain = entityMoments(ratings);
  const spreads = plain.map((moments) => Math.sqrt(moments.variance()));
  const means = new Float64Array(plain.map((moments) => moments.mean()));

  const trust = new Float64Array(count).fill(1);
  const consensus = new Float64Array(count).fill(1);
  const objectivity = new Float64Array(raters).fill(0.5);
  const standing = new Float64Array(raters);
  for (let round = 0, change = Infinity; round < MOST_ROUNDS && change > SETTLED; round++) {
    const deviations = stars.map((own, row) =>
      spreads[entity[row]] > 1e-6 ? Math.abs(own - means[entity[row]]) / spreads[entity[row]] : 0,
    );
    const usual = new Moments();
    const records = active.map((rater) => meanOver(byRater.of(rater), (row) => deviations[row]));
    for (const record of records) usual.add(record);
    active.forEach((rater, at) => {
      const rows = byRater.of(rater);
      if (rows.length > 2) scoreConsensus(rows, deviations, consensus);
      objectivity[rater] = sigmoid(OBJECTIVITY_SLOPE * (records[at] - usual.mean()));
      for (const row of rows)
        trust[row] = activity[rater] * objectivity[rater] * consistencyOf(scores[row]) * consensus[row];
      standing[rater] = meanOver(rows, (row) => trust[row]);
    });
    change = 0;
    entityMoments(
      ratings,
      stars.map((_, row) => standing[raterOf[row]]),
    ).forEach((weighted, item) => {
      const mean = weighted.mean(plain[item].mean());
      change = Math.max(change, Math.abs(mean - means[item]));
      means[item] = mean;
    });
  }

  const itemActivity = activityScale(plain.map((moments) => moments.count));
  const overall = meanOver(byEntity.members, (row) => stars[row]);
  const where = (isLow: (row: number) => boolean, text: string): Map<number, Discount> =>
    new Map([...byEntity.members.filter(isLow)].map((row) => [row, { trust: trust[row], text }]));
  const isFar = (row: number): boolean => Math.min(objectivity[raterOf[row]], consensus[row]) < LOW_FACTOR;
  const discounts: Weighing["discounts"] = new Map();
  if (!scores.every(Number.isNaN)) {
    const text = "The rating is far from those of reviews that read alike.";
    discounts.set(
      "contradiction",
      where((row) => consistencyOf(scores[row]) < LOW_FACTOR, text),
    );
  }
  discounts.set(
    "outlier",
    where(isFar, "The rating is out of line with other people's, or with its author's own record."),
  );
  return {
    trust,
    discounts,
    reputations: means.map((mean, item) => overall + itemActivity(plain[item].count) * (mean - overall)),
    reviewer: (rater, rows) => ({
      reputation: meanOver(rows, (row) => trust[row]),
      activity: activity[rater],
      objectivity: objectivity[rater],
      consistency: meanOver(rows, (row) => consistencyOf(scores[row])),
      trust: meanOver(rows, (row) => trust[row]),
    }),
  };
}
