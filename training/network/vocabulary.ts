import { writeFileSync } from "node:fs";
import type { Language } from "../../src/languages/language.js";
import { type WordFeatures, wordFeatures } from "../../src/network/word-features.js";
import { loadWordTable } from "../../src/network/word-table.js";

/** Numbers the token types of a training set, so that the trainer needs no tokeniser of its own. */
export class Vocabulary {
  readonly #numbers = new Map<string, number>();
  readonly #types: WordFeatures[] = [];

  constructor(readonly cased: boolean) {}

  numberOf(token: string, language: Language): number {
    const name = `${language} ${token}`;
    let number = this.#numbers.get(name);
    if (number === undefined) {
      number = this.#types.push(wordFeatures(token, language, loadWordTable(), this.cased)) - 1;
      this.#numbers.set(name, number);
    }
    return number;
  }

  write(path: string): void {
    writeFileSync(path, JSON.stringify({ cased: this.cased, types: this.#types }));
  }
}
