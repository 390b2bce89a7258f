export const LANGUAGES = ["en", "tr"] as const;

/** A language that Starsift reads. */
export type Language = (typeof LANGUAGES)[number];

/** A table with one value for each language. */
export function perLanguage<Value>(make: (language: Language) => Value): Record<Language, Value> {
  return Object.fromEntries(LANGUAGES.map((language) => [language, make(language)])) as Record<Language, Value>;
}
