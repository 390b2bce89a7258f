/** The lemmas that a word might have, and the evidence for each. The lemmatiser and its trainer share this. */
import type { Language } from "../languages/language.js";
import { hashWord, loadWordTable } from "../network/word-table.js";
import { hashText, mixBits } from "../random.js";
import { fold } from "../text/fold.js";
import { rememberWords } from "../text/remember-words.js";

export const LEMMA_BUCKETS = 2 ** 16;

/** How many forms a lemma had: in the shipped convention (up to 3), in other corpora (2), and as a verb (1). */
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
  /** How endings start, as `openingOf` gives it. A word is cut nowhere else. */
  openings: ReadonlySet<string>;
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
const foldRepair = rememberWords(fold);
/** A seed that is a text's hash, less this, goes on hashing that text. */
const HASH_OF_NOTHING = hashText("");
const LAST_BUCKET = LEMMA_BUCKETS - 1;

/** Keeps to 30 bits, which V8 holds without allocating. */
function combine(a: number, b: number): number {
  return mixBits(Math.imul(a, 0x01000193) ^ b) >>> 2;
}

/** Each place in the list hashes apart from the others. */
function add(evidence: number[], a: number, b: number): void {
  evidence.push(combine(combine(a, evidence.length), b) & LAST_BUCKET);
}

/** Merges the vowels that Turkish harmony alternates, one letter for one. */
export function shapeOf(form: string, language: Language): string {
  return language === "tr" ? form.replace(/[ıuü]/g, "i").replaceAll("a", "e") : form;
}

export function openingOf(shape: string, cut: number): string {
  return shape.slice(cut, cut + 3);
}

/** One bit for the stem itself, and one for each group of probes. */
function attestation(key: string, language: Language): number {
  const table = loadWordTable();
  const stem = hashWord(key, language);
  let bits = table.hasHash(stem) ? 1 : 0;
  for (const endings of PROBES[language]) {
    bits *= 2;
    for (const ending of endings) if (table.hasHash(hashText(ending, stem ^ HASH_OF_NOTHING))) bits |= 1;
  }
  return bits;
}

/** The whole word comes first. If nothing can be cut off, it needs no evidence. */
export function lemmaCandidates({ form, upos, features }: TaggedForm, knowledge: LemmaKnowledge): Candidate[] {
  const { language, repairs, openings, countsOf } = knowledge;
  const shape = shapeOf(form, language);
  const cuts = [form.length];
  for (let cut = form.length - 1; cut >= Math.max(1, form.length - LONGEST_ENDING[language]); cut--) {
    if (openings.has(openingOf(shape, cut)) || form[cut] === "'") cuts.push(cut);
  }
  if (cuts.length === 1) return [{ lemma: form, evidence: [] }];

  const folded = fold(form);
  const tag = hashText(upos);
  const fullTag = hashText(features, tag);
  const apostrophe = form.indexOf("'");
  const letter = (index: number): number => (index >= 0 && index < shape.length ? shape.charCodeAt(index) : 0);
  const weigh = (cut: number, repair: string): Candidate => {
    const lemma = form.slice(0, cut) + repair;
    const counts = countsOf(lemma) ?? NEVER_SEEN;
    const known = counts[0] + 4 * counts[1] + 12 * counts[2];
    const stem = folded.length === form.length ? folded.slice(0, cut) : fold(form.slice(0, cut));
    const attested = attestation(repair ? stem + foldRepair(repair) : stem, language);
    const kind = Math.min(known, 1) + 2 * counts[2] + 4 * (attested & 0b1010);
    const isWhole = cut === form.length ? 1 : 0;
    const edit = hashText(repair, isWhole);
    const ending = hashText(shape.slice(cut), edit);
    const one = combine(edit, letter(cut));
    const two = combine(one, letter(cut + 1));
    const three = combine(two, letter(cut + 2));
    const last = letter(cut - 1);
    const lastTwo = combine(last, letter(cut - 2));
    const size = Math.min(lemma.length, 7);

    const evidence: number[] = [];
    add(evidence, ending, 0);
    add(evidence, ending, tag);
    add(evidence, ending, fullTag);
    add(evidence, ending, last);
    add(evidence, ending, lastTwo);
    add(evidence, one, lastTwo);
    add(evidence, two, tag);
    add(evidence, two, last);
    add(evidence, two, kind);
    add(evidence, three, tag);
    add(evidence, three, kind);
    add(evidence, combine(three, letter(cut + 3)), last);
    add(evidence, edit, combine(lastTwo, letter(cut - 3)));
    add(evidence, edit, combine(lastTwo, tag));
    add(evidence, known, isWhole);
    add(evidence, known, combine(tag, isWhole));
    add(evidence, known, size);
    add(evidence, attested, isWhole);
    add(evidence, attested, combine(tag, isWhole));
    add(evidence, attested + 16 * Math.min(known, 1), size);
    add(evidence, form.length - cut, fullTag);
    add(evidence, lemma.length, tag);
    add(evidence, apostrophe < 0 ? 2 : Math.sign(cut - apostrophe), 0);
    add(evidence, hashText(lemma), 0);
    return { lemma, evidence };
  };
  const candidates: Candidate[] = [];
  for (const cut of cuts) {
    candidates.push(weigh(cut, ""));
    for (const repair of repairs.get(form.slice(cut, cut + 2)) ?? []) candidates.push(weigh(cut, repair));
  }
  return candidates;
}

export function scoreOf({ evidence }: Candidate, weights: ArrayLike<number>): number {
  let score = 0;
  for (const index of evidence) score += weights[index];
  return score;
}
