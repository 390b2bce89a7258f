import type { AspectSet } from "../domains/domain.js";
import type { Review } from "../input/review.js";
import type { Language } from "../languages/language.js";
import type { StoredModel } from "../models/model-file.js";
import type { SplitText } from "../text/sentences.js";
import type { Reading } from "./opinion.js";

/** A text in a language that Starsift reads, cut into sentences. */
export interface Document extends SplitText {
  language: Language;
  hints?: Review["hints"];
}

/** Finds the opinions in documents. A document's reading never depends on the others in its batch. */
export interface OpinionFinder {
  read(documents: Document[]): Reading[];
}

/** A text with the aspects that a user says it is about, which may be none. */
export interface LabelledDocument extends Document {
  aspects: string[];
}

export interface FitContext {
  aspects: AspectSet;
  /** The input's first readable reviews, at most `sampleSize`, with their ratings on 1–5. */
  sample: (Document & { stars: number | null })[];
  /** Texts that the user labelled, for the reader to fit its aspects to. */
  labelled?: LabelledDocument[];
  /** The user's lexicon file, and whether it replaces the domain's. */
  lexicon?: { path: string; replace: boolean };
  seed: number;
  threads: number;
  signal?: AbortSignal;
  /** Tells the user something, in one sentence. */
  note(message: string): void;
}

/** A way of finding opinions. It is fitted once; the stored model is what workers receive and users save. */
export interface Method {
  /** How many reviews `fit` wants to see. */
  sampleSize(aspects: AspectSet): number;
  fit(context: FitContext): Promise<StoredModel>;
  load(model: StoredModel): OpinionFinder;
}
