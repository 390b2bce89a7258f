import { type Command, Option } from "commander";
import { EVALUATED_METHODS, type EvaluateOptions, TRUTHS } from "../evaluation/options.js";
import { wholeNumber } from "./flags.js";
import { addInputFlags, type InputFlags, inputOptions } from "./input-flags.js";
import { addLabelFlags } from "./labeller.js";
import { addRatingFlags } from "./rating-flags.js";
import { say, textTable } from "./terminal.js";

type Flags = Omit<EvaluateOptions, "columns"> & InputFlags & { json?: boolean };

const EXAMPLES = `
Examples:
  starsift evaluate labelled.csv                         columns: text, aspect, polarity
  starsift evaluate labelled.csv --fit                   what \`analyze --labels\` would gain
  starsift evaluate labelled.jsonl --method local-lda --background reviews.csv
  starsift evaluate scored.csv --method svr              reviews with stars for each aspect
  starsift evaluate new.csv --model stars.model --json`;

async function run(paths: string[], flags: Flags): Promise<void> {
  const { evaluate } = await import("../evaluation/evaluate.js");
  const { evaluationSections } = await import("../evaluation/evaluation-text.js");
  const evaluation = await evaluate(paths, { ...flags, ...inputOptions(flags), onNote: say });
  const sections = evaluationSections(evaluation).map(({ title, rows }) =>
    rows ? `${title}\n${textTable(rows)}` : title,
  );
  console.log(flags.json ? JSON.stringify(evaluation, null, 2) : sections.join("\n\n"));
}

export function addEvaluateCommand(program: Command): void {
  const command = program
    .command("evaluate")
    .description("score a method on your own labelled sentences or aspect stars")
    .argument("<path...>", "labelled sentences, or reviews with aspect stars: files, folders, or - for standard input")
    .addOption(new Option("--method <name>", "what to score; otherwise reader").choices(EVALUATED_METHODS))
    .option("--model <file>", "score a saved analysis, labeller or rating model")
    .addOption(new Option("--against <truth>", "what the input holds; otherwise worked out").choices(TRUTHS))
    .option("--only <aspects>", "score only these, as in food,service", (list) =>
      list.split(",").map((name) => name.trim()),
    )
    .option("--fit", "fit the reader to the input's labels, under cross-validation")
    .option("--labels <file>", "fit the reader to these other labelled sentences")
    .option("--folds <n>", "folds of cross-validation (default: 5)", wholeNumber(2, 100))
    .option("--lexicon <file>", "extra words for the rules and the topic models")
    .option("--replace-lexicon", "use only the words of --lexicon")
    .option("--json", "write JSON instead of tables");
  addInputFlags(addRatingFlags(addLabelFlags(command)))
    .addHelpText("after", EXAMPLES)
    .action(run);
}
