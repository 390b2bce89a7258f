import { type Command, Option } from "commander";
import { LANGUAGES } from "../languages/language.js";
import type { LabellerOptions } from "../prediction/sentence-labeller.js";
import { wholeNumber } from "./flags.js";
import { addFileFlags, addInputFlags, type InputFlags, inputOptions } from "./input-flags.js";
import { printJsonLines, say } from "./terminal.js";

const EXAMPLES = `
Examples:
  starsift labeller train labelled.csv --out aspects.model
  starsift labeller predict aspects.model reviews.csv > sentences.jsonl
  starsift evaluate labelled.csv --method svm            how well it does`;

export function addLabelFlags(command: Command): Command {
  return command
    .option("--aspect-column <name>", "in labelled sentences, the column that names their aspects")
    .option("--polarity-column <name>", "in labelled sentences, the column of polarities");
}

async function train(
  paths: string[],
  flags: LabellerOptions & Pick<InputFlags, "inputFormat"> & { out: string },
): Promise<void> {
  const { checkModelPath } = await import("../models/save-trained.js");
  const { trainLabeller } = await import("../prediction/sentence-labeller.js");
  checkModelPath(flags.out);
  const labeller = await trainLabeller(paths, { ...flags, format: flags.inputFormat });
  await labeller.save(flags.out);
  say(
    `Saved ${flags.out}: an SVM from ${labeller.texts.toLocaleString("en")} texts, for ${labeller.aspects.join(", ")}.`,
  );
}

async function predict(path: string, paths: string[], flags: InputFlags): Promise<void> {
  const { labelReviews, loadLabeller } = await import("../prediction/sentence-labeller.js");
  await printJsonLines(labelReviews(loadLabeller(path), paths, { ...inputOptions(flags), onNote: say }));
}

export function addLabellerCommand(program: Command): void {
  const labeller = program
    .command("labeller")
    .description("train an SVM on sentences that you labelled with aspects, and label others")
    .addHelpText("after", EXAMPLES);
  const training = labeller
    .command("train")
    .description("train a linear SVM for each aspect")
    .argument("<path...>", "labelled sentences: files, folders, or - for standard input")
    .requiredOption("--out <model>", "the file to save it in")
    .addOption(new Option("--language <code>", "otherwise that of most sentences").choices(LANGUAGES))
    .option("--seed <n>", "the seed of every random choice (default: 1)", wholeNumber(0))
    .option("--text-column <name>", "the column of sentences");
  addFileFlags(addLabelFlags(training)).action(train);
  const predicting = labeller
    .command("predict")
    .description("write a JSON line for each review, with the aspects of its sentences")
    .argument("<model>", "a model from `labeller train`")
    .argument("<path...>", "reviews: files, folders, or - for standard input");
  addInputFlags(predicting).action(predict);
}
