import { once } from "node:events";
import { type Command, Option } from "commander";
import { LANGUAGES } from "../languages/language.js";
import type { ParseFileOptions } from "../syntax/parse-file.js";
import { say } from "./terminal.js";

const NOTES = `
A line break ends a sentence. A file that is already CoNLL-U is checked and written back.

Examples:
  starsift parse reviews.txt > reviews.conllu
  echo "Odalarımızdaki klima çalışmıyordu." | starsift parse -`;

export function addParseCommand(program: Command): void {
  program
    .command("parse")
    .description("write the lemmas, tags and dependency trees of a text as CoNLL-U")
    .argument("<file>", "plain text or CoNLL-U, or - for standard input")
    .addOption(new Option("--language <code>", "the text's language (default: found for each line)").choices(LANGUAGES))
    .option("--encoding <name>", "the file's encoding (default: found from the file)")
    .addHelpText("after", NOTES)
    .action(async (file: string, options: ParseFileOptions) => {
      const { parseFile } = await import("../syntax/parse-file.js");
      for await (const conllu of parseFile(file, { ...options, note: say })) {
        if (!process.stdout.write(conllu)) await once(process.stdout, "drain");
      }
    });
}
