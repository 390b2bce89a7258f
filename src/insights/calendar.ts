import { addTo, entryOf } from "../collections.js";
import { type Scale, shownRating } from "../ratings/scale.js";
import type { Period, PolarityCounts, Trend } from "../records.js";
import { Moments } from "../statistics.js";
import type { Digest } from "./digest.js";
import { type Day, findTrends } from "./trends.js";

interface Month {
  reviews: number;
  read: number;
  ratings: Moments;
  aspects: Map<string, PolarityCounts>;
}

function inOrder<Value>(byDate: Map<string, Value>): [string, Value][] {
  return [...byDate].sort(([a], [b]) => (a < b ? -1 : 1));
}

/** Counts reviews by day and by month. Every review counts in full, so that a sudden fault shows whatever its trust. */
export class Calendar {
  private readonly days = new Map<string, Day>();
  private readonly months = new Map<string, Month>();

  add({ day, read, rating, mentions }: Digest): void {
    if (day === null) return;
    const month = entryOf(this.months, day.slice(0, 7), () => ({
      reviews: 0,
      read: 0,
      ratings: new Moments(),
      aspects: new Map(),
    }));
    month.reviews++;
    if (rating !== null) month.ratings.add(rating);
    if (!read) return;
    month.read++;
    const own = entryOf(this.days, day, () => ({ day, reviews: 0, complaints: new Map() }));
    own.reviews++;
    for (const [aspect, , polarity] of mentions) {
      entryOf(month.aspects, aspect, () => ({ positive: 0, negative: 0, neutral: 0 }))[polarity]++;
      if (polarity === "negative") addTo(own.complaints, aspect);
    }
  }

  timeline(scale: Scale): Period[] {
    return inOrder(this.months).map(([month, { reviews, read, ratings, aspects }]) => ({
      month,
      reviews,
      read,
      rating: ratings.count > 0 ? shownRating(ratings.mean(), scale) : null,
      aspects: Object.fromEntries(aspects),
    }));
  }

  trends(): Trend[] {
    const days = inOrder(this.days).map(([, day]) => day);
    return findTrends(days, [...new Set(days.flatMap(({ complaints }) => [...complaints.keys()]))]);
  }
}
