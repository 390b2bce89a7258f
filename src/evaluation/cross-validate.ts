import { DEFAULT_FOLDS, groupedFolds } from "../learners/folds.js";
import { pause } from "../pipeline/interruptible.js";
import { DEFAULT_SEED } from "../pipeline/options.js";
import type { EvaluateOptions } from "./options.js";

/** With fewer groups for each fold than this, the folds would be too uneven, and groups are split. */
const GROUPS_PER_FOLD = 2;

/**
 * An answer for each item, from a model that did not learn from it. Items of one group, such as the sentences of a
 * review, stay in one fold; null is no group.
 */
export async function crossValidate<Item, Answer>(
  items: Item[],
  groupOf: (item: Item) => string | null,
  { folds = DEFAULT_FOLDS, seed = DEFAULT_SEED, signal }: Pick<EvaluateOptions, "folds" | "seed" | "signal">,
  answer: (training: Item[], tested: Item[]) => Answer[] | Promise<Answer[]>,
): Promise<Answer[]> {
  const groups = items.map((item, place) => groupOf(item) ?? place);
  const canGroup = new Set(groups).size >= GROUPS_PER_FOLD * folds;
  const answers = new Array<Answer>(items.length);
  for (const { train, test } of groupedFolds(canGroup ? groups : [...items.keys()], folds, seed)) {
    await pause(signal);
    const [training, tested] = [train, test].map((rows) => rows.map((row) => items[row]));
    for (const [place, own] of (await answer(training, tested)).entries()) answers[test[place]] = own;
  }
  return answers;
}
