import { mixBits } from "../random.js";
import type { SplitText } from "../text/sentences.js";
import { corpusOf } from "./corpus.js";
import type { StoredTopics } from "./fit.js";
import { Sampler, type StartingRule } from "./sampler.js";
import { startFromSeeds } from "./seeds.js";
import { allTopics, type TopicSettings } from "./settings.js";
import { TermReader } from "./terms.js";

const BURN_IN = 10;
const SAMPLES = 100;

export interface TopicLabel {
  /** The likeliest topic, or null for a sentence with no known word. */
  topic: number | null;
  /**
   * The share of the sentence's words in each topic, averaged over samples (Lu et al., section III-A).
   * In `mg-lda`, words in global topics are left aside.
   */
  shares: number[];
}

/** Gives the topics of new text, by running the model's own sampler on it with the fitted counts as its prior. */
export class Labeller {
  readonly #settings: TopicSettings;
  readonly #words: Map<string, number>;
  readonly #reader: TermReader;
  readonly #sampler: Sampler;
  readonly #startingRule: StartingRule;

  constructor({ fields: { settings, language, terms, seeds }, arrays: { counts } }: StoredTopics) {
    this.#settings = settings;
    this.#words = new Map(terms.map((term, word) => [term, word]));
    this.#reader = new TermReader(language, terms);
    this.#sampler = new Sampler(settings, { vocabularySize: terms.length, seeds, counts });
    this.#startingRule = startFromSeeds(seeds, allTopics(settings));
  }

  /** One label for each sentence. The answer depends on this text alone. */
  label({ sentences }: SplitText): TopicLabel[] {
    let seed = this.#settings.seed;
    const numbered = sentences.map(({ tokens }) => {
      const words: number[] = [];
      this.#reader.read(tokens, (term) => {
        const word = this.#words.get(term);
        if (word === undefined) return;
        words.push(word);
        seed = mixBits(seed + word);
      });
      return words;
    });
    this.#sampler.start(corpusOf([numbered]), seed, this.#startingRule);
    for (let sweep = 0; sweep < BURN_IN; sweep++) this.#sampler.sweep();
    return this.#sampler.sampleSentences(SAMPLES).map((row) => {
      const counts = Array.from(row.subarray(0, this.#settings.topics));
      const total = counts.reduce((sum, count) => sum + count);
      const topic = total > 0 ? counts.indexOf(Math.max(...counts)) : null;
      return { topic, shares: counts.map((count) => count / (total || 1)) };
    });
  }
}
