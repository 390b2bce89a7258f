/** The treebanks that the parser learns from, brought nearer to the conventions that it ships with. */
import type { Language } from "../../src/languages/language.js";
import { readConllu } from "../../src/syntax/read-conllu.js";
import { baseRelation, NO_HEAD, type Tree, type Word } from "../../src/syntax/tree.js";
import { readLines } from "../corpora.js";

export interface Treebank {
  name: string;
  /** How often each sentence is seen in an epoch. */
  weight: number;
  /** Treebanks that annotate alike share a number. The parser ships with 0. */
  convention: number;
  tagsOnly?: boolean;
}

export const TREEBANKS: Record<Language, Treebank[]> = {
  en: [{ name: "ud-ewt", weight: 1, convention: 0 }],
  tr: [
    { name: "ud-tourism", weight: 0.8, convention: 0 },
    { name: "ud-kenet", weight: 1.8, convention: 0 },
    { name: "ud-framenet", weight: 1, convention: 1 },
    { name: "ud-penn", weight: 1, convention: 2 },
    { name: "ud-atis", weight: 0.1, convention: 3 },
    { name: "ud-boun", weight: 1, convention: 4 },
    { name: "ud-gb", weight: 0.7, convention: 5 },
    { name: "ud-pud", weight: 0.8, convention: 6 },
    { name: "boun-upos", weight: 0.2, convention: 4, tagsOnly: true },
  ],
};

/** The first four conventions are one team's, and differ little. They supply the labels and the lemmas. */
export function isShippedKin({ convention }: Treebank): boolean {
  return convention < 4;
}

/** Features that describe a writer's slips or a whole phrase, which a word's own tags cannot settle. */
const UNLEARNED_FEATURES = ["Typo", "ExtPos", "Style", "Abbr", "Foreign"];
const FREE_AUXILIARY = /^(?:m[ıiuü](?!ş)|değil|ol|i)/;

/** Leaves out words that head nothing that stays. */
export function without(words: Word[], leaves: (word: Word, index: number) => boolean): Word[] {
  const kept = [...words.keys()].filter((index) => words[index].head === NO_HEAD || !leaves(words[index], index));
  const place = (head: number): number =>
    head === NO_HEAD || kept.includes(head) ? kept.indexOf(head) : place(words[head].head);
  return kept.map((index) => ({ ...words[index], head: place(words[index].head) }));
}

/** Some Turkish treebanks split suffixes off as words. The parser does not. */
function joinSuffixes({ words, multiwordTokens }: Tree): Word[] {
  const suffixes = new Set<number>();
  for (const { first, last, text } of multiwordTokens) {
    const parts = words.slice(first, last + 1);
    const { head, relation } = parts.findLast((part) => part.head < first || part.head > last) as Word;
    const upos = parts.at(-1)?.upos === "AUX" && parts[0].upos !== "AUX" ? "VERB" : parts[0].upos;
    const features = new Map(parts.flatMap((part) => [...part.features]));
    words[first] = { ...parts[0], text, head, relation, upos, features };
    for (let index = first + 1; index <= last; index++) {
      words[index].head = first;
      suffixes.add(index);
    }
  }
  return without(words, (_, index) => suffixes.has(index));
}

/** Tourism's train split lacks features that its team's other treebanks have, and takes many possessed subjects for objects. */
function updateFeatures({ features, relation }: Word): Map<string, string> {
  const updated = new Map(features);
  if (features.has("Definite")) updated.set("PronType", "Art");
  if (features.get("Aspect") === "Hab" && !features.has("Mood")) updated.set("Mood", "Gen");
  if (relation === "nsubj" && features.get("Case") === "Acc") {
    updated.set("Case", "Nom").set("Number[psor]", "Sing").set("Person[psor]", "3");
  }
  return updated;
}

/** The words of a corpus with no trees, whose copular suffixes are split off with no range to say so. */
function readTagged(lines: string[]): Word[][] {
  const sentences: Word[][] = [[]];
  for (const line of lines) {
    const words = sentences[sentences.length - 1];
    const [, text, , upos] = line.split("\t");
    const previous = words.at(-1);
    if (line === "") sentences.push([]);
    else if (upos === "AUX" && previous && !FREE_AUXILIARY.test(text)) {
      Object.assign(previous, { text: previous.text + text, upos: previous.upos === "AUX" ? "AUX" : "VERB" });
    } else if (upos) {
      words.push({ start: 0, end: 0, text, lemma: text, upos, features: new Map(), head: 0, relation: "dep" });
    }
  }
  return sentences.filter((words) => words.length > 0);
}

export function readTreebank(data: string, language: Language, { name, tagsOnly }: Treebank): Word[][] {
  const lines = readLines(data, `${language}/${name}`, "train.conllu");
  if (tagsOnly) return readTagged(lines);
  return readConllu(lines.join("\n"), name).trees.map((tree) =>
    (language === "tr" ? joinSuffixes(tree) : tree.words).map((word) => {
      const features = name === "ud-tourism" ? updateFeatures(word) : new Map(word.features);
      for (const feature of UNLEARNED_FEATURES) features.delete(feature);
      // The treebanks waver on "with"; Universal Dependencies allows no conjunction to mark case.
      const upos = word.upos === "CCONJ" && word.relation === "case" ? "ADP" : word.upos;
      return { ...word, upos, features, relation: language === "tr" ? baseRelation(word) : word.relation };
    }),
  );
}
