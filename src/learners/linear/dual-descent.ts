/** The one solver behind logistic regression, the SVM and SVR. As in LIBLINEAR, the bias is a penalised column of ones. */
import { Kernel } from "../../kernel.js";
import { seededRandom, shuffle } from "../../random.js";
import { rowCount, type SparseMatrix } from "../sparse.js";
import type { LinearModel } from "./linear-model.js";

interface LinearKernel {
  openLinear(rows: number, ...tables: number[]): void;
  sweepMargins(active: number, slack: number, bound: number, epsilon: number, ridge: number, signed: boolean): number;
  sweepLogistic(active: number, cost: number): number;
  sweepViolation(): number;
  sweepWorst(): number;
  linearBias(): number;
}

export interface DualProblem {
  /** The first two take targets of +1 and -1. */
  loss: "logistic" | "squared-hinge" | "epsilon-insensitive";
  /** C: the weight of the loss against ½‖w‖². */
  cost: number;
  epsilon?: number;
  /** Stops when a pass finds this share of the first pass's violations of optimality. */
  tolerance: number;
  mostPasses: number;
  seed: number;
}

function sweep(call: LinearKernel, { loss, cost, epsilon = 0 }: DualProblem, active: number, slack: number): number {
  if (loss === "logistic") return call.sweepLogistic(active, cost);
  if (loss === "squared-hinge") return call.sweepMargins(active, slack, Number.POSITIVE_INFINITY, 0, 0.5 / cost, true);
  return call.sweepMargins(active, slack, cost, epsilon, 0, false);
}

export function solveDual(matrix: SparseMatrix, targets: Float64Array, problem: DualProblem): LinearModel {
  const rows = rowCount(matrix);
  const kernel = new Kernel<LinearKernel>("learners");
  const { call } = kernel;
  const data = [matrix.starts, matrix.indices, matrix.values, targets].map((table) => kernel.store(table));
  const [duals, squares] = [kernel.allocate(8 * rows), kernel.allocate(8 * rows)];
  const everyRow = new Int32Array(rows).map((_, row) => row);
  const orderAt = kernel.store(everyRow);
  const weightsAt = kernel.allocate(4 * matrix.columns);
  call.openLinear(rows, ...data, duals, squares, orderAt, weightsAt);

  const order = new Int32Array(kernel.buffer, orderAt, rows);
  const random = seededRandom(problem.seed);
  let active = rows;
  let slack = Number.POSITIVE_INFINITY;
  let enough = 0;
  for (let pass = 0; pass < problem.mostPasses; pass++) {
    shuffle(order.subarray(0, active), random);
    active = sweep(call, problem, active, slack);
    slack = call.sweepWorst();
    if (pass === 0) enough = problem.tolerance * call.sweepViolation();
    if (call.sweepViolation() > enough) continue;
    if (active === rows) break;
    // The rows that were set aside must pass too.
    order.set(everyRow);
    active = rows;
    slack = Number.POSITIVE_INFINITY;
  }
  const weights = new Float32Array(kernel.buffer, weightsAt, matrix.columns).slice();
  return { weights, bias: call.linearBias() };
}
