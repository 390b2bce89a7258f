import { fold } from "../text/fold.js";
import { tokenize } from "../text/tokens.js";

const MOST_WORDS = 12;
const MOST_CHARACTERS = 200;

/** The folded words of a seed or a lexicon term. Hyphens do not count: `check-in` is `check in`. */
export function termWords(term: string): string[] {
  return tokenize(term)
    .filter(({ text }) => text !== "-")
    .map(({ text }) => fold(text));
}

/** Why a text cannot be a term, as the end of a sentence, or null if it can. */
export function termProblem(term: string): string | null {
  if (term.length > MOST_CHARACTERS) return `is longer than ${MOST_CHARACTERS} characters`;
  const { length } = termWords(term);
  if (length === 0) return "is empty";
  return length > MOST_WORDS ? `has more than ${MOST_WORDS} words` : null;
}
