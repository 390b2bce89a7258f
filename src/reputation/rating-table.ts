import { Buckets, Names } from "../collections.js";
import type { Review } from "../input/review.js";
import { rescale, type Scale, STARS } from "../ratings/scale.js";
import { Fingerprints } from "./fingerprints.js";

const DAY_MS = 86_400_000;

/** One column for each field, one row for each review. A missing number is NaN, and a missing user is -1. */
export interface Ratings {
  count: number;
  entity: number[];
  user: number[];
  /** Days since 1970. */
  day: number[];
  /** On 1-5. */
  stars: Float64Array;
  sentiment: number[];
  fingerprints: Fingerprints;
  entities: Names;
  users: Names;
  /** The rows that have stars. */
  byEntity: Buckets;
  byUser: Buckets;
}

/** What trust is weighed from. It keeps a few numbers for each review, and none of its text. */
export class RatingTable {
  private readonly entities = new Names();
  private readonly users = new Names();
  private readonly fingerprints = new Fingerprints();
  private readonly entity: number[] = [];
  private readonly user: number[] = [];
  private readonly day: number[] = [];
  private readonly rating: number[] = [];
  private readonly source: number[] = [];
  private readonly sentiment: number[] = [];

  /** Add every review, in order. `sentiment` is that of its reading. */
  add(review: Pick<Review, "entity" | "user" | "date" | "rating" | "text" | "source">, sentiment: number | null): void {
    this.fingerprints.add(this.entity.length, review.text);
    this.entity.push(this.entities.add(review.entity));
    this.user.push(review.user === null ? -1 : this.users.add(review.user));
    this.day.push(review.date === null ? Number.NaN : Date.parse(review.date.slice(0, 10)) / DAY_MS);
    this.rating.push(review.rating ?? Number.NaN);
    this.source.push(review.source);
    this.sentiment.push(sentiment ?? Number.NaN);
  }

  /** The columns, with each source's ratings brought to 1-5. */
  columns(sources: { scale: Scale }[]): Ratings {
    const { entity, user, day, sentiment, fingerprints, entities, users } = this;
    const stars = new Float64Array(this.rating).map((rating, row) =>
      rescale(rating, sources[this.source[row]].scale, STARS),
    );
    const ifRated = (key: number, row: number): number => (Number.isNaN(stars[row]) ? -1 : key);
    const byEntity = new Buckets(entity.map(ifRated), entities.list.length);
    const byUser = new Buckets(user.map(ifRated), users.list.length);
    return {
      count: entity.length,
      entity,
      user,
      day,
      stars,
      sentiment,
      fingerprints,
      entities,
      users,
      byEntity,
      byUser,
    };
  }
}
