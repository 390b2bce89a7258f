import { mixBits } from "../random.js";
import { indexOfLargest } from "../statistics.js";
import type { SplitText } from "../text/sentences.js";
import { corpusOf } from "./corpus.js";
import type { StoredTopics } from "./fit.js";
import { Sampler, type StartingRule } from "./sampler.js";
import { pseudoCounts, startFromSeeds } from "./seeds.js";
import { allTopics, type TopicSettings } from "./settings.js";
import { TermReader } from "./terms.js";

const BURN_IN = 10;
const SAMPLES = 60;
/** Under a smaller prior a whole sentence falls to one topic, and one plain word can outvote a seed. */
const LEAST_SEEDED_ALPHA = 0.5;

export interface TopicLabel {
  /** The likeliest topic, or null for a sentence with no known word. */
  topic: number | null;
  /**
   * The share of the sentence's words in each topic, averaged over samples (Lu et al., section III-A).
   * In `mg-lda`, words in global topics are left aside.
   */
  shares: number[];
}

/** The fitted counts with their pseudo-counts. A seed speaks only for its own topic, wherever else the corpus put it. */
function fittedCounts({ fields: { settings, aspects, terms, seeds }, arrays: { counts } }: StoredTopics): Float32Array {
  const topics = allTopics(settings);
  const frequencies = terms.map((_, word) =>
    counts.subarray(word * topics, (word + 1) * topics).reduce((a, b) => a + b),
  );
  const prior = pseudoCounts(settings, aspects, seeds, frequencies);
  const seeded = new Set(seeds.filter(({ count }) => count > 0).map(({ word }) => word));
  return prior.map((count, cell) => (count === 0 && seeded.has(Math.floor(cell / topics)) ? 0 : count + counts[cell]));
}

/** Gives the topics of new text, by running the model's own sampler on it with the fitted counts as its prior. */
export class Labeller {
  readonly #settings: TopicSettings;
  readonly #words: Map<string, number>;
  readonly #reader: TermReader;
  readonly #sampler: Sampler;
  readonly #startingRule: StartingRule;

  constructor(model: StoredTopics) {
    const { settings, language, aspects, terms, seeds } = model.fields;
    const alpha = aspects.length > 0 ? Math.max(settings.alpha, LEAST_SEEDED_ALPHA) : settings.alpha;
    this.#settings = settings;
    this.#words = new Map(terms.map((term, word) => [term, word]));
    this.#reader = new TermReader(language, terms);
    this.#sampler = new Sampler({ ...settings, alpha }, fittedCounts(model));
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
      const topic = total > 0 ? indexOfLargest(counts) : null;
      return { topic, shares: counts.map((count) => count / (total || 1)) };
    });
  }
}
