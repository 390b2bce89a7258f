import { entryOf } from "../collections.js";
import { StarsiftError } from "../errors.js";
import { seededRandom, shuffle } from "../random.js";
import { checkSetting, type Range } from "./checks.js";

export const DEFAULT_FOLDS = 5;
export const FOLDS: Range = { least: 2, most: 100, whole: true };

/** Row numbers, ascending. */
export interface Fold {
  train: number[];
  test: number[];
}

function rowsByValue(values: ArrayLike<unknown>): number[][] {
  const groups = new Map<unknown, number[]>();
  for (let row = 0; row < values.length; row++) entryOf(groups, values[row], () => []).push(row);
  return [...groups.values()];
}

/** Deals bundles of rows to the folds in turn. */
function deal(bundles: number[][], rows: number, count: number): Fold[] {
  checkSetting("folds", count, FOLDS);
  if (bundles.length < count) {
    throw new StarsiftError(
      "TOO_FEW_ROWS",
      `${count} folds need ${count} examples or more; there are ${bundles.length}.`,
    );
  }
  const foldOf = new Uint8Array(rows);
  for (const [place, bundle] of bundles.entries()) for (const row of bundle) foldOf[row] = place % count;
  const all = Array.from(foldOf.keys());
  return Array.from({ length: count }, (_, fold) => ({
    train: all.filter((row) => foldOf[row] !== fold),
    test: all.filter((row) => foldOf[row] === fold),
  }));
}

/** Random folds that share each label out evenly. With one label for all rows, these are plain folds. */
export function stratifiedFolds(labels: ArrayLike<unknown>, count: number, seed: number): Fold[] {
  const random = seededRandom(seed);
  const bundles = rowsByValue(labels).flatMap((rows) => shuffle(rows, random).map((row) => [row]));
  return deal(bundles, labels.length, count);
}

/** Random folds that keep the rows of a group, such as the sentences of a review, together. */
export function groupedFolds(groups: ArrayLike<unknown>, count: number, seed: number): Fold[] {
  return deal(shuffle(rowsByValue(groups), seededRandom(seed)), groups.length, count);
}
