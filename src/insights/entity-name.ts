import { entryOf } from "../collections.js";
import { DOMAINS, GENERAL } from "../domains/domain.js";
import { lexiconFile } from "../domains/shipped-lexicon.js";
import type { Language } from "../languages/language.js";
import { contentTerms } from "../text/terms.js";
import { tokenize } from "../text/tokens.js";
import { vagueTerms } from "./vague-words.js";

const parts = new Map<Language, Set<string>>();
/** All the opinions of a review ask about the same name. */
let last = { entity: "", language: "", terms: [] as string[] };

/** The terms for things that a place or product has, such as "beach" and "battery". */
function partTerms(language: Language): Set<string> {
  return entryOf(parts, language, () => {
    const entries = DOMAINS.flatMap((domain) => lexiconFile(domain, language));
    const targets = entries.filter(({ role, aspect }) => role === "target" && aspect !== GENERAL);
    return new Set(targets.map(({ term }) => contentTerms(tokenize(term), language).join(" ")));
  });
}

/** Whether a target's terms name the entity: "Hilton" does for the Hilton Beach Hotel, and "beach" never does. */
export function namesEntity(terms: string[], entity: string, language: Language): boolean {
  if (last.entity !== entity || last.language !== language) {
    last = { entity, language, terms: contentTerms(tokenize(entity), language) };
  }
  const name = last.terms;
  const { wholes } = vagueTerms[language];
  const opening = name.find((term) => !wholes.has(term));
  if (opening === undefined || !terms.includes(opening)) return false;
  return terms.every((term) => name.includes(term) || wholes.has(term)) && !partTerms(language).has(terms.join(" "));
}
