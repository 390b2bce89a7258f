import type { LanguageData } from "../language-data.js";
import { abbreviations } from "./abbreviations.js";
import { grammar } from "./grammar.js";
import { lightStem, stems } from "./stems.js";
import { commonWords, stopWords } from "./words.js";

export const english: LanguageData = {
  abbreviations: new Set(abbreviations),
  ordinalsTakeStop: false,
  stopWords,
  commonWords,
  typicalSpelling: /^wh|ght|[a-z]{3}(?:ly|ful|ness|less|[^aeiou]ed|ous|[^nu]ing)$/,
  stems,
  verbEntries: (lemma) => [lemma],
  lightStem,
  grammar,
};
