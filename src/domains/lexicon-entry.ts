import type { Polarity } from "../opinions/opinion.js";

/**
 * What a term does in a sentence.
 *
 * - `target`: a thing that is judged ("pillow").
 * - `opinion`: judges a target, and takes its aspect; the entry's own aspect serves where there is none ("noisy").
 * - `decisive`: judges, and brings its own aspect whatever the target ("dirty").
 * - `contextual`: judges only the targets of its aspect ("cold", of food).
 * - `unrelated`: means nothing, and hides the entries that it could be mistaken for ("good luck").
 */
export const ROLES = ["target", "opinion", "decisive", "contextual", "unrelated"] as const;

export type Role = (typeof ROLES)[number];

/** One row of a lexicon. */
export interface LexiconEntry {
  /** A word or phrase in its dictionary form. */
  term: string;
  aspect: string | null;
  polarity: Polarity;
  role: Role;
  /** Whether it is one of the seed words of its aspect. */
  seed: boolean;
  /** Where to edit it: `lexicons/en/hotel.csv:12`. */
  source: string;
}
