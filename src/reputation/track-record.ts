import { entryOf } from "../collections.js";
import { clamp, Moments } from "../statistics.js";
import type { Discount, Discounts } from "./discount.js";
import type { Ratings } from "./rating-table.js";

const FEWEST_RATINGS = 8;
const FEWEST_OTHERS = 3;
/** An ordinary rating lies this many standard deviations from the others' mean, give or take `USUAL_SPREAD`. */
export const USUAL_DISTANCE = 0.8;
const USUAL_SPREAD = 0.6;
/** A record counts as far at twice the usual distance, and when chance would not give it. */
const FAR = 2 * USUAL_DISTANCE;
const FAR_Z = 4;
const LEAST_VARIANCE = 0.25;

/** The stars of each entity, weighted by `trust` where it is given. */
export function entityMoments({ entity, stars, byEntity }: Ratings, trust?: Float64Array): Moments[] {
  const moments = Array.from({ length: byEntity.size }, () => new Moments());
  stars.forEach((own, row) => {
    if (!Number.isNaN(own)) moments[entity[row]].add(own, trust?.[row]);
  });
  return moments;
}

/** How far each rating lies from what other people gave the same entity, in their standard deviations; or NaN. */
export function distancesFromOthers(ratings: Ratings): Float64Array {
  const { user, stars, byEntity } = ratings;
  const distances = new Float64Array(ratings.count).fill(Number.NaN);
  entityMoments(ratings).forEach((all, entity) => {
    if (all.count <= FEWEST_OTHERS) return;
    const rows = byEntity.of(entity).filter((row) => user[row] >= 0);
    const byRater = new Map<number, Moments>();
    for (const row of rows) entryOf(byRater, user[row], () => new Moments()).add(stars[row]);
    for (const row of rows) {
      const others = all.without(byRater.get(user[row]) as Moments);
      if (others.count < FEWEST_OTHERS) continue;
      const deviation = Math.sqrt(Math.max(LEAST_VARIANCE, others.variance(1, 2)));
      distances[row] = Math.abs(stars[row] - others.mean()) / deviation;
    }
  });
  return distances;
}

/** One dissent is no evidence. A record of it, over many ratings, is. */
export function trackRecord({ byUser }: Ratings, distances: Float64Array): Discounts {
  if (byUser.size === 0) return null;
  const discounts = new Map<number, Discount>();
  for (let user = 0; user < byUser.size; user++) {
    if (byUser.count(user) < FEWEST_RATINGS) continue;
    const record = new Moments();
    for (const row of byUser.of(user)) if (!Number.isNaN(distances[row])) record.add(distances[row]);
    const z = ((record.mean() - USUAL_DISTANCE) * Math.sqrt(record.count)) / USUAL_SPREAD;
    if (record.count < FEWEST_RATINGS || record.mean() < FAR || z < FAR_Z) continue;
    const discount = {
      trust: clamp((USUAL_DISTANCE / record.mean()) ** 2, 0.05, 1),
      text: `Over ${record.count} ratings, this account has been far from what everyone else gave.`,
    };
    for (const row of byUser.of(user)) discounts.set(row, discount);
  }
  return discounts;
}
