import type { Span } from "../text/tokens.js";

export const POLARITIES = ["positive", "negative", "neutral"] as const;

export type Polarity = (typeof POLARITIES)[number];

/** One thing that a review says. Spans index the review's `text`. */
export interface Opinion {
  /** Null where it fits no aspect. */
  aspect: string | null;
  polarity: Polarity;
  /** Confidence in the polarity, from 0 to 1. */
  score: number;
  /** What is judged ("waiter"), or null where it is only implied. */
  target: Span | null;
  /** The words that judge it ("not very polite"), or null for a plain mention. */
  opinion: Span | null;
  /** The lexicon rows that it rests on, as `file:line`. Only `rules` gives them. */
  entries?: { target: string | null; opinion: string | null };
}

export interface Sentence {
  start: number;
  end: number;
  /** The likeliest aspect, or null. */
  aspect: string | null;
  /** How strongly the sentence is about each aspect, from 0 to 1. Negligible scores may be left out. */
  scores: Record<string, number>;
  opinions: Opinion[];
}

/** What a method makes of one text. */
export interface Reading {
  /** The probability that the text as a whole is favourable, or null where it gives no evidence. */
  sentiment: number | null;
  sentences: Sentence[];
}
