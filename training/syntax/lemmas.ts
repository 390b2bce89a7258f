/** Trains each language's lemmatiser: a softmax over the candidates of src/syntax/lemma-candidates.ts. */
import { LANGUAGES, type Language } from "../../src/languages/language.js";
import { writeModel } from "../../src/models/model-file.js";
import { packageFile } from "../../src/package-files.js";
import { seededRandom, shuffle } from "../../src/random.js";
import {
  type Candidate,
  LEMMA_BUCKETS,
  type LemmaCounts,
  type LemmaKnowledge,
  lemmaCandidates,
  openingOf,
  scoreOf,
  shapeOf,
  type TaggedForm,
} from "../../src/syntax/lemma-candidates.js";
import { createLemmatizer, type LemmaFields, LONGEST_INFLECTED, lowerCase } from "../../src/syntax/lemmatizer.js";
import { formatFeatures, type Word } from "../../src/syntax/tree.js";
import { readLines } from "../corpora.js";
import { isShippedKin, readTreebank, TREEBANKS } from "./treebanks.js";

/** Corpora in other conventions, which only say what lemmas there are. */
const LEMMA_SOURCES: Record<Language, string[]> = {
  en: [],
  tr: ["ud-boun", "ud-gb", "ud-pud", "twt-web", "trmor2016"],
};
const FEWEST_FORMS_FOR_REPAIR = { en: 2, tr: 4 };
const MOST_COUNTED: LemmaCounts = [3, 2, 1];
/** The share of words that are also shown under another word's tags, since the network's tags are not always right. */
const MISTAGGED_SHARE = 0.3;
const EPOCHS = 4;
const RATE = 0.12;
const [data = "data"] = process.argv.slice(2);

interface Entry extends TaggedForm {
  lemma: string;
}

function tally<Key, Value>(groups: Map<Key, Map<Value, number>>, key: Key, value: Value, weight = 1): void {
  const group = groups.get(key) ?? new Map<Value, number>();
  groups.set(key, group.set(value, (group.get(value) ?? 0) + weight));
}

/** The first part of a word that was typed with a space in it carries the lemma of the whole. */
function wholeWords(words: Word[]): Word[] {
  return words.filter((_, index) => words[index + 1]?.relation !== "goeswith");
}

/** Each distinct tagged form, with the lemma that its form and tag most often have. */
function readEntries(language: Language): Entry[] {
  const votes = new Map<string, Map<string, number>>();
  const tagged = new Map<string, TaggedForm>();
  for (const treebank of TREEBANKS[language].filter(isShippedKin)) {
    for (const word of readTreebank(data, language, treebank).flatMap(wholeWords)) {
      const [form, lemma] = [word.text, word.lemma].map((text) => lowerCase(text, language));
      // A lemma with another first letter is a slip of the annotation tool, or the mending of a typing error.
      const isSlip = language === "tr" && word.upos !== "PRON" && form.slice(0, 1) !== lemma.slice(0, 1);
      if (isSlip || form.length > LONGEST_INFLECTED || /\s/.test(form + lemma)) continue;
      const features = formatFeatures(word.features);
      tally(votes, `${word.upos} ${form}`, lemma, treebank.weight);
      tagged.set(`${word.upos} ${form} ${features}`, { form, upos: word.upos, features });
    }
  }
  return Array.from(tagged.values(), (word) => {
    const [[lemma]] = [...(votes.get(`${word.upos} ${word.form}`) ?? [])].sort((a, b) => b[1] - a[1]);
    return { ...word, lemma };
  });
}

function findEdits(entries: Entry[], language: Language): Pick<LemmaKnowledge, "repairs" | "openings"> {
  const repairsByEnding = new Map<string, Map<string, number>>();
  const openings = new Set<string>();
  for (const { form, lemma } of entries) {
    let cut = 0;
    while (cut < lemma.length && form[cut] === lemma[cut]) cut++;
    const repair = lemma.slice(cut);
    if (cut === 0 || cut === form.length || repair.length > 2) continue;
    openings.add(openingOf(shapeOf(form, language), cut));
    if (repair) tally(repairsByEnding, form.slice(cut, cut + 2), repair);
  }
  const repairs = Array.from(repairsByEnding, ([ending, counts]): [string, string[]] => [
    ending,
    [...counts].filter(([, count]) => count >= FEWEST_FORMS_FOR_REPAIR[language]).map(([repair]) => repair),
  ]);
  return {
    repairs: new Map(repairs.filter(([, listed]) => listed.length > 0)),
    openings,
  };
}

/** For each of `LemmaCounts`, the forms of each lemma. */
function findForms(entries: Entry[], language: Language): Map<string, Map<string, number>>[] {
  const [shipped, other, verbal] = MOST_COUNTED.map(() => new Map<string, Map<string, number>>());
  for (const { form, lemma, upos, features } of entries) {
    tally(shipped, lemma, form);
    // Turkish nouns that serve as predicates are tagged as verbs too, but have no polarity.
    if (upos === "VERB" && (language === "en" || features.includes("Polarity"))) tally(verbal, lemma, form);
  }
  for (const line of LEMMA_SOURCES[language].flatMap((name) =>
    readLines(data, `${language}/${name}`, "train.conllu"),
  )) {
    const [, form, lemma = "", upos, xpos] = line.split("\t");
    if (!/^\p{L}{2,}$/u.test(lemma)) continue;
    tally(other, lowerCase(lemma, language), form);
    if (xpos === "VB" || (upos === "_" && xpos.startsWith("Verb")))
      tally(verbal, lowerCase(lemma, language), `_${form}`);
  }
  return [shipped, other, verbal];
}

/** AdaGrad on the softmax's log loss. */
function fitWeights(examples: { candidates: Candidate[]; lemma: string }[]): Int8Array {
  const weights = new Float32Array(LEMMA_BUCKETS);
  const squares = new Float32Array(LEMMA_BUCKETS).fill(0.1);
  const random = seededRandom(0);
  for (let epoch = 0; epoch < EPOCHS; epoch++) {
    for (const { candidates, lemma } of shuffle(examples, random)) {
      const odds = candidates.map((candidate) => Math.exp(scoreOf(candidate, weights)));
      const total = odds.reduce((sum, value) => sum + value);
      const right = candidates.findIndex((candidate) => candidate.lemma === lemma);
      for (const [place, { evidence }] of candidates.entries()) {
        const error = Number(place === right) - odds[place] / total;
        for (const index of evidence) {
          squares[index] += error ** 2;
          weights[index] += (RATE * error) / Math.sqrt(squares[index]);
        }
      }
    }
  }
  const largest = weights.reduce((most, weight) => Math.max(most, Math.abs(weight)));
  return Int8Array.from(weights, (weight) => Math.round((127 * weight) / largest));
}

async function train(language: Language): Promise<void> {
  const entries = readEntries(language);
  const edits = findEdits(entries, language);
  const forms = findForms(entries, language);
  /** Leaving a word's own form out makes every example look like a word that was never seen. */
  const countsOf = (lemma: string, leftOut = ""): LemmaCounts =>
    forms.map((kind, index) => {
      const own = index !== 1 && kind.get(lemma)?.has(leftOut) ? 1 : 0;
      return Math.min((kind.get(lemma)?.size ?? 0) - own, MOST_COUNTED[index]);
    }) as LemmaCounts;
  const random = seededRandom(1);
  const mistagged = entries
    .filter(() => random() < MISTAGGED_SHARE)
    .map(({ form, lemma }) => ({ ...entries[Math.floor(random() * entries.length)], form, lemma }));
  const examples = [...entries, ...mistagged]
    .map((entry) => ({
      lemma: entry.lemma,
      candidates: lemmaCandidates(entry, { language, ...edits, countsOf: (lemma) => countsOf(lemma, entry.form) }),
    }))
    .filter(({ candidates, lemma }) => candidates.some((candidate) => candidate.lemma === lemma));

  const byCounts = new Map<string, Map<string, number>>();
  for (const lemma of new Set(forms.flatMap((kind) => [...kind.keys()]))) {
    if (/^\p{L}+$/u.test(lemma)) tally(byCounts, JSON.stringify(countsOf(lemma)), lemma);
  }
  const fields: LemmaFields = {
    language,
    repairs: [...edits.repairs],
    openings: [...edits.openings],
    dictionary: Array.from(byCounts, ([counts, lemmas]) => [JSON.parse(counts), [...lemmas.keys()].sort().join(" ")]),
    exceptions: [],
  };
  const model = { kind: "lemmas", fields, arrays: { weights: fitWeights(examples) } };
  const lemmatize = createLemmatizer(model);
  const missed = entries.filter((entry) => lemmatize(entry) !== entry.lemma);
  fields.exceptions = [...new Map(missed.map(({ upos, form, lemma }) => [`${upos} ${form}`, lemma]))];
  await writeModel(packageFile(`models/parser-${language}-lemmas.starsift`), model);
}

for (const language of LANGUAGES) await train(language);
