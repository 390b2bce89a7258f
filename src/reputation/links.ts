import { entryOf } from "../collections.js";
import { countSurprise, type Moments } from "../statistics.js";
import type { CoRatings } from "./co-ratings.js";

/** An entity and a direction: twice its number for ratings below its mean, and one more for those above. */
export type Push = number;

export const FEWEST_ACCOUNTS = 3;
/** Log-likelihood ratios: for two entities sharing more raters than chance gives, and for that and the gaps together. */
const OVERLAP_SURPRISE = 4;
const TOTAL_SURPRISE = 15;
/** How far the shared raters must stand from the rest: in stars and standard errors on each entity, and over both. */
const GAP = { stars: 0.5, z: 1.5, surprise: 5 };
/** The same where the overlap says nothing, as in a file of a few entities that the group rates all of. */
const GAP_ALONE = { stars: 0.9, z: 3, surprise: 12 };
/** A weak link comes by `chance` to this share of pairs. It counts where both of its ends have surprisingly many. */
const WEAK = { z: 1.7, chance: 0.004, surprise: 7 };

type Links = Map<Push, Set<Push>>;

interface Gap {
  stars: number;
  z: number;
}

export function pushOf(entity: number, gap: number): Push {
  return 2 * entity + (gap > 0 ? 1 : 0);
}

/** How some of an entity's ratings, of this total weight and weighted sum, differ from the rest; null if hardly. */
function gapOf(all: Moments, weight: number, sum: number): Gap | null {
  const rest = all.weight - weight;
  const stars = sum / weight - (all.mean() * all.weight - sum) / rest;
  if (rest < FEWEST_ACCOUNTS || Math.abs(stars) < GAP.stars) return null;
  return { stars, z: Math.abs(stars) / Math.sqrt(all.variance(1, 2) * (1 / weight + 1 / rest)) };
}

function isLink(here: Gap, there: Gap, overlap: number): boolean {
  const surprise = (here.z ** 2 + there.z ** 2) / 2;
  const needed = overlap >= OVERLAP_SURPRISE && overlap + surprise >= TOTAL_SURPRISE ? GAP : GAP_ALONE;
  const stars = Math.min(Math.abs(here.stars), Math.abs(there.stars));
  return stars >= needed.stars && Math.min(here.z, there.z) >= needed.z && surprise >= needed.surprise;
}

function join(links: Links, first: Push, second: Push): void {
  entryOf(links, first, () => new Set()).add(second);
  entryOf(links, second, () => new Set()).add(first);
}

/** `pairs` counts the entities that each was compared with. */
function promoteWeakLinks(links: Links, weak: Links, pairs: Int32Array): void {
  const hasMany = (push: Push): boolean => {
    const count = weak.get(push)?.size ?? 0;
    const expected = WEAK.chance * pairs[push >> 1];
    return count >= 3 && count > expected && countSurprise(count, expected) >= WEAK.surprise;
  };
  for (const [push, others] of weak)
    for (const other of others) if (hasMany(push) && hasMany(other)) join(links, push, other);
}

/** For each push, the pushes on other entities that a group of accounts makes along with it. */
export function findLinks(marks: CoRatings, moments: Moments[]): Links {
  const { starts, byEntity, entity: entityOf, stars } = marks;
  const links: Links = new Map();
  const weak: Links = new Map();
  const pairs = new Int32Array(byEntity.size);
  const sizes = Float64Array.from(moments, ({ count }, entity) => Math.sqrt(count * byEntity.count(entity)));
  // By partner, and cleared after each entity.
  const shared = new Int32Array(byEntity.size);
  const likelihoods = new Float64Array(byEntity.size).fill(1);
  const [weights, sumsHere, sumsThere] = Array.from({ length: 3 }, () => new Float64Array(byEntity.size));
  for (let entity = 0; entity < byEntity.size; entity++) {
    if (byEntity.count(entity) < FEWEST_ACCOUNTS) continue;
    const partners: number[] = [];
    for (const mark of byEntity.of(entity)) {
      const end = starts[marks.account[mark] + 1];
      for (let other = mark + 1; other < end; other++)
        if (shared[entityOf[other]]++ === 0) partners.push(entityOf[other]);
    }
    for (const mark of byEntity.of(entity)) {
      const end = starts[marks.account[mark] + 1];
      const reach = marks.reach(marks.account[mark]) * sizes[entity];
      for (let other = mark + 1; other < end; other++) {
        const partner = entityOf[other];
        if (shared[partner] < FEWEST_ACCOUNTS) continue;
        // An account that rates everything says little by rating both.
        const lift = shared[partner] / (reach * sizes[partner]);
        const weight = Math.min(1, lift / 2);
        likelihoods[partner] *= (1 + lift) / Math.E;
        weights[partner] += weight;
        sumsHere[partner] += weight * stars[mark];
        sumsThere[partner] += weight * stars[other];
      }
    }
    for (const partner of partners) {
      const weight = weights[partner];
      if (weight >= FEWEST_ACCOUNTS - 1) {
        pairs[entity]++;
        pairs[partner]++;
        const here = gapOf(moments[entity], weight, sumsHere[partner]);
        const there = here && gapOf(moments[partner], weight, sumsThere[partner]);
        if (here && there) {
          const ends = [pushOf(entity, here.stars), pushOf(partner, there.stars)] as const;
          if (isLink(here, there, Math.log(likelihoods[partner]))) join(links, ...ends);
          if (Math.min(here.z, there.z) >= WEAK.z) join(weak, ...ends);
        }
      }
      shared[partner] = weights[partner] = sumsHere[partner] = sumsThere[partner] = 0;
      likelihoods[partner] = 1;
    }
  }
  promoteWeakLinks(links, weak, pairs);
  return links;
}
