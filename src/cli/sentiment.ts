import { type Command, InvalidArgumentError, Option } from "commander";
import { LANGUAGES } from "../languages/language.js";
import { LEARNER_NAMES } from "../learners/learner-names.js";
import { MOST_THREADS } from "../pipeline/options.js";
import { FEATURE_NAMES, type SentimentCompareOptions, type SentimentOptions } from "../sentiment/options.js";
import type { SentimentModel, SentimentScore } from "../sentiment/sentiment-model.js";
import { wholeNumber } from "./flags.js";
import { addInputFlags, type InputFlags, inputOptions } from "./input-flags.js";
import { printJsonLines, say, textTable } from "./terminal.js";

type LearningFlags = InputFlags &
  Pick<SentimentCompareOptions, "polarityColumn" | "neutral" | "language" | "folds" | "seed" | "threads">;
type TrainFlags = LearningFlags &
  Pick<SentimentOptions, "learner" | "features"> & { set?: Record<string, number>; out: string };
type CompareFlags = LearningFlags & { out?: string; json?: boolean };

const EXAMPLES = `
Examples:
  starsift sentiment train labelled.csv --out hotel.model
  starsift sentiment predict hotel.model new-reviews.csv > polarity.jsonl
  starsift sentiment compare labelled.csv --out best.model`;

function parseSetting(text: string, earlier: Record<string, number> = {}): Record<string, number> {
  const [, name, value] = /^(\w+)=(.+)$/.exec(text) ?? [];
  if (!Number.isFinite(Number(value))) throw new InvalidArgumentError("Give a name and a number, such as trees=100.");
  return { ...earlier, [name]: Number(value) };
}

function addLearningFlags(command: Command): Command {
  command
    .argument("<paths...>", "reviews with a polarity or stars: files, folders, or - for standard input")
    .option("--polarity-column <name>", 'the column of labels, or "none" to learn from stars')
    .option("--neutral", "learn middle ratings as a third class, instead of leaving them out")
    .addOption(new Option("--language <code>", "the reviews' language (default: found from them)").choices(LANGUAGES))
    .option("--folds <n>", "folds of cross-validation (default: 5)", wholeNumber(2, 100))
    .option("--seed <n>", "the seed of every random choice (default: 1)", wholeNumber(0))
    .option(
      "--threads <n>",
      "threads, which do not change the result (default: all cores)",
      wholeNumber(1, MOST_THREADS),
    );
  return addInputFlags(command);
}

function learningOptions(flags: LearningFlags): SentimentCompareOptions {
  const { neutral, language, folds, seed, threads } = flags;
  const polarityColumn = flags.polarityColumn === "none" ? null : flags.polarityColumn;
  return { ...inputOptions(flags), polarityColumn, neutral, language, folds, seed, threads, onNote: say };
}

function settingsText({ settings }: SentimentScore): string {
  return Object.entries(settings)
    .map(([name, value]) => `${name}=${value}`)
    .join(" ");
}

function f1Text({ macroF1, deviation }: SentimentScore): string {
  return `${macroF1.toFixed(3)} ± ${deviation.toFixed(3)}`;
}

/** Fails before the training rather than after it. */
async function checkOut(path: string | undefined): Promise<void> {
  const { checkModelPath } = await import("../models/save-trained.js");
  if (path !== undefined) checkModelPath(path);
}

async function save(model: SentimentModel, path: string): Promise<void> {
  const { info } = model;
  await model.save(path);
  say(
    `Saved ${path}: ${info.learner} on ${info.features} (${settingsText(info)}), cross-validated macro F1 ${f1Text(info)}.`,
  );
}

async function train(paths: string[], flags: TrainFlags): Promise<void> {
  await checkOut(flags.out);
  const { trainSentiment } = await import("../sentiment/train.js");
  const { learner, features, set: settings, out } = flags;
  await save(await trainSentiment(paths, { ...learningOptions(flags), learner, features, settings }), out);
}

async function predict(path: string, paths: string[], flags: InputFlags): Promise<void> {
  const { loadSentimentModel } = await import("../sentiment/sentiment-model.js");
  const { predictSentiment } = await import("../sentiment/predict.js");
  await printJsonLines(predictSentiment(loadSentimentModel(path), paths, { ...inputOptions(flags), onNote: say }));
}

async function compare(paths: string[], flags: CompareFlags): Promise<void> {
  await checkOut(flags.out);
  const { compareSentiment } = await import("../sentiment/train.js");
  const { scores, fitBest } = await compareSentiment(paths, learningOptions(flags));
  const rows = scores.map((score) => [
    score.learner,
    score.features,
    f1Text(score),
    score.accuracy.toFixed(3),
    settingsText(score),
  ]);
  const header = ["learner", "features", "macro F1", "accuracy", "settings"];
  console.log(flags.json ? JSON.stringify(scores, null, 2) : textTable([header, ...rows]));
  if (flags.out) await save(fitBest(), flags.out);
}

export function addSentimentCommand(program: Command): void {
  const sentiment = program
    .command("sentiment")
    .description("train a sentiment classifier on your own reviews, and use it")
    .addHelpText("after", EXAMPLES);
  addLearningFlags(
    sentiment
      .command("train")
      .description("train a model, with settings chosen by cross-validation")
      .requiredOption("--out <model>", "the file to save it in")
      .addOption(new Option("--learner <name>", "the algorithm").choices(LEARNER_NAMES).default("logistic"))
      .addOption(new Option("--features <name>", "TF-IDF or bag of words").choices(FEATURE_NAMES).default("tfidf"))
      .option("--set <name=value>", "fix a setting instead of searching it; repeatable", parseSetting),
  ).action(train);
  addInputFlags(
    sentiment
      .command("predict")
      .description("write a JSON line for each review: id, polarity, probability")
      .argument("<model>", "a model from `sentiment train`")
      .argument("<paths...>", "reviews: files, folders, or - for standard input"),
  ).action(predict);
  addLearningFlags(
    sentiment
      .command("compare")
      .description("cross-validate all five learners on both kinds of features")
      .option("--out <model>", "also train the best pair, and save it in this file")
      .option("--json", "write JSON instead of a table"),
  ).action(compare);
}
