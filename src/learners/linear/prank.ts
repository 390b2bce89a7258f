/** Perceptron ranking: Crammer and Singer, "Pranking with ranking", 2001. */
import { StarsiftError } from "../../errors.js";
import { seededRandom, shuffle } from "../../random.js";
import { checkExamples, checkSetting } from "../checks.js";
import { DEFAULT_FOLDS, stratifiedFolds } from "../folds.js";
import { dotRow, rowCount, type SparseMatrix } from "../sparse.js";

export interface PRankModel {
  weights: Float32Array;
  /** The ratings that it can give, ascending. */
  ranks: Float64Array;
  /** Ascending. A row gets the first rank whose threshold is above its score, or else the last. */
  thresholds: Float64Array;
  iterations: number;
}

export interface PRankOptions {
  /** Passes over the rows. By default, the number up to 30 with the least absolute error in 5-fold cross-validation. */
  iterations?: number;
  seed?: number;
}

const MOST_TUNED_ITERATIONS = 30;
const MOST_RANKS = 101;

function rankRow({ weights, ranks, thresholds }: PRankModel, matrix: SparseMatrix, row: number): number {
  const score = dotRow(matrix, row, weights);
  let rank = 0;
  while (rank < thresholds.length && score >= thresholds[rank]) rank++;
  return ranks[rank];
}

/** Yields the same model after each pass over `rows`, for ever. */
function* passes(matrix: SparseMatrix, targets: number[], rows: number[], seed: number): Generator<PRankModel, never> {
  const { starts, indices, values } = matrix;
  const ranks = Float64Array.from(new Set(rows.map((row) => targets[row]))).sort();
  const weights = new Float32Array(matrix.columns);
  const thresholds = new Float64Array(ranks.length - 1);
  const model = { weights, ranks, thresholds, iterations: 0 };
  const random = seededRandom(seed);
  while (true) {
    for (const row of shuffle(rows, random)) {
      const score = dotRow(matrix, row, weights);
      let step = 0;
      for (let rank = 0; rank < thresholds.length; rank++) {
        const side = targets[row] > ranks[rank] ? 1 : -1;
        if (side * (score - thresholds[rank]) > 0) continue;
        thresholds[rank] -= side;
        step += side;
      }
      if (step === 0) continue;
      for (let entry = starts[row]; entry < starts[row + 1]; entry++) weights[indices[entry]] += step * values[entry];
    }
    model.iterations++;
    yield model;
  }
}

function tuneIterations(matrix: SparseMatrix, targets: number[], seed: number): number {
  if (targets.length < DEFAULT_FOLDS) return MOST_TUNED_ITERATIONS;
  const errors = new Float64Array(MOST_TUNED_ITERATIONS);
  for (const { train, test } of stratifiedFolds(targets, DEFAULT_FOLDS, seed)) {
    const training = passes(matrix, targets, train, seed);
    for (let pass = 0; pass < errors.length; pass++) {
      const model = training.next().value;
      for (const row of test) errors[pass] += Math.abs(rankRow(model, matrix, row) - targets[row]);
    }
  }
  return 1 + errors.indexOf(Math.min(...errors));
}

/** Each distinct target is a rank, so round averaged ratings first. */
export function fitPRank(matrix: SparseMatrix, ratings: ArrayLike<number>, options: PRankOptions = {}): PRankModel {
  checkExamples(matrix, ratings);
  const targets = Array.from(ratings);
  if (new Set(targets).size > MOST_RANKS) {
    throw new StarsiftError(
      "TOO_MANY_RANKS",
      `PRank takes up to ${MOST_RANKS} distinct ratings: round them, or use SVR.`,
    );
  }
  const { seed = 1, iterations = tuneIterations(matrix, targets, seed) } = options;
  checkSetting("iterations", iterations, { least: 1, most: 10_000, whole: true });
  const training = passes(matrix, targets, [...targets.keys()], seed);
  for (let pass = 1; pass < iterations; pass++) training.next();
  return training.next().value;
}

export function predictPRank(model: PRankModel, matrix: SparseMatrix): Float64Array {
  return new Float64Array(rowCount(matrix)).map((_, row) => rankRow(model, matrix, row));
}
