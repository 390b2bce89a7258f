import { seededRandom } from "../../random.js";
import type { SparseMatrix } from "../sparse.js";
import { PLAIN_WIDTH, ROOT, TreeBuilder } from "./tree-builder.js";
import type { TreeEnsemble } from "./tree-ensemble.js";

export type ForestSettings = Record<"trees" | "depth" | "leafRows", number>;

/** Breiman's random forest: bootstrap samples, Gini splits among √columns candidates, and the mean of the leaves. */
export function fitForest(
  matrix: SparseMatrix,
  signs: Float64Array,
  settings: ForestSettings,
  seed: number,
): TreeEnsemble {
  const { trees, depth, leafRows } = settings;
  const builder = new TreeBuilder(matrix, {
    oblivious: false,
    depth,
    parts: Math.sqrt,
    ridge: 0,
    fewestRows: leafRows,
  });
  const { statistics, leafOf, totals } = builder;
  const random = seededRandom(seed);
  for (let tree = 0; tree < trees; tree++) {
    statistics.fill(0);
    leafOf.fill(0);
    for (let draw = 0; draw < signs.length; draw++) {
      const row = Math.floor(random() * signs.length);
      statistics[PLAIN_WIDTH * row] += signs[row];
      statistics[PLAIN_WIDTH * row + 1]++;
      statistics[PLAIN_WIDTH * row + 2] = 1;
      leafOf[row] = ROOT;
    }
    builder.grow(random);
    builder.setLeaves((leaf) => totals[PLAIN_WIDTH * leaf] / totals[PLAIN_WIDTH * leaf + 1] / trees);
  }
  return builder.ensemble(0);
}
