import { english } from "./en/index.js";
import type { Language } from "./language.js";
import type { LanguageData } from "./language-data.js";
import { turkish } from "./tr/index.js";

export type { LanguageData };

export const languageData: Record<Language, LanguageData> = { en: english, tr: turkish };
