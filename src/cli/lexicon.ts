import { type Command, Option } from "commander";
import { DOMAINS, type DomainName } from "../domains/domain.js";
import { LANGUAGES, type Language } from "../languages/language.js";

const NOTES = `
Save it, edit it in a spreadsheet, and use it in place of the built-in one:
  starsift lexicon --domain hotel --language en > words.csv
  starsift analyze reviews.csv --method rules --lexicon words.csv --replace-lexicon`;

export function addLexiconCommand(program: Command): void {
  program
    .command("lexicon")
    .description("print a domain's lexicon as CSV")
    .addOption(new Option("--domain <name>", "whose lexicon to print").choices(DOMAINS).makeOptionMandatory())
    .addOption(new Option("--language <code>", "only this language (default: all)").choices(LANGUAGES))
    .addHelpText("after", NOTES)
    .action(async ({ domain, language }: { domain: DomainName; language?: Language }) => {
      const { lexiconCsv } = await import("../domains/shipped-lexicon.js");
      process.stdout.write(lexiconCsv(domain, language ? [language] : LANGUAGES));
    });
}
