import { Buckets } from "../collections.js";
import { type Scale, STARS, shownRating } from "../ratings/scale.js";
import type { Reputation, ReviewerRecord, ReviewRecord, Summary, TrustReason } from "../records.js";
import { Moments, round, Z_95 } from "../statistics.js";
import { weighByEvidence } from "./evidence-method.js";
import { weighByPaper } from "./paper-method.js";
import type { RatingTable } from "./rating-table.js";
import type { TrustMethod } from "./trust-method.js";

export interface Trust {
  /** `row` is the review's place in the table. */
  review(row: number): Pick<ReviewRecord, "trust" | "reasons">;
  entity(name: string): Reputation;
  /** In order of first appearance. */
  reviewers(): Generator<ReviewerRecord>;
  summary: Summary["trust"];
}

const METHODS = { evidence: weighByEvidence, paper: weighByPaper };
const DIGITS = 3;

/** As in Agresti and Coull's interval, one lowest and one highest rating are added, which widens it where there are few. */
function intervalOf(stars: Moments, reputation: number, scale: Scale): Reputation["interval"] {
  stars.add(STARS.min);
  stars.add(STARS.max);
  const margin = Z_95 * Math.sqrt(stars.variance() / stars.weight);
  return {
    low: shownRating(Math.min(reputation, stars.mean() - margin), scale),
    high: shownRating(Math.max(reputation, stars.mean() + margin), scale),
  };
}

/** Weighs every review in the table. `input` is the input's final summary. */
export function weighTrust(
  table: RatingTable,
  input: { scale: Scale; sources: { scale: Scale }[] },
  method: TrustMethod = "evidence",
): Trust {
  const ratings = table.columns(input.sources);
  const { trust, discounts, reputations, reviewer } = METHODS[method](ratings);
  const isDiscounted = new Uint8Array(ratings.count);
  const discounted = new Int32Array(ratings.byEntity.size);
  for (const found of discounts.values()) for (const row of found.keys()) isDiscounted[row] = 1;
  for (const [row, entity] of ratings.entity.entries()) discounted[entity] += isDiscounted[row];

  return {
    review(row) {
      const reasons: TrustReason[] = [];
      for (const [signal, found] of isDiscounted[row] ? discounts : []) {
        const discount = found.get(row);
        if (discount) reasons.push({ signal, text: discount.text });
      }
      return { trust: round(trust[row], DIGITS), reasons };
    },
    entity(name) {
      const entity = ratings.entities.find(name);
      if (entity === undefined) return { reputation: null, interval: null, discounted: 0 };
      const stars = new Moments();
      for (const row of ratings.byEntity.of(entity)) stars.add(ratings.stars[row], trust[row]);
      if (stars.count === 0) return { reputation: null, interval: null, discounted: discounted[entity] };
      const reputation = reputations?.[entity] ?? stars.mean();
      return {
        reputation: shownRating(reputation, input.scale),
        interval: intervalOf(stars, reputation, input.scale),
        discounted: discounted[entity],
      };
    },
    *reviewers() {
      const reviews = new Buckets(ratings.user, ratings.byUser.size);
      for (const [number, user] of ratings.users.list.entries()) {
        const scores = reviewer(number, reviews.of(number));
        yield {
          user,
          reviews: reviews.count(number),
          reputation: round(scores.reputation, DIGITS),
          activity: round(scores.activity, DIGITS),
          objectivity: round(scores.objectivity, DIGITS),
          consistency: round(scores.consistency, DIGITS),
          trust: round(scores.trust, DIGITS),
        };
      }
    },
    summary: {
      method,
      signals: Object.fromEntries([...discounts].map(([signal, found]) => [signal, found.size])),
      discounted: discounted.reduce((sum, count) => sum + count, 0),
    },
  };
}
