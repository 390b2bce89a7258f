import type { Language } from "../languages/language.js";
import { rememberWords } from "../text/remember-words.js";
import { createLemmatizer, type LemmaModel, LONGEST_INFLECTED, lowerCase } from "./lemmatizer.js";
import { parseFeatures, type Word } from "./tree.js";
import { derivationOf, isNegative } from "./turkish-suffixes.js";

export type Morphology = Pick<Word, "lemma" | "features" | "derivation">;

interface Reading {
  upos: string;
  features: string;
  found: Morphology;
}

/** A name keeps its capitals, and so does English `I`. */
function restoreCase(lemma: string, written: string, upos: string, language: Language): string {
  if (language === "en" && lemma === "i") return "I";
  if (upos !== "PROPN" && upos !== "SYM") return lemma;
  const prefix = written.slice(0, lemma.length);
  return lowerCase(prefix, language) === lemma ? prefix : lemma;
}

/** Completes what the network says of a word, given as its tag and features. Equal words share one result. */
export function createMorphology(model: LemmaModel): (written: string, upos: string, features: string) => Morphology {
  const { language } = model.fields;
  const lemmatize = createLemmatizer(model);
  const featureMap = rememberWords(parseFeatures);
  const analyse = (written: string, upos: string, features: string): Morphology => {
    const form = lowerCase(written, language);
    const lemma = lemmatize({ form, upos, features });
    const found: Morphology = { lemma: restoreCase(lemma, written, upos, language), features: featureMap(features) };
    if (language !== "tr" || form.length > LONGEST_INFLECTED) return found;
    if (isNegative(form, lemma, upos)) found.features = featureMap(`${features}|Polarity=Neg`);
    found.derivation = derivationOf(form, lemma, upos);
    return found;
  };
  const recall = rememberWords((word) => ({ word, readings: [] as Reading[] }));
  return (written, upos, features) => {
    if (written.length > LONGEST_INFLECTED) return analyse(written, upos, features);
    const { word, readings } = recall(written);
    for (const reading of readings) if (reading.upos === upos && reading.features === features) return reading.found;
    const found = analyse(word, upos, features);
    readings.push({ upos, features, found });
    return found;
  };
}
