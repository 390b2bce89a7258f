/** Compressed sparse rows. A row holds each column at most once, in any order. */
export interface SparseMatrix {
  columns: number;
  /** Row `r` is the entries from `starts[r]` up to `starts[r + 1]`. */
  starts: Int32Array;
  indices: Int32Array;
  values: Float32Array;
}

export function rowCount(matrix: SparseMatrix): number {
  return matrix.starts.length - 1;
}

export function fromDense(rows: readonly (readonly number[])[]): SparseMatrix {
  const starts = new Int32Array(rows.length + 1);
  const indices: number[] = [];
  const values: number[] = [];
  let columns = 0;
  for (const [row, cells] of rows.entries()) {
    for (const [column, value] of cells.entries()) {
      if (value === 0) continue;
      indices.push(column);
      values.push(value);
    }
    starts[row + 1] = indices.length;
    columns = Math.max(columns, cells.length);
  }
  return { columns, starts, indices: Int32Array.from(indices), values: Float32Array.from(values) };
}

/** A copy with only `rows`, in that order. Any other fields are kept. */
export function selectRows<Matrix extends SparseMatrix>(matrix: Matrix, rows: readonly number[]): Matrix {
  const starts = new Int32Array(rows.length + 1);
  for (const [place, row] of rows.entries()) {
    starts[place + 1] = starts[place] + matrix.starts[row + 1] - matrix.starts[row];
  }
  const indices = new Int32Array(starts[rows.length]);
  const values = new Float32Array(indices.length);
  for (const [place, row] of rows.entries()) {
    indices.set(matrix.indices.subarray(matrix.starts[row], matrix.starts[row + 1]), starts[place]);
    values.set(matrix.values.subarray(matrix.starts[row], matrix.starts[row + 1]), starts[place]);
  }
  return { ...matrix, starts, indices, values };
}

export function dotRow({ starts, indices, values }: SparseMatrix, row: number, weights: Float32Array): number {
  let sum = 0;
  for (let entry = starts[row], end = starts[row + 1]; entry < end; entry++) {
    sum += weights[indices[entry]] * values[entry];
  }
  return sum;
}

/** The rows of `top`, then those of `bottom`. */
export function stackRows(top: SparseMatrix, bottom: SparseMatrix): SparseMatrix {
  if (rowCount(bottom) === 0) return top;
  const size = top.indices.length;
  const starts = new Int32Array(rowCount(top) + bottom.starts.length);
  const indices = new Int32Array(size + bottom.indices.length);
  const values = new Float32Array(indices.length);
  starts.set(top.starts);
  starts.set(
    bottom.starts.map((start) => start + size),
    rowCount(top),
  );
  indices.set(top.indices);
  indices.set(bottom.indices, size);
  values.set(top.values);
  values.set(bottom.values, size);
  return { columns: top.columns, starts, indices, values };
}
