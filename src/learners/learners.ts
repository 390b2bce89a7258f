import { optionError } from "../option-checks.js";
import { COST, checkSetting, type Range } from "./checks.js";
import type { LearnerName } from "./learner-names.js";
import { type DualProblem, solveDual } from "./linear/dual-descent.js";
import { type LinearModel, scoreLinear } from "./linear/linear-model.js";
import type { SparseMatrix } from "./sparse.js";
import { fitBoosting } from "./trees/boosting.js";
import { fitCatBoost } from "./trees/catboost.js";
import { fitForest } from "./trees/forest.js";
import { scoreTrees, type TreeEnsemble } from "./trees/tree-ensemble.js";

/** Hyperparameters by name. */
export type Settings = Record<string, number>;

/** A fitted model of one class against the rest, as plain data. Scores above zero favour the class. */
export type Scorer = LinearModel | TreeEnsemble;

/** The contract of all five learners. */
export interface Learner {
  ranges: Record<string, Range>;
  /** The settings that cross-validation chooses among. The first wins a tie. */
  candidates: Settings[];
  /** `signs` are +1 for the class and -1 for the rest. */
  fit(matrix: SparseMatrix, signs: Float64Array, settings: Settings, seed: number): Scorer;
}

const TREES: Range = { least: 1, most: 10_000, whole: true };
const BOOSTING_RANGES = {
  trees: TREES,
  depth: { least: 1, most: 10, whole: true },
  rate: { least: 0.001, most: 1 },
  ridge: { least: 0.001, most: 1000 },
  columnShare: { least: 0.01, most: 1 },
};

function linear(loss: DualProblem["loss"], costs: number[]): Learner {
  return {
    ranges: { cost: COST },
    candidates: costs.map((cost) => ({ cost })),
    fit: (matrix, signs, { cost }, seed) =>
      solveDual(matrix, signs, { loss, cost, tolerance: 1e-3, mostPasses: 200, seed }),
  };
}

export const learners: Record<LearnerName, Learner> = {
  logistic: linear("logistic", [1, 0.1, 10, 100]),
  svm: linear("squared-hinge", [1, 0.01, 0.1, 10]),
  forest: {
    ranges: {
      trees: TREES,
      depth: { least: 1, most: 10_000, whole: true },
      leafRows: { least: 1, most: 10_000, whole: true },
    },
    candidates: [1, 3].map((leafRows) => ({ trees: 100, depth: 500, leafRows })),
    fit: fitForest,
  },
  boosting: {
    ranges: BOOSTING_RANGES,
    candidates: [3, 6].map((depth) => ({ trees: 500, depth, rate: 0.15, ridge: 1, columnShare: 0.1 })),
    fit: fitBoosting,
  },
  catboost: {
    ranges: BOOSTING_RANGES,
    candidates: [4, 6].map((depth) => ({ trees: 400, depth, rate: 0.2, ridge: 3, columnShare: 0.1 })),
    fit: fitCatBoost,
  },
};

export function scoreRows(scorer: Scorer, matrix: SparseMatrix): Float64Array {
  return "weights" in scorer ? scoreLinear(scorer, matrix) : scoreTrees(scorer, matrix);
}

/** The distinct candidates that remain when the user has fixed some settings. */
export function candidatesOf(name: LearnerName, fixed: Settings = {}): Settings[] {
  const { ranges, candidates } = learners[name];
  for (const [setting, value] of Object.entries(fixed)) {
    if (!Object.hasOwn(ranges, setting)) {
      throw optionError(`${name} has no setting "${setting}"; it has ${Object.keys(ranges).join(", ")}.`);
    }
    checkSetting(setting, value, ranges[setting]);
  }
  const merged = candidates.map((candidate) => ({ ...candidate, ...fixed }));
  return [...new Map(merged.map((settings) => [JSON.stringify(settings), settings])).values()];
}
