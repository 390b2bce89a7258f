import { StarsiftError } from "../errors.js";
import { columnKey } from "../input/columns/names.js";
import { listFiles } from "../input/files.js";
import { pathsIn } from "../input/open.js";
import type { ReviewInput } from "../input/options.js";
import { SURE_LABEL_NAMES } from "../labels/label-columns.js";
import { headerOf, MOST_EXAMPLES, readLabels, tablesIn, tooManyExamples } from "../labels/read-labels.js";
import { checkSetting } from "../learners/checks.js";
import { FOLDS } from "../learners/folds.js";
import { readModel } from "../models/model-file.js";
import { checkChoice, optionError } from "../option-checks.js";
import { checkOptions } from "../pipeline/options.js";
import { refuseOptions } from "../prediction/options.js";
import { readRatedReviews } from "../prediction/rated-reviews.js";
import { RATINGS_KIND, type RatingModelInfo } from "../prediction/rating-model.js";
import { LABELLER_KIND } from "../prediction/sentence-labeller.js";
import { evaluateLabels, type LabelEvaluation } from "./evaluate-labels.js";
import { evaluateStars, type StarEvaluation } from "./evaluate-stars.js";
import { EVALUATED_METHODS, type EvaluatedMethod, type EvaluateOptions, TRUTHS } from "./options.js";

export type Evaluation = LabelEvaluation | StarEvaluation;

type Truth = EvaluateOptions["against"];

const ONLY_AGAINST: Partial<Record<EvaluatedMethod, Truth>> = { svm: "labels", svr: "stars", prank: "stars" };

/** The method that a saved labeller or rating model settles. An analysis checks its own. */
function methodOf({ method, model, indirect, topicModel }: EvaluateOptions): EvaluatedMethod | undefined {
  if (!model) return method ?? (indirect || topicModel ? "svr" : undefined);
  const { kind, fields } = readModel(model, "analysis", LABELLER_KIND, RATINGS_KIND);
  const saved = kind === RATINGS_KIND ? (fields as { info: RatingModelInfo }).info.learner : "svm";
  if (kind === "analysis" ? !ONLY_AGAINST[method ?? "reader"] : (method ?? saved) === saved) {
    return kind === "analysis" ? method : saved;
  }
  throw optionError(`${model} already settles the method: leave out --method or --model.`);
}

/** Refuses options that would have no effect, and says which truth they need, if only one will do. */
function checkCombination(options: EvaluateOptions): Truth {
  const { method = "reader", against } = options;
  const own = ONLY_AGAINST[method];
  if (options.model) refuseOptions(options, ["fit", "folds", "background"], "has no use with a saved --model");
  if (own !== "stars" || options.model) {
    refuseOptions(options, ["indirect", "topicModel", "topics", "per"], "is for training --method svr or prank");
  }
  if (own) refuseOptions(options, ["labels", "lexicon"], `has no use with --method ${method}`);
  if (method === "svm" || (own && options.model)) {
    refuseOptions(options, ["aspects", "background"], `has no use with this ${method} model`);
  }
  if (method !== "reader") refuseOptions(options, ["fit"], "is for the reader");
  if (options.labels) refuseOptions(options, ["fit"], "learns from the input's labels: leave it out, or --labels");
  const needed = options.fit || options.aspectColumn || options.polarityColumn ? (own ?? "labels") : own;
  if (needed && against && against !== needed)
    throw optionError(`These options are scored against ${needed}, not ${against}.`);
  return needed ?? against;
}

/** Pipes and iterators can be read only once, so their rows are kept. */
async function rereadable(input: ReviewInput, options: EvaluateOptions): Promise<ReviewInput> {
  const paths = pathsIn(input);
  if (paths ? (await listFiles(paths, new Set())).every(({ size }) => size !== null) : Array.isArray(input))
    return input;
  const rows: object[] = [];
  for await (const { batches } of tablesIn(input, options)) {
    for await (const batch of batches) {
      for (const { cells } of batch) if (rows.push(Object.fromEntries(cells)) > MOST_EXAMPLES) throw tooManyExamples();
    }
  }
  return rows;
}

async function hasLabelColumn(input: ReviewInput, options: EvaluateOptions): Promise<boolean> {
  for await (const table of tablesIn(input, options)) {
    for await (const rows of table.batches) {
      if (rows.length > 0) return headerOf(table, rows).some((name) => SURE_LABEL_NAMES.includes(columnKey(name)));
    }
  }
  return false;
}

async function againstLabels(input: ReviewInput, options: EvaluateOptions): Promise<LabelEvaluation> {
  const textColumn = [options.columns?.text ?? []].flat()[0];
  return evaluateLabels(await readLabels(input, { ...options, textColumn }), options);
}

/**
 * Scores a method on labelled sentences, or on reviews with aspect stars. Whatever learns from those is cross-validated.
 *
 * @example
 * const result = await evaluate("labelled.csv", { method: "rules", domain: "hotel" });
 * if (result.against === "labels") console.log(result.aspects?.f1);
 */
export async function evaluate(given: ReviewInput, chosen: EvaluateOptions = {}): Promise<Evaluation> {
  checkOptions({ ...chosen, method: undefined });
  checkChoice("method", chosen.method, EVALUATED_METHODS);
  checkChoice("against", chosen.against, TRUTHS);
  if (chosen.folds !== undefined) checkSetting("folds", chosen.folds, FOLDS);
  const options = { ...chosen, method: methodOf(chosen) };
  const against = checkCombination(options);
  const input = against ? given : await rereadable(given, options);
  if (against ? against === "labels" : await hasLabelColumn(input, options)) return againstLabels(input, options);

  const { reviews, notes } = await readRatedReviews(input, options);
  if (reviews.some(({ aspects }) => aspects.size > 0)) {
    for (const note of notes) options.onNote?.(note);
    return evaluateStars(reviews, options);
  }
  const noStars = "No review has both text and aspect stars: name their columns with --aspects-column.";
  if (against) throw new StarsiftError("LABELS_MISSING", noStars);
  return againstLabels(input, options).catch((error) => {
    throw error.code === "LABELS_MISSING" ? new StarsiftError(error.code, `${error.message} ${noStars}`) : error;
  });
}
