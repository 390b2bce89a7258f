import { sigmoid } from "../statistics.js";
import type { Calibration } from "./calibration.js";
import type { LearnerName } from "./learner-names.js";
import { learners, type Scorer, type Settings, scoreRows } from "./learners.js";
import type { SparseMatrix } from "./sparse.js";

/** The class of each row, numbered from 0 without gaps. */
export type Labels = readonly number[];

/** What to fit. */
export interface Recipe {
  learner: LearnerName;
  settings: Settings;
  seed: number;
}

/** One scorer and its calibration for each class against the rest; two classes need only that of class 1. */
export interface Classifier {
  scorers: Scorer[];
  calibrations: Calibration[];
}

/** The targets of each scorer. */
export function signsOf(labels: Labels): Float64Array[] {
  const classes = 1 + labels.reduce((highest, label) => Math.max(highest, label), 1);
  const scored = classes === 2 ? [1] : [...Array(classes).keys()];
  return scored.map((wanted) => Float64Array.from(labels, (label) => (label === wanted ? 1 : -1)));
}

export function fitScorers(matrix: SparseMatrix, labels: Labels, { learner, settings, seed }: Recipe): Scorer[] {
  return signsOf(labels).map((signs) => learners[learner].fit(matrix, signs, settings, seed));
}

/** Fits on all rows what `searchSettings` chose. */
export function fitClassifier(
  matrix: SparseMatrix,
  labels: Labels,
  chosen: Recipe & Pick<Classifier, "calibrations">,
): Classifier {
  return { scorers: fitScorers(matrix, labels, chosen), calibrations: chosen.calibrations };
}

/** For each row, the probability of each class. `scores` has a list for each scorer. */
export function calibrate(scores: Float64Array[], calibrations: Calibration[]): number[][] {
  return Array.from(scores[0], (_, row) => {
    const shares = calibrations.map(({ slope, intercept }, scorer) => sigmoid(slope * scores[scorer][row] + intercept));
    if (shares.length === 1) return [1 - shares[0], shares[0]];
    const sum = shares.reduce((total, share) => total + share);
    return shares.map((share) => (sum > 0 ? share / sum : 1 / shares.length));
  });
}

/** For each row, the probability of each class. */
export function classProbabilities({ scorers, calibrations }: Classifier, matrix: SparseMatrix): number[][] {
  return calibrate(
    scorers.map((scorer) => scoreRows(scorer, matrix)),
    calibrations,
  );
}
