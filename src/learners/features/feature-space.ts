import { rowCount, type SparseMatrix } from "../sparse.js";
import type { TermCounts } from "./term-counts.js";

/**
 * - `tfidf`: (1 + ln count) × smoothed inverse document frequency, in rows of unit length
 * - `bow`: plain counts
 * - `binary`: presence, in rows of unit length
 */
export type Weighting = "tfidf" | "bow" | "binary";

export interface FeatureOptions {
  weighting: Weighting;
  /** Terms in fewer documents are left out. Default 1. */
  fewestDocuments?: number;
  /** Only this many terms are kept: those in the most documents. Default all. */
  mostTerms?: number;
}

/** The terms that a model knows, in the order of its columns. */
export interface FeatureSpace {
  weighting: Weighting;
  /** Ascending. */
  keys: Int32Array;
  /** The inverse document frequency of each term for `tfidf`, and otherwise 1. */
  scales: Float32Array;
}

function placeOf(sorted: Int32Array, key: number): number {
  let low = 0;
  let high = sorted.length;
  while (low < high) {
    const middle = (low + high) >> 1;
    if (sorted[middle] < key) low = middle + 1;
    else high = middle;
  }
  return low < sorted.length && sorted[low] === key ? low : -1;
}

/** Chooses terms and their weights. Give it training rows only. */
export function fitFeatures(counts: TermCounts, options: FeatureOptions): FeatureSpace {
  const { weighting, fewestDocuments = 1, mostTerms = Number.POSITIVE_INFINITY } = options;
  const { columns, indices, keys } = counts;
  const documents = new Int32Array(columns);
  for (let entry = 0; entry < indices.length; entry++) documents[indices[entry]]++;
  const kept: number[] = [];
  for (let column = 0; column < columns; column++) if (documents[column] >= fewestDocuments) kept.push(column);
  if (kept.length > mostTerms) {
    kept.sort((a, b) => documents[b] - documents[a] || keys[a] - keys[b]).length = mostTerms;
  }
  const sorted = new Int32Array(kept.map((column) => keys[column])).sort();
  const scales = new Float32Array(kept.length).fill(1);
  if (weighting === "tfidf") {
    for (const column of kept) {
      scales[placeOf(sorted, keys[column])] = 1 + Math.log((1 + rowCount(counts)) / (1 + documents[column]));
    }
  }
  return { weighting, keys: sorted, scales };
}

/** Turns counts of any documents into rows for a learner. Terms that the space lacks are left out. */
export function applyFeatures({ weighting, keys, scales }: FeatureSpace, counts: TermCounts): SparseMatrix {
  const places = counts.keys.map((key) => placeOf(keys, key));
  const starts = new Int32Array(counts.starts.length);
  const indices = new Int32Array(counts.indices.length);
  const values = new Float32Array(indices.length);
  const isTfidf = weighting === "tfidf";
  const isCount = weighting === "bow";
  let size = 0;
  for (let row = 0; row < starts.length - 1; row++) {
    let squares = 0;
    for (let entry = counts.starts[row], end = counts.starts[row + 1]; entry < end; entry++) {
      const column = places[counts.indices[entry]];
      if (column < 0) continue;
      const count = counts.values[entry];
      const value = scales[column] * (isCount ? count : isTfidf && count > 1 ? 1 + Math.log(count) : 1);
      squares += value * value;
      indices[size] = column;
      values[size++] = value;
    }
    const length = isCount ? 1 : Math.sqrt(squares);
    for (let entry = starts[row]; entry < size; entry++) values[entry] /= length;
    starts[row + 1] = size;
  }
  return { columns: keys.length, starts, indices: indices.subarray(0, size), values: values.subarray(0, size) };
}
