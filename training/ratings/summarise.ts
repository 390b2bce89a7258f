import { Insights } from "../../src/insights/insights.js";
import type { TextReading } from "../../src/pipeline/packed-reading.js";
import { type Calibration, STARS_FROM_TEXT } from "../../src/ratings/calibration.js";
import { Rater } from "../../src/ratings/rater.js";
import { STARS } from "../../src/ratings/scale.js";
import type { Findings, ReviewRecord } from "../../src/records.js";
import type { ScoredReview } from "./hotels.js";

export interface ReadReview extends ScoredReview {
  reading: TextReading;
}

export function raterWith(calibration: Calibration): Rater {
  return new Rater({ scale: STARS, sources: [{ scale: STARS, aspectScale: STARS }] }, calibration, STARS_FROM_TEXT);
}

/** The review as the analysis would record it, had it no aspect stars. */
export function recordOf(
  { entity, date, text, rating, reading }: ReadReview,
  rater: Rater,
  withStars = true,
): ReviewRecord {
  const rated = rater.rate({ rating: withStars ? rating : null, aspectRatings: {}, source: 0 }, reading);
  return { id: "", entity, date: date ?? null, text, trust: 1, reasons: [], groups: {}, ...reading, ...rated };
}

export function findingsOf(records: ReviewRecord[], rater: Rater): Findings {
  const insights = new Insights(rater, []);
  for (const record of records) insights.add(record);
  return insights.summary().overall;
}
