import type { Aspect } from "../domains/domain.js";
import { StarsiftError } from "../errors.js";
import type { Language } from "../languages/language.js";
import type { SplitText } from "../text/sentences.js";
import { type Corpus, CorpusBuilder } from "./corpus.js";
import { type Seed, seedsOf } from "./seeds.js";
import { WORD_SHIFT } from "./structures/structure.js";
import { TermReader } from "./terms.js";

const MOST_TOKENS = 100_000_000;
const MOST_WORDS = 2 ** (32 - WORD_SHIFT);

/** A corpus with all that is needed to fit a model on it. Words are numbered from the most frequent. */
export interface Collection {
  language: Language;
  /** The names of the seeded topics. */
  aspects: string[];
  corpus: Corpus;
  terms: string[];
  /** How each term is usually written. */
  spellings: string[];
  frequencies: number[];
  seeds: { word: number; topic: number }[];
  /** The seeds that the corpus lacks. */
  missing: Seed[];
}

interface Entry {
  term: string;
  number: number;
  frequency: number;
  isSeed: boolean;
  /** The spelling that leads a majority vote, and by how much. A phrase keeps that of its seed. */
  spelling: string;
  lead: number;
}

/** Gathers documents one at a time, keeping their word numbers and not their text. */
export class Collector {
  readonly #language: Language;
  readonly #aspects: string[];
  readonly #seeds: Seed[];
  readonly #reader: TermReader;
  readonly #entries = new Map<string, Entry>();
  readonly #builder = new CorpusBuilder();

  constructor(language: Language, aspects: Aspect[] = []) {
    this.#language = language;
    this.#aspects = aspects.map(({ name }) => name);
    this.#seeds = seedsOf(aspects, language);
    for (const { term, text } of this.#seeds) {
      if (term) Object.assign(this.#entryOf(term), { isSeed: true, spelling: text });
    }
    this.#reader = new TermReader(language, [...this.#entries.keys()]);
  }

  add({ sentences }: SplitText): void {
    const numbered = sentences.map(({ tokens }) => {
      const words: number[] = [];
      this.#reader.read(tokens, (term, { text }) => words.push(this.#count(this.#entryOf(term), text)));
      return words;
    });
    this.#builder.add(numbered);
    if (this.#builder.tokens > MOST_TOKENS) {
      const limit = `${MOST_TOKENS / 1e6} million words`;
      throw new StarsiftError("CORPUS_TOO_LARGE", `A topic model takes at most ${limit}: fit it on a sample.`);
    }
  }

  /** Words that occur once are left out, as in Lu et al., unless they are seeds. */
  finish(): Collection {
    const kept = [...this.#entries.values()]
      .filter(({ frequency, isSeed }) => isSeed || frequency > 1)
      .sort((a, b) => b.frequency - a.frequency)
      .slice(0, MOST_WORDS);
    const renumbered = new Int32Array(this.#entries.size).fill(-1);
    for (const [word, { number }] of kept.entries()) renumbered[number] = word;
    return {
      language: this.#language,
      aspects: this.#aspects,
      corpus: this.#builder.finish(renumbered),
      terms: kept.map(({ term }) => term),
      spellings: kept.map(({ spelling }) => spelling.toLocaleLowerCase(this.#language)),
      frequencies: kept.map(({ frequency }) => frequency),
      seeds: this.#seeds
        .map(({ term, topic }) => ({ word: term ? renumbered[this.#entryOf(term).number] : -1, topic }))
        .filter(({ word }) => word >= 0),
      missing: this.#seeds.filter(({ term }) => !this.#entries.get(term)?.frequency),
    };
  }

  #entryOf(term: string): Entry {
    let entry = this.#entries.get(term);
    if (!entry) {
      entry = { term, number: this.#entries.size, frequency: 0, isSeed: false, spelling: term, lead: 0 };
      this.#entries.set(term, entry);
    }
    return entry;
  }

  #count(entry: Entry, spelling: string): number {
    entry.frequency++;
    if (entry.lead === 0 && !entry.term.includes(" ")) entry.spelling = spelling;
    entry.lead += entry.spelling === spelling ? 1 : -1;
    return entry.number;
  }
}
