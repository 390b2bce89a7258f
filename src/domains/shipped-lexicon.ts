import { readFileSync } from "node:fs";
import Papa from "papaparse";
import type { Language } from "../languages/language.js";
import { packageFile } from "../package-files.js";
import { ASPECT_LABELS } from "./aspect-labels.js";
import { type DomainName, GENERAL } from "./domain.js";
import type { LexiconEntry } from "./lexicon-entry.js";
import { lexiconRows, tableRows } from "./lexicon-table.js";

const loaded = new Map<string, LexiconEntry[]>();

/** The entries of one file in `lexicons/`. `common` holds the opinion words of every domain. */
export function lexiconFile(name: DomainName | "common", language: Language): readonly LexiconEntry[] {
  const path = `lexicons/${language}/${name}.csv`;
  let entries = loaded.get(path);
  if (!entries) {
    const aspects = name === "common" ? [GENERAL] : Object.keys(ASPECT_LABELS[name]);
    entries = lexiconRows(tableRows(readFileSync(packageFile(path), "utf8"), path), path, aspects);
    loaded.set(path, entries);
  }
  return entries;
}

/** A domain's whole lexicon. Where two entries fit a word, the earlier counts. */
export function shippedLexicon(domain: DomainName, language: Language): LexiconEntry[] {
  return [...lexiconFile(domain, language), ...lexiconFile("common", language)];
}

/** A domain's lexicon as a user's lexicon file. The byte order mark tells Excel that it is UTF-8. */
export function lexiconCsv(domain: DomainName, languages: readonly Language[]): string {
  const data = languages.flatMap((language) =>
    shippedLexicon(domain, language).map(({ term, aspect, polarity, role, seed }) => [
      term,
      aspect,
      polarity,
      role,
      seed ? "yes" : "",
      language,
    ]),
  );
  return `\ufeff${Papa.unparse({ fields: ["term", "aspect", "polarity", "role", "seed", "language"], data })}\r\n`;
}
