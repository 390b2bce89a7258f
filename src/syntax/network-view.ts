import type { Language } from "../languages/language.js";

const CLOSING_MARK = /^(?:[.!?…]+$|\p{Extended_Pictographic})/u;
const SUFFIXED_NAME = /^\p{L}+['’]\p{L}/u;
const ACRONYM = /^\p{Lu}\p{Lu}/u;
/** A shorter English line in which every word has a capital is most often a name. */
const SHORTEST_HEADLINE = { en: 5, tr: 0 };

/**
 * The words of a sentence as the network sees them, in training and in use. Closing marks are left out, and so are
 * capitals that say nothing about a word, so that neither can change the result.
 */
export function networkView(forms: string[], language: Language): string[] {
  let length = forms.length;
  while (length > 1 && CLOSING_MARK.test(forms[length - 1])) length--;
  const seen = forms.slice(0, length);
  const smallLetter = length < SHORTEST_HEADLINE[language] ? /\p{Ll}/u : /^\p{Ll}/u;
  const capitalsTell = seen.some((form) => smallLetter.test(form));
  return seen.map((form, index) => {
    if (language === "tr" && SUFFIXED_NAME.test(form)) return form[0].toUpperCase() + form.slice(1).toLowerCase();
    const keepsCase = ACRONYM.test(form) ? language === "en" : index > 0;
    return capitalsTell && keepsCase ? form : form.toLowerCase();
  });
}
