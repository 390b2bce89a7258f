import { COST, checkExamples, checkSetting } from "../checks.js";
import type { SparseMatrix } from "../sparse.js";
import { solveDual } from "./dual-descent.js";
import type { LinearModel } from "./linear-model.js";

/** `cost` and `epsilon` default to LIBSVM's 1 and 0.1, which Lu et al. use. */
export interface SvrOptions {
  cost?: number;
  /** Errors up to this size cost nothing. */
  epsilon?: number;
  /** The stopping rule of LIBLINEAR's dual SVR. Default 0.001. */
  tolerance?: number;
  seed?: number;
}

/** Linear ε-support vector regression. Predict with `scoreLinear`. */
export function fitSvr(matrix: SparseMatrix, targets: ArrayLike<number>, options: SvrOptions = {}): LinearModel {
  const { cost = 1, epsilon = 0.1, tolerance = 1e-3, seed = 1 } = options;
  checkExamples(matrix, targets);
  checkSetting("cost", cost, COST);
  checkSetting("epsilon", epsilon, { least: 0, most: 1e6 });
  // The solver penalises its bias, so unfamiliar rows would be drawn to zero stars rather than to the mean.
  const values = Float64Array.from(targets);
  const centre = values.reduce((sum, value) => sum + value) / values.length;
  const centred = values.map((value) => value - centre);
  const problem = { loss: "epsilon-insensitive", cost, epsilon, tolerance, mostPasses: 1000, seed } as const;
  const { weights, bias } = solveDual(matrix, centred, problem);
  return { weights, bias: bias + centre };
}
