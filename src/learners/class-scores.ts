import { entryOf } from "../collections.js";

export interface ClassScore {
  precision: number;
  recall: number;
  f1: number;
  /** The rows that truly are of this class. */
  support: number;
}

/** Scores for each class that is true or predicted somewhere. A share of nothing counts as 0. */
export function classScores<Label>(truth: ArrayLike<Label>, predicted: ArrayLike<Label>): Map<Label, ClassScore> {
  const tallies = new Map<Label, { support: number; called: number; right: number }>();
  const tallyOf = (label: Label): { support: number; called: number; right: number } =>
    entryOf(tallies, label, () => ({ support: 0, called: 0, right: 0 }));
  for (let row = 0; row < truth.length; row++) {
    tallyOf(truth[row]).support++;
    tallyOf(predicted[row]).called++;
    if (truth[row] === predicted[row]) tallyOf(truth[row]).right++;
  }
  return new Map(
    [...tallies].map(([label, { support, called, right }]) => [
      label,
      {
        precision: right / (called || 1),
        recall: right / (support || 1),
        f1: (2 * right) / (support + called),
        support,
      },
    ]),
  );
}

export function macroF1<Label>(truth: ArrayLike<Label>, predicted: ArrayLike<Label>): number {
  const scores = [...classScores(truth, predicted).values()];
  return scores.reduce((sum, { f1 }) => sum + f1, 0) / (scores.length || 1);
}

export function accuracy<Label>(truth: ArrayLike<Label>, predicted: ArrayLike<Label>): number {
  return Array.from(truth).filter((label, row) => label === predicted[row]).length / (truth.length || 1);
}
