import type { Language } from "../languages/language.js";
import type { Collection } from "./collector.js";

const THIN_CORPUS = 10_000;
const SEEDS_LISTED = 10;

export function languageName(language: Language): string {
  return new Intl.DisplayNames("en", { type: "language" }).of(language) ?? language;
}

/** What the user should know of a corpus. Of built-in seeds, only an aspect with none in the corpus is news. */
export function corpusNotes(
  { language, aspects, corpus, seeds, frequencies, missing }: Collection,
  ownSeeds: boolean,
): string[] {
  const reviews = `The ${languageName(language)} reviews`;
  const notes: string[] = [];
  const isThin = corpus.words.length < THIN_CORPUS;
  if (isThin) notes.push(`${reviews} give a topic model only ${corpus.words.length} words: its evidence is thin.`);
  for (const [place, aspect] of aspects.entries()) {
    const lacked = missing.filter(({ topic }) => topic === place).map(({ text }) => `"${text}"`);
    const isUnseeded = !seeds.some(({ word, topic }) => topic === place && frequencies[word] > 0);
    if (isUnseeded && (ownSeeds || !isThin)) {
      notes.push(`${reviews} have none of the seeds of ${aspect}, so its topic may be about something else.`);
    }
    if (ownSeeds && lacked.length > 0) {
      const more = lacked.length > SEEDS_LISTED ? ` and ${lacked.length - SEEDS_LISTED} more` : "";
      notes.push(
        `${reviews} lack these seeds of ${aspect}, or have them as stop words: ${lacked.slice(0, SEEDS_LISTED).join(", ")}${more}.`,
      );
    }
  }
  return notes;
}
