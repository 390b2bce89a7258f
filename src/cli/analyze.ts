import { join } from "node:path";
import { type Command, Option } from "commander";
import { DOMAINS } from "../domains/domain.js";
import { LANGUAGES } from "../languages/language.js";
import { DEFAULT_METHOD, METHODS } from "../opinions/methods.js";
import { type AnalyzeOptions, DEFAULT_SEED, DEFAULT_WAIT_SECONDS, MOST_THREADS } from "../pipeline/options.js";
import type { Summary } from "../records.js";
import { TRUST_METHODS } from "../reputation/trust-method.js";
import { wholeNumber } from "./flags.js";
import { addInputFlags, type InputFlags, inputOptions } from "./input-flags.js";
import { interruptSignal, textTable } from "./terminal.js";

type Flags = AnalyzeOptions & InputFlags & { out: string; quiet?: boolean };

const EXAMPLES = `
Examples:
  starsift analyze reviews.csv
  starsift analyze exports/ --out results --domain hotel
  starsift analyze phones.xlsx --aspects aspects.json --group-by Version
  cat reviews.jsonl | starsift analyze -

Running again into the same folder reads only new or changed reviews, and resumes a run that was stopped.`;

function aspectTable({ overall, scale }: Summary): string[] {
  const rows = Object.entries(overall.aspects).map(([name, { rating, low, high, mentions, positive, negative }]) => [
    name,
    rating.toFixed(1),
    `${low.toFixed(1)} to ${high.toFixed(1)}`,
    mentions.toLocaleString("en"),
    ...[positive, negative].map((count) => (mentions > 0 ? `${Math.round((100 * count) / mentions)}%` : "")),
  ]);
  const header = ["Aspect", `Out of ${scale.max}`, "95% interval", "Reviews", "Praise", "Complain"];
  return rows.length > 0 ? [textTable([header, ...rows]), ""] : [];
}

function closingLines(summary: Summary, out: string): string[] {
  const count = (number: number, one: string, many: string): string =>
    `${number.toLocaleString("en")} ${number === 1 ? one : many}`;
  const size = `${count(summary.reviews, "review", "reviews")} of ${count(summary.entities, "entity", "entities")}`;
  const mean = summary.overall.rating === null ? "" : `, rated ${summary.overall.rating.toFixed(2)} on average`;
  return ["", ...aspectTable(summary), `${size}${mean}. Open ${join(out, "report.html")}`];
}

async function run(paths: string[], flags: Flags): Promise<void> {
  const signal = interruptSignal("Interrupted. Earlier results are as they were; run again to go on from here.");
  const [{ setFlagsFromString }, { analyzeToFolder }, { progressDisplay }] = await Promise.all([
    import("node:v8"),
    import("../pipeline/analyze.js"),
    import("./progress-bar.js"),
  ]);
  // Left to itself, V8 lets the heap grow to several times what is live, which doubles a long run's peak memory.
  setFlagsFromString("--heap-growing-percent=30");
  const display = flags.quiet ? undefined : await progressDisplay();
  const options = { ...flags, ...inputOptions(flags), signal, onProgress: display?.show, onNote: display?.note };
  const summary = await analyzeToFolder(paths, flags.out, options).finally(display?.stop);
  if (!flags.quiet) console.log(closingLines(summary, flags.out).join("\n"));
}

export function addAnalyzeCommand(program: Command): void {
  const command = program
    .command("analyze")
    .alias("analyse")
    .description("find what reviews praise and complain of, and write a report")
    .argument("<path...>", "CSV, TSV, JSON, JSON Lines, xlsx, Parquet or text files, folders, or - for standard input")
    .option("-o, --out <folder>", "where the results go", "starsift-out")
    .addOption(new Option("--domain <name>", "what is reviewed; otherwise worked out").choices(DOMAINS))
    .option("--aspects <file>", 'your own aspects, as JSON: {"battery": ["battery", "charge"]}')
    .option("--labels <file>", "sentences that you labelled with your own aspects, for the reader to learn from")
    .addOption(new Option("--language <code>", "read every review as this language").choices(LANGUAGES))
    .addOption(new Option("--report-language <code>", "otherwise that of most reviews").choices(LANGUAGES))
    .option("-q, --quiet", "print nothing but errors")
    .optionsGroup("Method:")
    .addOption(new Option("--method <name>", `how opinions are found; otherwise ${DEFAULT_METHOD}`).choices(METHODS))
    .option("--lexicon <file>", "extra words for the rules and the topic models, as a spreadsheet")
    .option("--replace-lexicon", "use only the words of --lexicon")
    .addOption(
      new Option("--trust <method>", `how ratings are weighed; otherwise ${TRUST_METHODS[0]}`).choices(TRUST_METHODS),
    )
    .option("--save-model <file>", "save what was fitted to these reviews")
    .option("--model <file>", "use a saved model in place of fitting one")
    .option("--seed <n>", "for the methods that draw at random", wholeNumber(0), DEFAULT_SEED)
    .optionsGroup("Scale:")
    .option("--threads <n>", "otherwise one for each core; never changes the results", wholeNumber(1, MOST_THREADS))
    .option("--redis <url>", "have the `starsift worker`s of this Redis or Valkey server do the reading")
    .option("--redis-wait <seconds>", "how long to go without server or worker", wholeNumber(1), DEFAULT_WAIT_SECONDS);
  addInputFlags(command).addHelpText("after", EXAMPLES).action(run);
}
