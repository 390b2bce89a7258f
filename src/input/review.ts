import type { Scale } from "../ratings/scale.js";

/** One review, whatever file it came from. Plain JSON, so that it can travel to workers. */
export interface Review {
  id: string;
  entity: string;
  /** A stable identity, hashed where it was an e-mail address. A display name is not one, and gives null. */
  user: string | null;
  /** ISO 8601, starting `YYYY-MM-DD`. */
  date: string | null;
  /** On the scale of its source. */
  rating: number | null;
  /** The guest's own aspect scores, on the aspect scale of its source, under our aspect names where they match. */
  aspectRatings: Record<string, number>;
  text: string;
  /** The parts of `text` that came from "liked" and "disliked" columns. */
  hints: { start: number; end: number; polarity: "positive" | "negative" }[];
  /** Extra columns to group by. `source` is the file. */
  groups: Record<string, string>;
  /** Its place in `InputSummary.sources`. */
  source: number;
}

/** What was chosen for one file. */
export interface SourceSummary {
  name: string;
  format: string;
  /** The platform whose export this is, if it was recognised. */
  platform: string | null;
  /** The column or columns that each field was read from. */
  columns: Record<string, string[]>;
  scale: Scale;
  aspectScale: Scale;
  reviews: number;
  /** How many of its reviews lack each of these. */
  missing: Record<"text" | "rating" | "date" | "user", number>;
}

export interface InputSummary {
  sources: SourceSummary[];
  /** The scale of the results: the one that all sources share, or else 1–5. */
  scale: Scale;
  /** Rows that were left out, counted by reason. */
  skipped: Record<string, number>;
  notes: string[];
}

/** Reviews that are read once, in order. */
export interface ReviewSource {
  batches: AsyncIterable<Review[]>;
  /** The share of the input read so far, or null where its size is unknown. */
  progress(): number | null;
  /** Final once `batches` has ended: a late row can widen a scale. */
  summary(): InputSummary;
}
