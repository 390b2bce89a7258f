import { abbreviations as en } from "./en/abbreviations.js";
import type { Language } from "./language.js";
import { abbreviations as tr } from "./tr/abbreviations.js";

export interface LanguageData {
  abbreviations: ReadonlySet<string>;
  /** Whether `3.` is how the language writes "third". */
  ordinalsTakeStop: boolean;
}

export const languageData: Record<Language, LanguageData> = {
  en: { abbreviations: new Set(en), ordinalsTakeStop: false },
  tr: { abbreviations: new Set(tr), ordinalsTakeStop: true },
};
