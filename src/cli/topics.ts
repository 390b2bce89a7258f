import { join } from "node:path";
import { type Command, InvalidArgumentError, Option } from "commander";
import { DOMAINS } from "../domains/domain.js";
import { LANGUAGES } from "../languages/language.js";
import { TOPIC_FILES } from "../output/result-files.js";
import { MOST_THREADS } from "../pipeline/options.js";
import type { TopicOptions } from "../topics/fit-topics.js";
import { TOPIC_METHODS } from "../topics/settings.js";
import type { TopicSummary } from "../topics/topic-model.js";
import { wholeNumber } from "./flags.js";
import { addInputFlags, type InputFlags, inputOptions } from "./input-flags.js";
import { interruptSignal, oneLine, textTable } from "./terminal.js";

type Flags = TopicOptions & InputFlags & { out: string; model?: string; saveModel?: string; quiet?: boolean };

const WORDS_SHOWN = 8;

const EXAMPLES = `
Examples:
  starsift topics reviews.csv --topics 12
  starsift topics reviews.csv --aspects aspects.json --method stm --save-model hotel.starsift
  starsift topics new-reviews.csv --model hotel.starsift`;

/** The library checks their ranges. */
const NUMBER_FLAGS = {
  "Model:": {
    "--topics": "how many (local ones in mg-lda); otherwise 10, or one for each aspect and a background",
    "--global-topics": "mg-lda: topics of whole reviews; otherwise 15",
    "--window": "mg-lda: sentences in a window; otherwise 3",
  },
  "Sampling:": {
    "--iterations": "sweeps in each chain; otherwise 1000",
    "--burn-in": "sweeps before the first sample; otherwise half",
    "--lag": "sweeps between samples; otherwise 10",
    "--chains": "otherwise 4",
    "--seed": "for the random draws; otherwise 1",
  },
  "Priors:": {
    "--alpha": "on topic proportions; otherwise 0.1, or 0.5 in stm",
    "--beta": "on each topic's words; otherwise 0.1",
    "--pseudo-count": "the weight of each seed word; otherwise it follows the corpus's size",
    "--background": "the weight of word frequencies in the background topic; otherwise 2",
    "--alpha-global": "mg-lda: on global topics; otherwise 0.1",
    "--alpha-mix": "mg-lda: on the choice of global or local; otherwise 0.1",
    "--gamma": "mg-lda: on the choice of window; otherwise 0.1",
    "--discount": "stm: a; otherwise 0.1",
    "--concentration": "stm: b; otherwise 1",
  },
};

function parseNumber(value: string): number {
  if (value.trim() !== "" && Number.isFinite(Number(value))) return Number(value);
  throw new InvalidArgumentError("Give a number.");
}

function topicTable({ topics, tokens, logLikelihood }: TopicSummary): string {
  const rows = topics.map(({ name, kind, share, coherence }) => [
    kind === "global" ? `${name} (global)` : name,
    `${Math.round(100 * share)}%`,
    coherence.toFixed(2),
  ]);
  const words = topics.map(({ words }) => words.slice(0, WORDS_SHOWN).map(({ word }) => oneLine(word)));
  const lines = textTable([["Topic", "Share", "Coherence"], ...rows]).split("\n");
  const table = lines.map((line, row) => `${line}  ${row === 0 ? "Words" : words[row - 1].join(", ")}`);
  return [
    "",
    ...table,
    "",
    `${tokens.toLocaleString("en")} tokens, log-likelihood ${logLikelihood.toFixed(3)} each.`,
  ].join("\n");
}

async function run(paths: string[], flags: Flags): Promise<void> {
  const signal = interruptSignal("Interrupted. Earlier results are as they were.");
  const [files, { loadTopicModel }, { progressDisplay }] = await Promise.all([
    import("../topics/write-topics.js"),
    import("../topics/topic-model.js"),
    import("./progress-bar.js"),
  ]);
  const display = flags.quiet ? undefined : await progressDisplay();
  const options = { ...flags, ...inputOptions(flags), signal, onProgress: display?.show, onNote: display?.note };
  const print = (text: string): unknown => flags.quiet || console.log(text);
  if (flags.model) {
    const count = await files
      .writeLabels(loadTopicModel(flags.model), paths, flags.out, options)
      .finally(display?.stop);
    print(`Wrote ${join(flags.out, TOPIC_FILES.labels)}. Reviews: ${count.toLocaleString("en")}.`);
    return;
  }
  const { summary } = await files.writeTopics(paths, flags.out, options).finally(display?.stop);
  print(`${topicTable(summary)} Wrote ${join(flags.out, TOPIC_FILES.topics)}`);
  if (!summary.topics.some(({ kind }) => kind === "seeded")) {
    print(`Edit a copy of ${join(flags.out, TOPIC_FILES.aspects)}, and give it to starsift analyze --aspects.`);
  }
}

export function addTopicsCommand(program: Command): void {
  const fitting = [
    new Option("--method <name>", `otherwise ${TOPIC_METHODS[0]}`).choices(TOPIC_METHODS),
    new Option("--aspects <file>", 'seed a topic for each aspect: {"battery": ["battery", "charge"]}'),
    new Option("--domain <name>", "seed a topic for each of a domain's aspects").choices(DOMAINS),
    new Option("--language <code>", "the reviews to model; otherwise the language of most").choices(LANGUAGES),
    new Option("--save-model <file>", "save the fitted model"),
  ].map((option) => option.helpGroup("Model:"));
  for (const [group, flags] of Object.entries(NUMBER_FLAGS)) {
    for (const [flag, help] of Object.entries(flags)) {
      fitting.push(new Option(`${flag} <n>`, help).argParser(parseNumber).helpGroup(group));
    }
  }
  const settled = fitting.map((option) => option.attributeName());
  const command = program
    .command("topics")
    .description("find what reviews talk about with a topic model, or label reviews with a saved one")
    .argument("<path...>", "files or folders of reviews, or - for standard input")
    .option("-o, --out <folder>", "where the results go", "starsift-out")
    .addOption(new Option("--model <file>", "label each sentence with a saved model").conflicts(settled))
    .option("--threads <n>", "otherwise one for each core; never changes the results", wholeNumber(1, MOST_THREADS))
    .option("-q, --quiet", "print nothing but errors");
  for (const option of fitting) command.addOption(option);
  addInputFlags(command).addHelpText("after", EXAMPLES).action(run);
}
