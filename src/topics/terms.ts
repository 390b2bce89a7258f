import type { Language } from "../languages/language.js";
import { contentTerm } from "../text/terms.js";

type Token = { text: string };

/** Reads sentences as the terms that a topic model counts. A seed phrase, such as "hot tub", is one term. */
export class TermReader {
  readonly #language: Language;
  readonly #phrases: Set<string>;
  /** Each phrase's first word, first two words and so on. */
  readonly #openings = new Set<string>();

  constructor(language: Language, terms: string[]) {
    this.#language = language;
    this.#phrases = new Set(terms.filter((term) => term.includes(" ")));
    for (const phrase of this.#phrases) {
      for (const { index } of phrase.matchAll(/ /g)) this.#openings.add(phrase.slice(0, index));
    }
  }

  /** Calls `visit` with each term and the first token that it came from. The longest phrase wins. */
  read(tokens: readonly Token[], visit: (term: string, token: Token) => void): void {
    for (let index = 0; index < tokens.length; index++) {
      const first = tokens[index];
      let term = contentTerm(first.text, this.#language);
      if (term === null) continue;
      for (let run = term, next = index + 1; next < tokens.length && this.#openings.has(run); next++) {
        const following = contentTerm(tokens[next].text, this.#language);
        if (following === null) continue;
        run += ` ${following}`;
        if (this.#phrases.has(run)) [term, index] = [run, next];
      }
      visit(term, first);
    }
  }
}
