/** Ways to fake ratings. Each adds 30% to the ratings of each target. */

import { type Random, shuffle } from "../../random.js";
import { mean } from "../../statistics.js";
import { byEntity, pick, plainMean, type Rating, starsNear } from "./market.js";

export type Direction = "down" | "up";

export class Market {
  readonly entities: Map<string, Rating[]>;
  readonly means: Map<string, number>;
  readonly mean: number;

  constructor(readonly rows: Rating[]) {
    this.entities = byEntity(rows);
    this.means = new Map([...this.entities].map(([entity, own]) => [entity, plainMean(own)]));
    this.mean = plainMean(rows);
  }

  of(entity: string): Rating[] {
    return this.entities.get(entity) ?? [];
  }

  meanOf(entity: string): number {
    return this.means.get(entity) ?? this.mean;
  }
}

export type Attack = (market: Market, targets: string[], direction: Direction, random: Random) => Rating[];
/** The ratings, other than those of its targets, that one fake account gives. */
type Cover = (market: Market, direction: Direction, random: Random) => () => [entity: string, rating: number][];

const FAKE_SHARE = 0.3;
const EXTREME = { down: [1], up: [5] };
const MIXED = { down: [1, 1, 2, 2, 3], up: [4, 5, 5] };

interface Style {
  mixed?: boolean;
  cover?: Cover;
}

/** Fillers are drawn by popularity, as honest choices are. */
function fillers(count: number, rate: (market: Market, entity: string, random: Random) => number): Cover {
  return (market, _, random) => () =>
    [...new Set(Array.from({ length: count }, () => pick(market.rows, random).entity))].map((entity) => [
      entity,
      rate(market, entity, random),
    ]);
}

const ordinaryFillers = (count: number): Cover =>
  fillers(count, (market, entity, random) => starsNear(market.meanOf(entity), 1, random));

/** Each account rates one target, within `days` of the others, and its cover in the month around that. */
export function burst(days: number, { mixed, cover }: Style = {}): Attack {
  return (market, targets, direction, random) => {
    const hide = cover?.(market, direction, random);
    const last = market.rows.reduce((latest, { day }) => Math.max(latest, day), 0);
    return targets.flatMap((entity) => {
      const start = Math.min(pick(market.of(entity), random).day, last - days + 1);
      return Array.from({ length: Math.floor(FAKE_SHARE * market.of(entity).length) }, (_, index) => {
        const user = `fake ${entity} ${index}`;
        const day = start + Math.floor(random() * days);
        const others = (hide?.() ?? []).filter(([other]) => !targets.includes(other));
        return [
          { entity, user, day, rating: pick((mixed ? MIXED : EXTREME)[direction], random) },
          ...others.map(([other, rating]) => ({
            entity: other,
            user,
            day: day + 15 - Math.floor(random() * 30),
            rating,
          })),
        ];
      }).flat();
    });
  };
}

/** Each account rates `each` of the `pool` targets of its ring, on days when honest people rated them. */
export function ring(each: number, pool: number, { mixed, cover }: Style = {}): Attack {
  return (market, targets, direction, random) => {
    const hide = cover?.(market, direction, random);
    const bySize = targets.toSorted((a, b) => market.of(a).length - market.of(b).length);
    const fakes: Rating[] = [];
    for (let first = 0; first < bySize.length; first += pool) {
      const own = bySize.slice(first, first + pool);
      const accounts =
        (FAKE_SHARE * mean(own.map((entity) => market.of(entity).length)) * own.length) / Math.min(each, own.length);
      for (let account = 0; account < accounts; account++) {
        const rated = shuffle(own, random)
          .slice(0, each)
          .map((entity): [string, number] => [entity, pick((mixed ? MIXED : EXTREME)[direction], random)]);
        for (const [entity, rating] of [...rated, ...(hide?.() ?? []).filter(([other]) => !targets.includes(other))]) {
          fakes.push({
            entity,
            user: `fake ${direction} ${first} ${account}`,
            day: pick(market.of(entity), random).day,
            rating,
          });
        }
      }
    }
    return fakes;
  };
}

const randomFillers = (count: number): Cover =>
  fillers(count, (market, _, random) => starsNear(market.mean, 1.1, random));

/** Top marks for 40 much-rated, well-liked items when pushing up; the lowest for 40 disliked ones when pushing down. */
const popularItems: Cover = (market, direction, random) => {
  const chosen = [...market.entities.keys()]
    .filter((entity) => market.meanOf(entity) > market.mean === (direction === "up"))
    .sort((a, b) => market.of(b).length - market.of(a).length)
    .slice(0, 40);
  const rest = randomFillers(10)(market, direction, random);
  return () => [...new Map([...rest(), ...chosen.map((entity): [string, number] => [entity, EXTREME[direction][0]])])];
};

/** The six profiles of Oh et al. (2015), with the directions that each is defined for. */
export const OH_PROFILES: [name: string, attack: Attack, directions: Direction[]][] = [
  ["target-only, 2 targets each", ring(2, 2), ["down", "up"]],
  ["target-only, 8 targets each", ring(8, 8), ["down", "up"]],
  [
    "average",
    ring(10, 10, { cover: fillers(65, (market, entity) => Math.round(market.meanOf(entity))) }),
    ["down", "up"],
  ],
  ["random", ring(10, 10, { cover: randomFillers(65) }), ["down", "up"]],
  ["selected popular", ring(10, 10, { cover: popularItems }), ["up"]],
  ["reverse selected popular", ring(10, 10, { cover: popularItems }), ["down"]],
  ["love/hate", ring(10, 10, { cover: fillers(65, () => 5) }), ["down"]],
];

export const ATTACKS: [name: string, attack: Attack][] = [
  ["one-off accounts, 2 weeks", burst(14)],
  ["one-off accounts, 3 months", burst(90)],
  ["one-off accounts, 6 months", burst(180)],
  ["one-off accounts, 2 weeks, mixed stars", burst(14, { mixed: true })],
  ["one-off accounts, 3 months, mixed stars", burst(90, { mixed: true })],
  ["new accounts, 1 month, 5 ordinary ratings each", burst(30, { cover: ordinaryFillers(5) })],
  ["ring, 8 targets", ring(8, 8)],
  ["ring, 8 targets, mixed stars", ring(8, 8, { mixed: true })],
  ["ring, 8 targets, 20 ordinary ratings each", ring(8, 8, { cover: ordinaryFillers(20) })],
  [
    "ring, 4 of 8 targets, mixed stars, 10 ordinary ratings each",
    ring(4, 8, { mixed: true, cover: ordinaryFillers(10) }),
  ],
  ["ring, 2 of 8 targets", ring(2, 8)],
];
