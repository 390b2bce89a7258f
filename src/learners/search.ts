import { countEach } from "../collections.js";
import { StarsiftError } from "../errors.js";
import { mapOnThreads } from "../pipeline/pool.js";
import { indexOfLargest, mean } from "../statistics.js";
import { type Calibration, fitCalibration } from "./calibration.js";
import { checkExamples } from "./checks.js";
import { accuracy, macroF1 } from "./class-scores.js";
import { calibrate, fitScorers, type Labels, type Recipe, signsOf } from "./classifier.js";
import { applyFeatures, type FeatureOptions } from "./features/feature-space.js";
import type { TermCounts } from "./features/term-counts.js";
import { trainingRows } from "./features/training-rows.js";
import { DEFAULT_FOLDS, type Fold, stratifiedFolds } from "./folds.js";
import type { LearnerName } from "./learner-names.js";
import { candidatesOf, type Settings, scoreRows } from "./learners.js";
import { type SparseMatrix, selectRows } from "./sparse.js";

/** Rows that are ready for a learner, or counts from which each fold makes its own features. */
export type Examples = { labels: Labels } & (
  | { matrix: SparseMatrix }
  | { matrix: TermCounts; features: FeatureOptions }
);

export interface SearchOptions {
  learner: LearnerName;
  /** Settings that are not to be searched. */
  settings?: Settings;
  /** Default 5. */
  folds?: number;
  seed?: number;
  /** Default 1. It does not change the result. */
  threads?: number;
  signal?: AbortSignal;
}

/** How one candidate did on rows that it was not trained on. */
export interface Trial extends Recipe {
  /** The mean of `foldF1`. */
  macroF1: number;
  foldF1: number[];
  accuracy: number;
  calibrations: Calibration[];
}

function foldRows(
  examples: Examples,
  { train, test }: Fold,
): { matrix: SparseMatrix; labels: Labels; tested: SparseMatrix } {
  const labels = train.map((row) => examples.labels[row]);
  if (!("features" in examples)) {
    return { matrix: selectRows(examples.matrix, train), labels, tested: selectRows(examples.matrix, test) };
  }
  const rows = trainingRows(selectRows(examples.matrix, train), labels, examples.features);
  return { ...rows, tested: applyFeatures(rows.space, selectRows(examples.matrix, test)) };
}

/** What a thread runs: each scorer's scores for the fold's test rows. */
export function scoreFold({ fold, recipe }: { fold: Fold; recipe: Recipe }, examples: Examples): Float64Array[] {
  const { matrix, labels, tested } = foldRows(examples, fold);
  return fitScorers(matrix, labels, recipe).map((scorer) => scoreRows(scorer, tested));
}

function judge(recipe: Recipe, labels: Labels, folds: Fold[], foldScores: Float64Array[][]): Trial {
  const signs = signsOf(labels);
  const scores = signs.map((_, scorer) => {
    const pooled = new Float64Array(labels.length);
    for (const [fold, { test }] of folds.entries()) {
      for (const [place, row] of test.entries()) pooled[row] = foldScores[fold][scorer][place];
    }
    return pooled;
  });
  const calibrations = scores.map((own, scorer) => fitCalibration(own, signs[scorer]));
  const predicted = calibrate(scores, calibrations).map(indexOfLargest);
  const foldF1 = folds.map(({ test }) =>
    macroF1(
      test.map((row) => labels[row]),
      test.map((row) => predicted[row]),
    ),
  );
  return { ...recipe, macroF1: mean(foldF1), foldF1, accuracy: accuracy(labels, predicted), calibrations };
}

function checkClasses(labels: Labels, folds: number): void {
  const sizes = countEach(labels);
  if (sizes.size < 2)
    throw new StarsiftError("ONE_CLASS", "All rows are of one class; a classifier needs two or more.");
  for (let label = 0; label < sizes.size; label++) {
    const size = sizes.get(label) ?? 0;
    if (size >= folds) continue;
    throw new StarsiftError(
      "TOO_FEW_ROWS",
      `Class ${label} has ${size} rows; ${folds} folds need ${folds} of each class.`,
    );
  }
}

/** Tries a learner's candidates by stratified cross-validation. The trials come back best first, by macro F1. */
export async function searchSettings(examples: Examples, options: SearchOptions): Promise<Trial[]> {
  const { learner, folds: foldCount = DEFAULT_FOLDS, seed = 1, threads = 1, signal } = options;
  const { matrix, labels } = examples;
  checkExamples(matrix, labels);
  checkClasses(labels, foldCount);
  const folds = stratifiedFolds(labels, foldCount, seed);
  const recipes = candidatesOf(learner, options.settings).map((settings) => ({ learner, settings, seed }));
  const tasks = recipes.flatMap((recipe) => folds.map((fold) => ({ fold, recipe })));
  const scores = await mapOnThreads("dist/learners/search.js", { scoreFold }, tasks, {
    threads,
    signal,
    shared: examples,
  });
  return recipes
    .map((recipe, place) => judge(recipe, labels, folds, scores.slice(place * foldCount, (place + 1) * foldCount)))
    .sort((a, b) => b.macroF1 - a.macroF1);
}
