import { Buckets } from "../collections.js";
import { mixBits } from "../random.js";
import type { Ratings } from "./rating-table.js";

/** Of an account that rated more entities, only this many are compared, which keeps the time linear. */
const MOST_ENTITIES = 120;

/** The accounts that rated several entities, with one mark for each entity that they rated. */
export class CoRatings {
  /** By mark. An account's marks are adjacent, in order of entity. */
  readonly account: Int32Array;
  readonly entity: Int32Array;
  readonly stars: Float64Array;
  /** Where the marks of each account start. */
  readonly starts: Int32Array;
  readonly byEntity: Buckets;
  private readonly ratings: number;

  constructor({ byUser, byEntity, entity, stars }: Ratings) {
    this.ratings = byEntity.members.length;
    const rows: number[] = [];
    const accounts: number[] = [];
    const lastRater = new Int32Array(byEntity.size).fill(-1);
    this.starts = new Int32Array(byUser.size + 1);
    for (let user = 0; user < byUser.size; user++) {
      if (byUser.count(user) > 1) {
        const own: number[] = [];
        for (const row of byUser.of(user)) {
          if (lastRater[entity[row]] !== user) own.push(row);
          lastRater[entity[row]] = user;
        }
        // Every account keeps the same entities, so that what two of them share is not lost.
        if (own.length > MOST_ENTITIES)
          own.sort((a, b) => mixBits(entity[a]) - mixBits(entity[b])).splice(MOST_ENTITIES);
        for (const row of own.length > 1 ? own.sort((a, b) => entity[a] - entity[b]) : []) {
          rows.push(row);
          accounts.push(user);
        }
      }
      this.starts[user + 1] = rows.length;
    }
    this.account = new Int32Array(accounts);
    this.entity = new Int32Array(rows).map((row) => entity[row]);
    this.stars = new Float64Array(rows).map((row) => stars[row]);
    this.byEntity = new Buckets(this.entity, byEntity.size);
  }

  /** How many of an account's other marks would fall on an entity with one rating, if it chose by popularity alone. */
  reach(account: number): number {
    return (this.starts[account + 1] - this.starts[account] - 1) / this.ratings;
  }
}
