import { entryOf } from "../../src/collections.js";
import { mean } from "../../src/statistics.js";
import { readRows } from "../corpora.js";

/** The aspects that TripAdvisor's guests scored. */
export const SCORED = ["value", "room", "location", "cleanliness", "checkin", "service"];

export interface ScoredReview {
  entity: string;
  date?: string;
  rating: number;
  text: string;
  aspect_ratings: Record<string, number>;
}

/** The reviews that score all six aspects, of each hotel that has at least `fewest` of them. */
export function scoredHotels(data: string, split: "train" | "dev", fewest: number): ScoredReview[][] {
  const hotels = new Map<string, ScoredReview[]>();
  for (const review of readRows<ScoredReview>(data, "en/tripadvisor", split)) {
    if (SCORED.every((aspect) => review.aspect_ratings?.[aspect]))
      entryOf(hotels, review.entity, () => []).push(review);
  }
  return [...hotels.values()].filter((reviews) => reviews.length >= fewest);
}

export function overallMean(reviews: ScoredReview[]): number {
  return mean(reviews.map(({ rating }) => rating));
}

export function givenMean(reviews: ScoredReview[], aspect: string): number {
  return mean(reviews.map(({ aspect_ratings }) => aspect_ratings[aspect]));
}
