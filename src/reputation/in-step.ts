import { addTo, entryOf } from "../collections.js";
import { type Moments, sigmoid } from "../statistics.js";
import { CoRatings } from "./co-ratings.js";
import { type Discount, LEAST_TRUST, type Signal } from "./signal.js";
import { entityMoments } from "./track-record.js";

/** An entity and a direction: twice its number for ratings below its mean, and one more for those above. */
type Push = number;

const FEWEST_ACCOUNTS = 3;
/** The log-likelihood ratio by which two entities must share more raters than chance gives. */
const OVERLAP_SURPRISE = 4;
/** How far the shared raters must stand from the rest: in stars, in standard errors here, and over both entities. */
const GAP = { stars: 0.5, z: 1.5, surprise: 5 };
/** The same where the overlap says nothing, as in a file of a few entities that the group rates all of. */
const GAP_ALONE = { stars: 0.9, z: 3, surprise: 12 };
const TOTAL_SURPRISE = 15;
const MOST_CHANCE = 0.9;
const ROUNDS = 5;

function pushOf(entity: number, gap: number): Push {
  return 2 * entity + (gap > 0 ? 1 : 0);
}

/** How some of an entity's ratings, of this total weight and weighted sum, differ from the rest. */
function gapOf(all: Moments, weight: number, sum: number): { stars: number; z: number } {
  const rest = all.weight - weight;
  if (rest < FEWEST_ACCOUNTS) return { stars: 0, z: 0 };
  const stars = sum / weight - (all.mean() * all.weight - sum) / rest;
  return { stars, z: Math.abs(stars) / Math.sqrt(all.variance(1, 2) * (1 / weight + 1 / rest)) };
}

/** For each push, the pushes on other entities that a group of accounts makes along with it. */
function findLinks(marks: CoRatings, moments: Moments[]): Map<Push, Set<Push>> {
  const { starts, byEntity, entity: entityOf, stars } = marks;
  const links = new Map<Push, Set<Push>>();
  const shared = new Int32Array(byEntity.size);
  const [overlap, weights, sumsHere, sumsThere] = Array.from({ length: 4 }, () => new Float64Array(byEntity.size));
  for (let entity = 0; entity < byEntity.size; entity++) {
    const raters = byEntity.count(entity);
    if (raters < FEWEST_ACCOUNTS) continue;
    const partners: number[] = [];
    for (const mark of byEntity.of(entity)) {
      const account = marks.account[mark];
      for (let other = starts[account]; other < starts[account + 1]; other++) {
        if (other !== mark && shared[entityOf[other]]++ === 0) partners.push(entityOf[other]);
      }
    }
    for (const mark of byEntity.of(entity)) {
      const account = marks.account[mark];
      const reach = marks.reach(account) * raters;
      for (let other = starts[account]; other < starts[account + 1]; other++) {
        const partner = entityOf[other];
        if (shared[partner] < FEWEST_ACCOUNTS) continue;
        // An account that rates everything says little by rating both.
        const lift = shared[partner] / (reach * moments[partner].count);
        const weight = Math.min(1, lift / 2);
        overlap[partner] += Math.log(1 + lift) - 1;
        weights[partner] += weight;
        sumsHere[partner] += weight * stars[mark];
        sumsThere[partner] += weight * stars[other];
      }
    }
    for (const partner of partners) {
      if (weights[partner] >= FEWEST_ACCOUNTS - 1) {
        const here = gapOf(moments[entity], weights[partner], sumsHere[partner]);
        const there = gapOf(moments[partner], weights[partner], sumsThere[partner]);
        const surprise = (here.z ** 2 + there.z ** 2) / 2;
        const isOverlap = overlap[partner] >= OVERLAP_SURPRISE && overlap[partner] + surprise >= TOTAL_SURPRISE;
        const needed = isOverlap ? GAP : GAP_ALONE;
        const isApart = [here, there].every(({ stars, z }) => Math.abs(stars) >= needed.stars && z >= needed.z);
        if (isApart && surprise >= needed.surprise) {
          entryOf(links, pushOf(entity, here.stars), () => new Set()).add(pushOf(partner, there.stars));
        }
      }
      shared[partner] = overlap[partner] = weights[partner] = sumsHere[partner] = sumsThere[partner] = 0;
    }
  }
  return links;
}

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
export const inStep: Signal = (ratings) => {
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
};
