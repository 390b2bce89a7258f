import type { Language } from "../languages/language.js";
import { rememberWords } from "../text/remember-words.js";
import { createLemmatizer, type LemmaModel, LONGEST_INFLECTED, lowerCase } from "./lemmatizer.js";
import { parseFeatures, type Word } from "./tree.js";
import { derivationOf, isNegative } from "./turkish-suffixes.js";

export type Morphology = Pick<Word, "lemma" | "features" | "derivation">;

/** A name keeps its capitals, and so does English `I`. */
function restoreCase(lemma: string, written: string, upos: string, language: Language): string {
  if (language === "en" && lemma === "i") return "I";
  const prefix = written.slice(0, lemma.length);
  return (upos === "PROPN" || upos === "SYM") && lowerCase(prefix, language) === lemma ? prefix : lemma;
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
  const remembered = rememberWords((key) => analyse(...(key.split("\t") as [string, string, string])));
  return (written, upos, features) =>
    written.length > LONGEST_INFLECTED
      ? analyse(written, upos, features)
      : remembered(`${written}\t${upos}\t${features}`);
}
