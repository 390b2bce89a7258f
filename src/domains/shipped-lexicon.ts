import { readFileSync } from "node:fs";
import type { Language } from "../languages/language.js";
import { packageFile } from "../package-files.js";
import { ASPECT_LABELS } from "./aspect-labels.js";
import type { DomainName } from "./domain.js";
import type { LexiconEntry } from "./lexicon-entry.js";
import { lexiconRows, tableRows } from "./lexicon-table.js";

const loaded = new Map<string, LexiconEntry[]>();

/** The entries of one file in `lexicons/`. `common` holds the opinion words of every domain. */
export function lexiconFile(name: DomainName | "common", language: Language): readonly LexiconEntry[] {
  const path = `lexicons/${language}/${name}.csv`;
  let entries = loaded.get(path);
  if (!entries) {
    const aspects = name === "common" ? ["general"] : Object.keys(ASPECT_LABELS[name]);
    entries = lexiconRows(tableRows(readFileSync(packageFile(path), "utf8"), path), path, aspects);
    loaded.set(path, entries);
  }
  return entries;
}

/** A domain's whole lexicon. Where two entries fit a word, the earlier counts. */
export function shippedLexicon(domain: DomainName, language: Language): LexiconEntry[] {
  return [...lexiconFile(domain, language), ...lexiconFile("common", language)];
}
