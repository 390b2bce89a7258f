import { StarsiftError } from "../errors.js";
import { optionError } from "../option-checks.js";
import { rowCount, type SparseMatrix } from "./sparse.js";

/** Refuses rows and targets that no learner could fit. */
export function checkExamples(matrix: SparseMatrix, targets: ArrayLike<number>): void {
  const rows = rowCount(matrix);
  if (rows === 0) throw new StarsiftError("TOO_FEW_ROWS", "There are no rows to learn from.");
  if (targets.length !== rows || !Array.from(targets).every(Number.isFinite)) {
    throw new StarsiftError("LABELS_MISSING", `Each of the ${rows} rows needs one finite number as its target.`);
  }
}

export interface Range {
  least: number;
  most: number;
  whole?: boolean;
}

export function checkSetting(name: string, value: number, { least, most, whole }: Range): void {
  if (typeof value === "number" && value >= least && value <= most && (!whole || Number.isInteger(value))) return;
  const wanted = `${whole ? "a whole number" : "a number"} from ${least} to ${most}`;
  throw optionError(`${name} must be ${wanted}, not ${value}.`);
}

export const COST: Range = { least: 1e-6, most: 1e6 };
