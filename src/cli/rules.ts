import { type Command, Option } from "commander";
import { DOMAINS } from "../domains/domain.js";
import { LANGUAGES } from "../languages/language.js";
import type { RulesOptions } from "../opinions/rules/apply-rules.js";

const NOTES = `
Prints one line of JSON for each sentence: its opinions, the lexicon rows behind them, and the counts for each aspect.
For plain reviews, use \`starsift analyze --method rules\`.`;

export function addRulesCommand(program: Command): void {
  program
    .command("rules")
    .description("apply the lexicon rules to dependency trees from any parser")
    .argument("<file>", "a CoNLL-U file, or - for standard input")
    .addOption(new Option("--domain <name>", "what is reviewed (default: from the text)").choices(DOMAINS))
    .addOption(new Option("--language <code>", "the trees' language (default: from the text)").choices(LANGUAGES))
    .option("--aspects <file>", "your own aspects and their seed words, as JSON")
    .option("--lexicon <file>", "more words for the lexicon, as CSV, TSV or xlsx")
    .option("--replace-lexicon", "use only the words of --lexicon")
    .addHelpText("after", NOTES)
    .action(async (file: string, options: RulesOptions) => {
      const { readTextFile } = await import("../input/rows.js");
      const { readConllu } = await import("../syntax/read-conllu.js");
      const { applyRules } = await import("../opinions/rules/apply-rules.js");
      const parsed = readConllu(await readTextFile(file), file === "-" ? "standard input" : file);
      for (const sentence of await applyRules(parsed, options)) process.stdout.write(`${JSON.stringify(sentence)}\n`);
    });
}
