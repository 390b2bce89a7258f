import { addTo } from "../collections.js";
import { sigmoid } from "../statistics.js";
import { CoRatings } from "./co-ratings.js";
import { type Discount, type Discounts, LEAST_TRUST } from "./discount.js";
import { FEWEST_ACCOUNTS, findLinks, type Push, pushOf } from "./links.js";
import type { Ratings } from "./rating-table.js";
import { entityMoments } from "./track-record.js";

const MOST_CHANCE = 0.9;
const ROUNDS = 5;

interface Suspect {
  account: number;
  /** The linked pushes that it makes on other entities. */
  pushes: Push[];
  /** The probability that it belongs to the group. */
  belief: number;
}

/**
 * Tells the group from those who happen to agree with it, among the `raters` who make one push. It fits a mixture of
 * the two: members make each other push at the group's rate, and the rest by chance.
 */
function weighSuspects(suspects: Suspect[], raters: number, marks: CoRatings, pushCounts: Int32Array): void {
  for (let round = 0; round < ROUNDS; round++) {
    const members = suspects.reduce((sum, { belief }) => sum + belief, 0);
    const makers = new Map<Push, number>();
    for (const { pushes, belief } of suspects) for (const push of pushes) addTo(makers, push, belief);
    const rateOf = (push: Push): number => ((makers.get(push) ?? 0) + 0.3) / (members + 1);
    let noneByMember = Math.log(members / (raters - members + 1));
    let popularity = 0;
    for (const push of makers.keys()) {
      noneByMember += Math.log(1 - rateOf(push));
      popularity += pushCounts[push];
    }
    for (const suspect of suspects) {
      const reach = marks.reach(suspect.account);
      let odds = noneByMember + reach * popularity;
      for (const push of suspect.pushes) {
        odds += Math.log(rateOf(push) / (1 - rateOf(push)) / Math.min(MOST_CHANCE, reach * pushCounts[push]));
      }
      suspect.belief = sigmoid(odds);
    }
  }
}

/** Accounts that rate the same entities far more often than chance gives, and alike, and unlike everyone else. */
export function inStep(ratings: Ratings): Discounts {
  if (ratings.byUser.size === 0 || ratings.byEntity.size < 2) return null;
  const marks = new CoRatings(ratings);
  const moments = entityMoments(ratings);
  const links = findLinks(marks, moments);
  const pushes = marks.entity.map((entity, mark) => pushOf(entity, marks.stars[mark] - moments[entity].mean()));
  const pushCounts = new Int32Array(2 * moments.length);
  for (const row of ratings.byEntity.members) {
    const entity = ratings.entity[row];
    pushCounts[pushOf(entity, ratings.stars[row] - moments[entity].mean())]++;
  }

  const discounts = new Map<number, Discount>();
  for (const [push, linked] of links) {
    const entity = push >> 1;
    const suspects: Suspect[] = [];
    for (const mark of marks.byEntity.of(entity)) {
      if (pushes[mark] !== push) continue;
      const account = marks.account[mark];
      const own = pushes.subarray(marks.starts[account], marks.starts[account + 1]);
      const others = [...own].filter((other) => other !== push && links.has(other));
      if (others.length > 0)
        suspects.push({ account, pushes: others, belief: others.some((other) => linked.has(other)) ? 1 : 0 });
    }
    weighSuspects(suspects, pushCounts[push], marks, pushCounts);
    const members = new Map(suspects.filter(({ belief }) => belief > 0.5).map((suspect) => [suspect.account, suspect]));
    if (members.size < FEWEST_ACCOUNTS) continue;
    const text = `One of ${members.size} accounts that rate this and other entities in step, and unlike everyone else.`;
    for (const row of ratings.byEntity.of(entity)) {
      const member = members.get(ratings.user[row]);
      if (member) discounts.set(row, { trust: Math.max(LEAST_TRUST, 1 - member.belief), text });
    }
  }
  return discounts;
}
