/**
 * CatBoost's algorithm, written here: oblivious trees with ordered boosting. Prokhorenkova et al., "CatBoost: unbiased
 * boosting with categorical features", 2018. A split is judged only on rows whose gradients come from a supporting
 * model that has never seen their labels.
 */
import { type Random, seededRandom, shuffle } from "../../random.js";
import type { SparseMatrix } from "../sparse.js";
import { BoostedScores, type BoostingSettings, columnParts } from "./boosted-scores.js";
import { ORDERED_WIDTH, ROOT, TreeBuilder } from "./tree-builder.js";
import type { TreeEnsemble } from "./tree-ensemble.js";

const PERMUTATIONS = 2;
/** Each supporting model learns from this share of a permutation, its body, and is judged on as many rows again. */
const BODY_SHARES = [1 / 16, 1 / 8, 1 / 4, 1 / 2];
const LANES = BODY_SHARES.length;

function supportingModels(signs: Float64Array, random: Random): BoostedScores[] {
  const rows = shuffle(Int32Array.from(signs.keys()), random);
  return BODY_SHARES.map((share) => {
    const bodyAndTail = rows.subarray(0, Math.ceil(2 * share * rows.length));
    return new BoostedScores(signs, bodyAndTail, Math.ceil(share * rows.length));
  });
}

function fillStatistics(statistics: Float32Array, models: BoostedScores[]): void {
  statistics.fill(0);
  for (const [lane, { rows, body, gradients }] of models.entries()) {
    for (let place = 0; place < rows.length; place++) {
      const at = ORDERED_WIDTH * rows[place] + (place < body ? 0 : 2 * LANES) + lane;
      statistics[at] = gradients[place];
      statistics[at + LANES] = 1;
    }
  }
}

export function fitCatBoost(
  matrix: SparseMatrix,
  signs: Float64Array,
  settings: BoostingSettings,
  seed: number,
): TreeEnsemble {
  const { trees, depth, ridge } = settings;
  const builder = new TreeBuilder(matrix, {
    oblivious: true,
    depth,
    parts: columnParts(settings),
    ridge,
    fewestRows: 0,
  });
  const random = seededRandom(seed);
  const permutations = Array.from({ length: PERMUTATIONS }, () => supportingModels(signs, random));
  const scores = new BoostedScores(signs, Int32Array.from(signs.keys()), signs.length);
  for (let tree = 0; tree < trees; tree++) {
    fillStatistics(builder.statistics, permutations[Math.floor(random() * PERMUTATIONS)]);
    builder.leafOf.fill(ROOT);
    const leaves = builder.grow(random);
    for (const model of permutations.flat()) model.addTree(builder.leafOf, leaves, settings);
    const steps = scores.addTree(builder.leafOf, leaves, settings);
    builder.setLeaves((leaf) => steps[leaf]);
  }
  return builder.ensemble(scores.bias);
}
