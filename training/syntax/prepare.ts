/** Writes what train.py needs: each language's sentences as numbers, and the labels that the numbers stand for. */
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { LANGUAGES, type Language } from "../../src/languages/language.js";
import { networkView } from "../../src/syntax/network-view.js";
import { formatFeatures, type Word } from "../../src/syntax/tree.js";
import { Vocabulary } from "../network/vocabulary.js";
import { isShippedKin, readTreebank, TREEBANKS, type Treebank, without } from "./treebanks.js";

const LONGEST = 70;
/** The share of a sentence's weight that goes to each way of typing it carelessly. */
const LOWER_CASE_SHARE = 0.12;
const NO_COMMA_SHARE = 0.1;
const IGNORED = -100;
/** Model-written sentences, on which a test compares the runtime with the trainer. */
const PROBES: Record<Language, string[]> = {
  en: ["the room was n't clean", "we loved the rooftop pool in Antalya", "thanks"],
  tr: ["odalarımızdaki klima çalışmıyordu", "personel çok ilgili ve yemekler güzeldi", "harika"],
};
const [data = "data", out = "build/syntax"] = process.argv.slice(2);

interface Sentence extends Treebank {
  words: Word[];
}

function distinct(values: string[]): string[] {
  return [...new Set(values)].sort();
}

function variants(sentence: Sentence): Sentence[] {
  const { words, weight, tagsOnly } = sentence;
  if (tagsOnly) return [sentence];
  const lowered = words.map((word) => ({ ...word, text: word.text.toLowerCase() }));
  return [
    { ...sentence, weight: weight * (1 - LOWER_CASE_SHARE - NO_COMMA_SHARE) },
    { ...sentence, words: lowered, weight: weight * LOWER_CASE_SHARE },
    { ...sentence, words: without(words, ({ text }) => text === ","), weight: weight * NO_COMMA_SHARE },
  ];
}

/** The sets of features that words of one tag may carry. One that is seen with either polarity is allowed both. */
function featureSets(words: Word[]): string[] {
  if (words.length === 0) return ["_"];
  const sets = words.map(({ features }) => formatFeatures(features));
  return distinct(sets.flatMap((set) => ["Pos", "Neg"].map((value) => set.replace(/(?<=Polarity=)\w+/, value))));
}

function prepare(language: Language): void {
  const sentences = TREEBANKS[language].flatMap((treebank) =>
    readTreebank(data, language, treebank).map((words) => ({ ...treebank, words })),
  );
  const shipped = sentences.filter(isShippedKin).flatMap(({ words }) => words);
  const tags = distinct(sentences.flatMap(({ words }) => words.map(({ upos }) => upos)));
  const relations = distinct(shipped.map(({ relation }) => relation)).filter((relation) => relation !== "root");
  const features = distinct(shipped.flatMap((word) => [...word.features].map((pair) => pair.join("="))));
  const featureNames = distinct(features.map((feature) => feature.split("=")[0]));
  const sets = tags.map((tag) => featureSets(shipped.filter(({ upos }) => upos === tag)));
  const numberIn = (labels: string[], label: string): number =>
    labels.includes(label) ? labels.indexOf(label) : IGNORED;

  const vocabulary = new Vocabulary(true);
  const examples = sentences.flatMap(variants).flatMap(({ words: all, weight, convention, tagsOnly }) => {
    const forms = networkView(
      all.map(({ text }) => text),
      language,
    );
    const words = without(all, (_, index) => index >= forms.length);
    if (words.length !== forms.length || words.length > LONGEST) return [];
    const featureNumbers = (word: Word): number[] =>
      featureNames.map((name) => {
        if (tagsOnly) return IGNORED;
        return word.features.has(name) ? numberIn(features, `${name}=${word.features.get(name)}`) : features.length;
      });
    return {
      weight,
      convention,
      types: forms.map((form) => vocabulary.numberOf(form, language)),
      tags: words.map(({ upos }) => tags.indexOf(upos)),
      features: words.map(featureNumbers),
      // A root is written as its own head.
      heads: words.map(({ head }, index) => (tagsOnly ? IGNORED : head < 0 ? index : head)),
      relations: words.map(({ relation }) => (tagsOnly ? IGNORED : numberIn(relations, relation))),
    };
  });
  const probes = PROBES[language]
    .map((sentence) => sentence.split(" "))
    .map((tokens) => ({ tokens, types: tokens.map((token) => vocabulary.numberOf(token, language)) }));
  vocabulary.write(join(out, `${language}-vocabulary.json`));
  const labels = { tags, features, featureSets: sets, relations };
  writeFileSync(join(out, `${language}.json`), JSON.stringify({ labels, examples, probes }));
}

mkdirSync(out, { recursive: true });
for (const language of LANGUAGES) prepare(language);
