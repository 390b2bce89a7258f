import { type SparseMatrix, stackRows } from "../sparse.js";
import { lengthEveningRows } from "./even-lengths.js";
import { applyFeatures, type FeatureOptions, type FeatureSpace, fitFeatures } from "./feature-space.js";
import type { TermCounts } from "./term-counts.js";

export interface TrainingRows {
  space: FeatureSpace;
  matrix: SparseMatrix;
  labels: readonly number[];
}

/** All that is learned from labelled counts before a classifier sees them, in a fold or for the final model. */
export function trainingRows(counts: TermCounts, labels: readonly number[], options: FeatureOptions): TrainingRows {
  const space = fitFeatures(counts, options);
  const extra = lengthEveningRows(counts, labels);
  const matrix = stackRows(applyFeatures(space, counts), applyFeatures(space, extra.counts));
  return { space, matrix, labels: labels.concat(extra.labels) };
}
