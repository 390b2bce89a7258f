import { entryOf } from "../collections.js";
import { mixBits } from "../random.js";
import { type Fingerprints, HASHES } from "./fingerprints.js";
import { type Discount, LEAST_TRUST, type Signal } from "./signal.js";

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

/** Copies of one text share the weight of one review. */
export const copiedText: Signal = ({ fingerprints }) => {
  if (!fingerprints.sawText) return null;
  const discounts = new Map<number, Discount>();
  for (const rows of clusters(fingerprints)) {
    const others = rows.length === 2 ? "one other review" : `${rows.length - 1} other reviews`;
    const discount = {
      trust: Math.max(LEAST_TRUST, 1 / rows.length),
      text: `Its text is the same, or nearly the same, as that of ${others}.`,
    };
    for (const row of rows) discounts.set(row, discount);
  }
  return discounts;
};
