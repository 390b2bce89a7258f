import type { LanguageData } from "../language-data.js";
import { abbreviations } from "./abbreviations.js";
import { grammar } from "./grammar.js";
import { infinitives, lightStem, stems } from "./stems.js";
import { commonWords, stopWords } from "./words.js";

export const turkish: LanguageData = {
  abbreviations: new Set(abbreviations),
  ordinalsTakeStop: true,
  stopWords,
  commonWords,
  typicalSpelling:
    /[ğış]|i\u0307|[iuü]yor|..(?:l[ae]r(?:i|in|d[ae]n?|imiz)|[aeiu]yd[iu]|[iuü]m[iuü]z|[iu]niz|[iu]nd[ae]n|m[ae]di[km]?|m[iu]sti[km]?|[ae]c[ae]k|s[iu]z|ligi)$/,
  stems,
  verbEntries: (lemma) => [...infinitives(lemma), lemma],
  lightStem,
  grammar,
};
