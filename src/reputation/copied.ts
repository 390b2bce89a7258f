import { entryOf } from "../collections.js";
import { mixBits } from "../random.js";
import { type Discount, type Discounts, LEAST_TRUST } from "./discount.js";
import { type Fingerprints, HASHES } from "./fingerprints.js";
import type { Ratings } from "./rating-table.js";

/** The share of their word pairs that two texts must have in common. One changed word in ten leaves about two thirds. */
const ALIKE = 0.5;

/** Joins alike sketches. Only those that agree in two neighbouring values are compared, so the time stays linear. */
function clusters(fingerprints: Fingerprints): number[][] {
  const { values, rows } = fingerprints;
  const parents = Int32Array.from(rows.keys());
  const rootOf = (sketch: number): number => {
    let root = sketch;
    while (parents[root] !== root) root = parents[root] = parents[parents[root]];
    return root;
  };
  const bands = new Uint32Array(values.buffer);
  const latest = new Int32Array(2 ** Math.ceil(Math.log2(4 * rows.length + 1)));
  for (let band = 0; band < HASHES / 2; band++) {
    latest.fill(-1);
    for (let sketch = 0; sketch < rows.length; sketch++) {
      const key = bands[(sketch * HASHES) / 2 + band];
      let slot = mixBits(key) & (latest.length - 1);
      while (latest[slot] >= 0 && bands[(latest[slot] * HASHES) / 2 + band] !== key) slot = (slot + 1) % latest.length;
      const other = latest[slot];
      if (other >= 0 && fingerprints.similarity(sketch, other) >= ALIKE) parents[rootOf(sketch)] = rootOf(other);
      latest[slot] = sketch;
    }
  }
  const members = new Map<number, number[]>();
  for (let sketch = 0; sketch < rows.length; sketch++) {
    const root = rootOf(sketch);
    if (root !== sketch) entryOf(members, root, () => [rows[root]]).push(rows[sketch]);
  }
  return [...members.values()];
}

/** The original of a text, where the dates show one, is left alone. Its copies share at most one review's weight. */
export function copiedText({ fingerprints, day }: Ratings): Discounts {
  if (!fingerprints.sawText) return null;
  const discounts = new Map<number, Discount>();
  for (const rows of clusters(fingerprints)) {
    const firstDay = rows.reduce((first, row) => Math.min(first, day[row]), Infinity);
    const later = rows.filter((row) => day[row] !== firstDay);
    const copies = later.length === rows.length - 1 ? later : rows;
    const others = rows.length === 2 ? "one other review" : `${rows.length - 1} other reviews`;
    const discount = {
      trust: Math.max(LEAST_TRUST, (copies === rows ? 1 : 0.5) / copies.length),
      text: `Its text is the same, or nearly the same, as that of ${others}.`,
    };
    for (const row of copies) discounts.set(row, discount);
  }
  return discounts;
}
