import fc from "fast-check";
import { seededRandom } from "../../random.js";
import { fromDense } from "../sparse.js";

export const QUICK = { seed: 7, numRuns: 15 };

/** Small tables with many zeros, negative values and empty rows. */
export const tables = fc.integer({ min: 1, max: 9 }).chain((width) =>
  fc.array(fc.array(fc.constantFrom(0, 0, 0, 1, 2, -1, 0.5), { minLength: width, maxLength: width }), {
    minLength: 4,
    maxLength: 20,
  }),
);

/** Sparse rows of counts, labelled by `rule`. */
export function problem(rows: number, seed: number, rule: (cells: number[], draw: number) => number, columns = 12) {
  const random = seededRandom(seed);
  const cells = Array.from({ length: rows }, () =>
    Array.from({ length: columns }, () => (random() < 0.6 ? 0 : Math.ceil(3 * random()))),
  );
  return { cells, matrix: fromDense(cells), labels: cells.map((row) => rule(row, random())) };
}
