import { rowCount, type SparseMatrix } from "../sparse.js";
import { sideOf } from "./tree-ensemble.js";

/** A matrix by columns, cut into quantile bins from the largest magnitude down. Zeros are in no bin. */
export interface Bins {
  /** Only sides that hold values become columns here. */
  sides: number[];
  /** Column `c` has the bins from `columnBins[c]` up to `columnBins[c + 1]`, and bins have rows in the same way. */
  columnBins: Int32Array;
  binRows: Int32Array;
  rows: Int32Array;
  columnOfBin: number[];
  /** The rows of a bin, and of its column's earlier bins, have magnitudes above its threshold. */
  thresholds: number[];
}

const MOST_BINS = 32;
/** A bin holds at least this share of all rows: finer thresholds on a rare word would only fit noise. */
const SMALLEST_SHARE = 0.005;

export function binColumns(matrix: SparseMatrix): Bins {
  const { starts, indices, values } = matrix;
  const ends = new Int32Array(2 * matrix.columns + 1);
  for (let entry = 0; entry < indices.length; entry++) ends[sideOf(indices[entry], values[entry]) + 1]++;
  for (let side = 1; side < ends.length; side++) ends[side] += ends[side - 1];

  // A float that is not negative sorts as its bits do, so (row, magnitude) pairs sort natively as 64-bit integers.
  const pairs = new BigUint64Array(indices.length);
  const pairRows = new Int32Array(pairs.buffer);
  const pairValues = new Float32Array(pairs.buffer);
  for (let row = 0; row < rowCount(matrix); row++) {
    for (let entry = starts[row]; entry < starts[row + 1]; entry++) {
      const place = ends[sideOf(indices[entry], values[entry])]++;
      pairRows[2 * place] = row;
      pairValues[2 * place + 1] = Math.abs(values[entry]);
    }
  }

  const rows = new Int32Array(indices.length);
  const [sides, columnOfBin, thresholds, columnBins, binRows]: number[][] = [[], [], [], [0], [0]];
  for (let side = 0, start = 0; side < 2 * matrix.columns; start = ends[side++]) {
    const end = ends[side];
    if (end === start) continue;
    const fewest = Math.max((end - start) / MOST_BINS, SMALLEST_SHARE * rowCount(matrix));
    if (end - start > fewest) pairs.subarray(start, end).sort().reverse();
    for (let place = start; place < end; place++) {
      rows[place] = pairRows[2 * place];
      const isLast = place + 1 === end;
      const value = pairValues[2 * place + 1];
      const next = isLast ? 0 : pairValues[2 * place + 3];
      if (!isLast && (next === value || place + 1 - binRows[binRows.length - 1] < fewest)) continue;
      binRows.push(place + 1);
      thresholds.push(isLast ? 0 : (value + next) / 2);
      columnOfBin.push(sides.length);
    }
    sides.push(side);
    columnBins.push(thresholds.length);
  }
  return {
    sides,
    columnBins: Int32Array.from(columnBins),
    binRows: Int32Array.from(binRows),
    rows,
    columnOfBin,
    thresholds,
  };
}
