import type { Aspect, AspectSet } from "../../domains/domain.js";
import type { LexiconEntry } from "../../domains/lexicon-entry.js";
import { readLexicon } from "../../domains/read-lexicon.js";
import { shippedLexicon } from "../../domains/shipped-lexicon.js";
import { termWords } from "../../domains/term-words.js";
import { type Language, perLanguage } from "../../languages/language.js";
import type { FitContext } from "../method.js";
import { Lexicon } from "./lexicon.js";

/** The lexicons of one analysis as plain JSON, to be kept in a stored model. */
export interface LexiconData {
  aspects: string[];
  entries: Record<Language, LexiconEntry[]>;
}

function keyOf(term: string): string {
  return termWords(term).join(" ");
}

/** A user's seeds as entries. A seed that the lexicon knows as a judgement ("dirty") goes on judging. */
function seedEntries({ aspects }: AspectSet, language: Language, known: LexiconEntry[]): LexiconEntry[] {
  const meanings = known.filter(({ role }) => role !== "contextual" && role !== "unrelated");
  const byKey = new Map(meanings.toReversed().map((entry) => [keyOf(entry.term), entry]));
  return aspects.flatMap(({ name, seeds }) =>
    seeds[language].map((term): LexiconEntry => {
      const usual = byKey.get(keyOf(term));
      const entry = { term: usual?.term ?? term, aspect: name, seed: true, source: `a seed of ${name}` };
      if (!usual || usual.role === "target") return { ...entry, polarity: "neutral", role: "target" };
      return { ...entry, polarity: usual.polarity, role: "decisive" };
    }),
  );
}

/** Gathers the user's lexicon file, the user's seeds and the domain's lexicon, in that order of weight. */
export async function lexiconData(aspectSet: AspectSet, file?: FitContext["lexicon"]): Promise<LexiconData> {
  const aspects = aspectSet.aspects.map(({ name }) => name);
  const rows = file ? await readLexicon(file.path, aspectSet) : [];
  const entries = perLanguage((language) => {
    const own = rows.filter((row) => (row.language ?? language) === language);
    const overridden = new Set(own.filter(({ role }) => role !== "contextual").map(({ term }) => keyOf(term)));
    const shipped = file?.replace ? [] : shippedLexicon(aspectSet.domain, language);
    const kept = shipped.filter(({ term }) => overridden.size === 0 || !overridden.has(keyOf(term)));
    if (!aspectSet.custom) return [...own, ...kept];
    const unseeded = kept.map((entry) => ({ ...entry, seed: false }));
    return [...own, ...seedEntries(aspectSet, language, [...own, ...kept]), ...unseeded];
  });
  return { aspects, entries };
}

export function openLexicons({ aspects, entries }: LexiconData): Record<Language, Lexicon> {
  return perLanguage((language) => new Lexicon(entries[language], language, new Set(aspects)));
}

/** The aspects with the seeds that the lexicons mark. One for which they mark none keeps the seeds that it had. */
export function seededAspects({ aspects }: AspectSet, { entries }: LexiconData): Aspect[] {
  return aspects.map(({ name, seeds }) => ({
    name,
    seeds: perLanguage((language) => {
      const marked = entries[language].filter(({ seed, aspect }) => seed && aspect === name).map(({ term }) => term);
      return marked.length > 0 ? [...new Set(marked)] : seeds[language];
    }),
  }));
}
