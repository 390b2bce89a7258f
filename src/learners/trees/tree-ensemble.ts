import { rowCount, type SparseMatrix } from "../sparse.js";

export const LEAF = -1;

/** Trees whose leaves add up to a score. Their nodes lie in three parallel arrays. */
export interface TreeEnsemble {
  roots: Int32Array;
  /** The side (see `sideOf`) that a node tests, or `LEAF`. */
  sides: Int32Array;
  /** A node's threshold, or a leaf's share of the score. */
  numbers: Float32Array;
  /** The near child. The next node is the far one, for magnitudes above the threshold. */
  children: Int32Array;
  bias: number;
}

/** Trees see a column's positive and negative values as two columns of magnitudes, so zero is always the least. */
export function sideOf(column: number, value: number): number {
  return 2 * column + (value < 0 ? 1 : 0);
}

export function scoreTrees(
  { roots, sides, numbers, children, bias }: TreeEnsemble,
  matrix: SparseMatrix,
): Float64Array {
  const { starts, indices, values } = matrix;
  const scores = new Float64Array(rowCount(matrix));
  const magnitudes = new Float32Array(2 * matrix.columns);
  for (let row = 0; row < scores.length; row++) {
    for (let entry = starts[row]; entry < starts[row + 1]; entry++) {
      magnitudes[sideOf(indices[entry], values[entry])] = Math.abs(values[entry]);
    }
    let score = bias;
    for (let tree = 0; tree < roots.length; tree++) {
      let node = roots[tree];
      while (sides[node] !== LEAF) node = children[node] + (magnitudes[sides[node]] > numbers[node] ? 1 : 0);
      score += numbers[node];
    }
    scores[row] = score;
    for (let entry = starts[row]; entry < starts[row + 1]; entry++)
      magnitudes[sideOf(indices[entry], values[entry])] = 0;
  }
  return scores;
}
