import { languageData } from "../languages/index.js";
import { type Language, perLanguage } from "../languages/language.js";
import { fold } from "./fold.js";
import { rememberWords } from "./remember-words.js";

function termFinder(language: Language): (token: string) => string | null {
  const { stopWords, lightStem } = languageData[language];
  return rememberWords((token) => {
    // What follows the apostrophe in `hotel's` and `İzmir'de` is only an ending.
    const word = fold(token.replace(/(?<=\p{L}{3})['’‘`´](?!t$)\p{L}+$/iu, ""));
    const isContent = /^(?=\p{N}*\p{L})[\p{L}\p{N}]{2,}$/u.test(word) && !stopWords.has(word);
    const term = isContent ? lightStem(word) : null;
    return term && stopWords.has(term) ? null : term;
  });
}

const finders = perLanguage(termFinder);

/** The form under which a word's spellings and inflections meet, or null for a stop word, a number or a mark. */
export function contentTerm(token: string, language: Language): string | null {
  return finders[language](token);
}

/** The terms of the tokens that carry meaning: `The rooms weren't clean` gives `room`, `clean`. */
export function contentTerms(tokens: readonly { text: string }[], language: Language): string[] {
  const terms: string[] = [];
  for (const { text } of tokens) {
    const term = contentTerm(text, language);
    if (term !== null) terms.push(term);
  }
  return terms;
}
