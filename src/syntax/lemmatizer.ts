import type { Language } from "../languages/language.js";
import type { StoredModel } from "../models/model-file.js";
import { indexOfLargest } from "../statistics.js";
import {
  type LemmaCounts,
  type LemmaKnowledge,
  lemmaCandidates,
  scoreOf,
  type TaggedForm,
} from "./lemma-candidates.js";

/** Longer than any real word. */
export const LONGEST_INFLECTED = 48;

export interface LemmaFields {
  language: Language;
  repairs: [string, string[]][];
  openings: string[];
  /** Lemmas with the same counts, between spaces. */
  dictionary: [LemmaCounts, string][];
  /** By `UPOS form`: irregular words, and any other that the ranking gets wrong in training. */
  exceptions: [string, string][];
}

export type LemmaModel = StoredModel<LemmaFields, { weights: Int8Array }>;

/** Lower case with one spelling of each letter and of the apostrophe, and Turkish `I` as `ı`. */
export function lowerCase(form: string, language: Language): string {
  if (/^[a-z]*$/.test(form)) return form;
  const composed = form.normalize().replace(/[’‘`´]/g, "'");
  return (language === "tr" ? composed.replaceAll("I", "ı") : composed).toLowerCase().replaceAll("i\u0307", "i");
}

/** Finds a tagged word's lemma, in lower case, by ranking every way of cutting its ending off. */
export function createLemmatizer({ fields, arrays }: LemmaModel): (word: TaggedForm) => string {
  const exceptions = new Map(fields.exceptions);
  const dictionary = new Map<string, LemmaCounts>();
  for (const [counts, lemmas] of fields.dictionary)
    for (const lemma of lemmas.split(" ")) dictionary.set(lemma, counts);
  const knowledge: LemmaKnowledge = {
    language: fields.language,
    repairs: new Map(fields.repairs),
    openings: new Set(fields.openings),
    countsOf: (lemma) => dictionary.get(lemma),
  };
  return (word) => {
    const exception = exceptions.get(`${word.upos} ${word.form}`);
    if (exception || word.form.length > LONGEST_INFLECTED || !/[\p{L}.]$/u.test(word.form))
      return exception ?? word.form;
    const candidates = lemmaCandidates(word, knowledge);
    const scores = candidates.map((candidate) => scoreOf(candidate, arrays.weights));
    return candidates[indexOfLargest(scores)].lemma;
  };
}
