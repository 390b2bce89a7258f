import type { LabelColumnOptions } from "../labels/label-columns.js";
import { METHODS } from "../opinions/methods.js";
import type { ReaderOptions } from "../pipeline/options.js";
import { RATING_LEARNERS, type RatingOptions } from "../prediction/options.js";

/** The methods of `analyze`, the sentence labeller, and the rating learners. */
export const EVALUATED_METHODS = [...METHODS, "svm", ...RATING_LEARNERS] as const;
export type EvaluatedMethod = (typeof EVALUATED_METHODS)[number];

export const TRUTHS = ["labels", "stars"] as const;

export interface EvaluateOptions
  extends Omit<ReaderOptions, "method">,
    Omit<RatingOptions, "learner">,
    Omit<LabelColumnOptions, "textColumn"> {
  /** Default `reader`. */
  method?: EvaluatedMethod;
  /** What the input holds the truth about. Worked out from its columns unless given. */
  against?: (typeof TRUTHS)[number];
  /** Fits the reader to the input's own labels, under cross-validation. */
  fit?: boolean;
  /** Scores only these aspects. */
  only?: string[];
  /** The folds of cross-validation, wherever something learns from the truth. Default 5. */
  folds?: number;
}
