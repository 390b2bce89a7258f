/** Synthetic ratings, and a short way to weigh them. */
import { entryOf } from "../../collections.js";
import type { Random } from "../../random.js";
import { STARS } from "../../ratings/scale.js";
import { clamp, mean } from "../../statistics.js";
import { RatingTable } from "../rating-table.js";
import type { TrustMethod } from "../trust-method.js";
import { type Trust, weighTrust } from "../weigh-trust.js";

export interface Row {
  entity: string;
  user?: string | null;
  /** Days since 1970. */
  day?: number | null;
  rating?: number | null;
  text?: string;
  sentiment?: number | null;
}

export interface Rating extends Row {
  day: number;
  rating: number;
}

function tableOf(rows: Row[]): RatingTable {
  const table = new RatingTable();
  const dates = new Map<number, string>();
  for (const { entity, user = null, day = null, rating = null, text = "", sentiment = null } of rows) {
    const date = day === null ? null : entryOf(dates, day, () => new Date(day * 86_400_000).toISOString());
    table.add({ entity, user, date, rating, text, source: 0 }, sentiment);
  }
  return table;
}

const FIVE_STARS = { scale: STARS, sources: [{ scale: STARS }] };

export function weigh(rows: Row[], method?: TrustMethod): Trust {
  return weighTrust(tableOf(rows), FIVE_STARS, method);
}

export function pick<Item>(items: readonly Item[], random: Random): Item {
  return items[Math.floor(random() * items.length)];
}

export function normal(random: Random): number {
  return Math.sqrt(-2 * Math.log(1 - random())) * Math.cos(2 * Math.PI * random());
}

export function starsNear(middle: number, spread: number, random: Random): number {
  return clamp(Math.round(middle + spread * normal(random)), 1, 5);
}

export function byEntity<Kind extends Row>(rows: Kind[]): Map<string, Kind[]> {
  const entities = new Map<string, Kind[]>();
  for (const row of rows) entryOf(entities, row.entity, () => []).push(row);
  return entities;
}

export function plainMean(rows: Rating[]): number {
  return mean(rows.map(({ rating }) => rating));
}

/** Like hotel reviews: four years of ratings, most of them from people who rate once. */
export function sparseMarket(entities: number, each: number, random: Random): Rating[] {
  const rows: Rating[] = [];
  for (let entity = 0; entity < entities; entity++) {
    const quality = 3 + (1.6 * entity) / entities;
    for (let count = 0; count < each; count++) {
      const user =
        random() < 0.25 ? `regular ${Math.floor((random() * entities * each) / 10)}` : `guest ${rows.length}`;
      rows.push({
        entity: `place ${entity}`,
        user,
        day: 18_000 + Math.floor(random() * 1460),
        rating: starsNear(quality, 1.1, random),
      });
    }
  }
  return rows;
}

/** Like the MovieLens data of Oh et al.: every user rates at least 20 items, and has a bias and a taste. */
export function denseMarket(users: number, items: number, random: Random): Rating[] {
  const films = Array.from({ length: items }, () => ({ quality: 3.5 + 0.55 * normal(random), genre: normal(random) }));
  const rows: Rating[] = [];
  for (let user = 0; user < users; user++) {
    const bias = 0.4 * normal(random);
    const taste = 0.35 * normal(random);
    const count = Math.min(items / 3, 20 - 85 * Math.log(1 - random()));
    const seen = new Set<number>();
    while (seen.size < count) {
      const item = Math.floor(items * random() ** 2.2);
      // People choose what suits their taste.
      if (random() < 0.5 + taste * films[item].genre) seen.add(item);
    }
    for (const item of seen) {
      const rating = starsNear(films[item].quality + bias + taste * films[item].genre, 0.85, random);
      rows.push({ entity: `film ${item}`, user: `viewer ${user}`, day: 18_000 + Math.floor(random() * 730), rating });
    }
  }
  return rows;
}
