import { dotRow, rowCount, type SparseMatrix } from "../sparse.js";

export interface LinearModel {
  /** One for each column. */
  weights: Float32Array;
  bias: number;
}

/** The model's value for each row: a rating for SVR, a margin for a classifier. */
export function scoreLinear({ weights, bias }: LinearModel, matrix: SparseMatrix): Float64Array {
  return new Float64Array(rowCount(matrix)).map((_, row) => bias + dotRow(matrix, row, weights));
}
