import type { InputOptions } from "../input/options.js";
import type { Language } from "../languages/language.js";
import type { LearnerName } from "../learners/learner-names.js";

export const FEATURE_NAMES = ["tfidf", "bow"] as const;

export type FeatureName = (typeof FEATURE_NAMES)[number];

export interface LabelOptions extends InputOptions {
  /** The column of labels, or null to use stars alone. By default, one named `polarity`, `sentiment` or `label`. */
  polarityColumn?: string | null;
  /** Whether middle ratings are a third class. By default they are left out. */
  neutral?: boolean;
  /** Told what was chosen and left out, a line at a time. */
  onNote?(message: string): void;
}

export interface SentimentCompareOptions extends LabelOptions {
  /** By default, that of most reviews. */
  language?: Language;
  /** Default 5. */
  folds?: number;
  seed?: number;
  /** By default, all cores. It does not change the result. */
  threads?: number;
  signal?: AbortSignal;
}

export interface SentimentOptions extends SentimentCompareOptions {
  /** Default `logistic`. */
  learner?: LearnerName;
  /** Default `tfidf`. */
  features?: FeatureName;
  /** Hyperparameters to fix instead of searching, such as `{ trees: 100 }`. */
  settings?: Record<string, number>;
}
