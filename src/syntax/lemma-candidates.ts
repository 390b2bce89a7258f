/** The lemmas that a word might have, and the evidence for each. The lemmatiser and its trainer share this. */
import type { Language } from "../languages/language.js";
import { wordKey } from "../network/word-key.js";
import { loadWordTable } from "../network/word-table.js";
import { hashText, mixBits } from "../random.js";

export const LEMMA_BUCKETS = 2 ** 16;

/** How many distinct forms a lemma had: in the shipped convention, in other corpora, and as a verb. */
export type LemmaCounts = [shipped: number, other: number, verbal: number];

export interface TaggedForm {
  /** In lower case. */
  form: string;
  upos: string;
  features: string;
}

export interface LemmaKnowledge {
  language: Language;
  /** What a stem may get back, by the first two letters of the ending that was cut: `ğı` → `k`, `ie` → `y`. */
  repairs: ReadonlyMap<string, string[]>;
  countsOf(lemma: string): LemmaCounts | undefined;
}

export interface Candidate {
  lemma: string;
  /** Indexes into the weights. */
  evidence: number[];
}

/** Endings that show a true noun stem, and a true verb stem, when the word table holds the stem with one. */
const PROBES: Record<Language, string[][]> = {
  en: [["s"], ["ed", "d"], ["ing"]],
  tr: [
    ["lar", "ler"],
    ["mak", "mek"],
    ["da", "de", "ta", "te"],
  ],
};
const LONGEST_ENDING: Record<Language, number> = { en: 4, tr: 30 };
const NEVER_SEEN: LemmaCounts = [0, 0, 0];

/** Merges the sounds that Turkish harmony alternates, one letter for one. */
function archetype(form: string): string {
  return form.replace(/[ıuü]/g, "i").replaceAll("a", "e");
}

export function lemmaCandidates({ form, upos, features }: TaggedForm, knowledge: LemmaKnowledge): Candidate[] {
  const { language, repairs, countsOf } = knowledge;
  const table = loadWordTable();
  const shape = language === "tr" ? archetype(form) : form;
  const tag = hashText(upos);
  const fullTag = hashText(features, tag);
  const apostrophe = form.search(/['’]/);
  const candidates: Candidate[] = [];
  const shortest = Math.max(1, form.length - LONGEST_ENDING[language]);
  for (let cut = form.length; cut >= shortest; cut--) {
    const ending = shape.slice(cut);
    for (const repair of ["", ...(repairs.get(form.slice(cut, cut + 2)) ?? [])]) {
      const lemma = form.slice(0, cut) + repair;
      const [shipped, other, verbal] = countsOf(lemma) ?? NEVER_SEEN;
      const key = wordKey(lemma);
      let attested = table.has(key, language) ? 1 : 0;
      for (const endings of PROBES[language]) {
        attested = 2 * attested + (endings.some((probe) => table.has(key + probe, language)) ? 1 : 0);
      }
      const known = Math.min(shipped, 3) + 4 * Math.min(other, 2) + 12 * Math.min(verbal, 1);
      const kind = Math.min(shipped + other, 1) + 2 * Math.min(verbal, 1) + 4 * (attested & 0b1010);
      const edit = hashText(repair);
      const whole = hashText(ending, edit);
      const [one, two, three, four] = [1, 2, 3, 4].map((length) => hashText(ending.slice(0, length), edit));
      const [last, lastTwo, lastThree] = [1, 2, 3].map((length) =>
        hashText(shape.slice(Math.max(0, cut - length), cut)),
      );
      const isWhole = cut === form.length ? 1 : 0;
      const pairs = [
        [whole, 0],
        [whole, tag],
        [whole, fullTag],
        [whole, last],
        [whole, lastTwo],
        [two, tag],
        [two, last],
        [two, kind],
        [three, tag],
        [three, kind],
        [four, last],
        [one, lastTwo],
        [edit + isWhole, lastThree],
        [edit + isWhole, lastTwo + tag],
        [known, isWhole],
        [known, tag + isWhole],
        [known, Math.min(lemma.length, 7)],
        [attested, isWhole],
        [attested, tag + isWhole],
        [attested + 16 * Math.min(shipped + other, 1), Math.min(lemma.length, 7)],
        [ending.length, fullTag],
        [lemma.length, tag],
        [apostrophe < 0 ? 2 : Math.sign(cut - apostrophe), 0],
        [hashText(lemma), 0],
      ];
      const evidence = pairs.map(([a, b], template) => mixBits(mixBits(a + template * 0x9e3779b9) ^ b) % LEMMA_BUCKETS);
      candidates.push({ lemma, evidence });
    }
  }
  return candidates;
}

export function scoreOf({ evidence }: Candidate, weights: ArrayLike<number>): number {
  let score = 0;
  for (const index of evidence) score += weights[index];
  return score;
}
