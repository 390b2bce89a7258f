import { seededRandom } from "../../random.js";
import type { SparseMatrix } from "../sparse.js";
import { BoostedScores, type BoostingSettings, columnParts } from "./boosted-scores.js";
import { PLAIN_WIDTH, ROOT, TreeBuilder } from "./tree-builder.js";
import type { TreeEnsemble } from "./tree-ensemble.js";

/** Gradient-boosted trees on the logistic loss, with second-order gains and leaf values. */
export function fitBoosting(
  matrix: SparseMatrix,
  signs: Float64Array,
  settings: BoostingSettings,
  seed: number,
): TreeEnsemble {
  const { trees, depth, ridge } = settings;
  const builder = new TreeBuilder(matrix, {
    oblivious: false,
    depth,
    parts: columnParts(settings),
    ridge,
    fewestRows: 1,
  });
  const { statistics, leafOf } = builder;
  const scores = new BoostedScores(signs, Int32Array.from(signs.keys()), signs.length);
  const random = seededRandom(seed);
  for (let tree = 0; tree < trees; tree++) {
    for (let row = 0; row < signs.length; row++) {
      statistics[PLAIN_WIDTH * row] = scores.gradients[row];
      statistics[PLAIN_WIDTH * row + 1] = scores.hessians[row];
      statistics[PLAIN_WIDTH * row + 2] = 1;
    }
    leafOf.fill(ROOT);
    const steps = scores.addTree(leafOf, builder.grow(random), settings);
    builder.setLeaves((leaf) => steps[leaf]);
  }
  return builder.ensemble(scores.bias);
}
