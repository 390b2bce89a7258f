import { Buckets } from "../collections.js";
import type { Ratings } from "./rating-table.js";

/** Ratings fall into six kinds: 0 to 4 are one to five stars from new accounts, and 5 is any from an account with history. */
export const LEVELS = 5;
const KINDS = LEVELS + 1;

/** An account has history once it has rated other entities this often, this many days before. */
const HISTORY_RATINGS = 3;
const HISTORY_DAYS = 30;
/** Weighs plain time against the other entities' ratings, as if there were this many more of those each day. */
const RATINGS_PER_DAY = 3;

/** The dated ratings of the whole input. Days count from its first. */
export class DatedRatings {
  readonly days: number;
  readonly first: number;
  readonly dayOf: Int32Array;
  readonly kindOf: Uint8Array;
  /** Each in order of date. */
  readonly byEntity: Buckets;
  private readonly before: Int32Array;

  constructor({ day, stars, entity, user, byEntity, byUser }: Ratings) {
    const isDated = (row: number): boolean => !Number.isNaN(day[row] + stars[row]);
    this.first = day.reduce((least, own, row) => (isDated(row) ? Math.min(least, own) : least), Infinity);
    this.dayOf = new Int32Array(day.length).map((_, row) => (isDated(row) ? day[row] - this.first : -1));
    this.days = this.dayOf.reduce((most, own) => Math.max(most, own + 1), 0);
    const byDay = new Buckets(this.dayOf, this.days);
    this.before = new Int32Array(this.days + 1);
    for (let at = 0; at < this.days; at++) this.before[at + 1] = this.before[at] + byDay.count(at);
    this.byEntity = new Buckets(entity, byEntity.size, byDay.members);
    this.kindOf = new Uint8Array(day.length).map((_, row) => Math.round(stars[row]) - 1);

    const inOrder = new Buckets(user, byUser.size, byDay.members);
    for (let account = 0; account < inOrder.size; account++) {
      if (inOrder.count(account) <= HISTORY_RATINGS) continue;
      const seen = new Set<number>();
      let since = Infinity;
      for (const row of inOrder.of(account)) {
        if (day[row] >= since) this.kindOf[row] = LEVELS;
        else if (since === Infinity && seen.add(entity[row]).size === HISTORY_RATINGS) since = day[row] + HISTORY_DAYS;
      }
    }
  }

  /** How many ratings fall from day `from` up to, but not on, day `to`. */
  count(from: number, to: number): number {
    return this.before[to] - this.before[from];
  }
}

/** The ratings of one entity in a run of days. */
export interface Stretch {
  from: number;
  to: number;
  /** Its bounds among the entity's rows. */
  start: number;
  end: number;
  /** How much occasion there was to rate: it follows the growth and the seasons of the whole input. */
  exposure: number;
}

/** One entity's ratings over time. */
export class History {
  readonly days: Int32Array;
  /** At `KINDS * position + kind`: how many earlier ratings are of a lower kind. */
  private readonly below: Int32Array;

  constructor(
    private readonly dated: DatedRatings,
    /** In order of date. */
    readonly rows: Int32Array,
  ) {
    this.days = this.rows.map((row) => dated.dayOf[row]);
    this.below = new Int32Array(KINDS * (this.rows.length + 1));
    this.rows.forEach((row, position) => {
      for (let kind = 0; kind < KINDS; kind++) {
        const at = KINDS * position + kind;
        this.below[at + KINDS] = this.below[at] + (dated.kindOf[row] < kind ? 1 : 0);
      }
    });
  }

  /** The position of the first rating on or after `day`. */
  positionOf(day: number): number {
    let low = 0;
    let high = this.days.length;
    while (low < high) {
      const middle = (low + high) >> 1;
      if (this.days[middle] < day) low = middle + 1;
      else high = middle;
    }
    return low;
  }

  /** Cut to the days from the entity's first rating to the input's last. */
  stretch(fromDay: number, toDay: number): Stretch {
    const from = Math.min(this.dated.days, Math.max(this.days[0], fromDay));
    const to = Math.max(from, Math.min(this.dated.days, toDay));
    const start = this.positionOf(from);
    const end = this.positionOf(to);
    const others = this.dated.count(from, to) - (end - start);
    return { from, to, start, end, exposure: others + RATINGS_PER_DAY * (to - from) };
  }

  /** How many ratings from new accounts have a level from `lowest` to `highest`. */
  count({ start, end }: Stretch, lowest: number, highest: number): number {
    const upTo = (position: number): number =>
      this.below[KINDS * position + highest + 1] - this.below[KINDS * position + lowest];
    return upTo(end) - upTo(start);
  }
}
