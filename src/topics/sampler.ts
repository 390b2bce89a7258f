import { StarsiftError } from "../errors.js";
import { Kernel } from "../kernel.js";
import { type Random, seededRandom } from "../random.js";
import type { Corpus } from "./corpus.js";
import { allTopics, type TopicMethod, type TopicSettings } from "./settings.js";
import { lda } from "./structures/lda.js";
import { multiGrain } from "./structures/multi-grain.js";
import { segmented } from "./structures/segmented.js";
import {
  type ChainState,
  columnsFor,
  type Structure,
  type StructureFactory,
  type TopicKernel,
  topicOf,
  WORD_SHIFT,
} from "./structures/structure.js";
import { Urn } from "./urn.js";

const STRUCTURES: Record<TopicMethod, StructureFactory> = {
  "local-lda": lda,
  lda,
  "mg-lda": multiGrain,
  stm: segmented,
};

const CACHE_LINE = 64;
/** Leaves room for the tokens and the word counts in a kernel's 4 GB. */
const MOST_TABLE_BYTES = 2 ** 31;

/** Sees one sentence, and then gives each of its words a topic to start in. */
export type StartingRule = (sentence: Uint32Array, random: Random) => (word: number) => number;

/** A collapsed Gibbs sampler for any of the topic models. It holds one corpus at a time. */
export class Sampler {
  readonly #kernel: TopicKernel = new Kernel("topics");
  readonly #settings: TopicSettings;
  readonly #structure: Structure;
  readonly #topics: number;
  readonly #columns: number;
  readonly #countsAt: number;
  /** The word counts with no corpus in them. */
  readonly #priorCounts: Float32Array;
  /** Kernel memory for the corpus, kept from one to the next. */
  readonly #rooms = new Map<string, { address: number; bytes: number }>();
  #corpus?: Corpus;
  #tokensAt = 0;
  #tablesAt = 0;
  #tableBytes = 0;

  /** `prior` has, by word and then topic, what is counted before any corpus: pseudo-counts, or an earlier fit. */
  constructor(settings: TopicSettings, prior: Float32Array) {
    const kernel = this.#kernel;
    const topics = allTopics(settings);
    const columns = columnsFor(topics);
    this.#settings = settings;
    this.#topics = topics;
    this.#columns = columns;
    this.#structure = STRUCTURES[settings.method](settings, kernel);

    const vocabularySize = prior.length / topics;
    const rows = new Float32Array(vocabularySize * columns);
    const masses = new Float64Array(columns).fill(Number.POSITIVE_INFINITY);
    masses.fill(vocabularySize * settings.beta, 0, topics);
    for (let cell = 0; cell < prior.length; cell++) {
      rows[Math.floor(cell / topics) * columns + (cell % topics)] = prior[cell];
      masses[cell % topics] += prior[cell];
    }
    this.#priorCounts = rows;
    this.#countsAt = Math.ceil(kernel.allocate(rows.byteLength + CACHE_LINE) / CACHE_LINE) * CACHE_LINE;
    this.#wordCounts().set(rows);
    new Float32Array(kernel.buffer, kernel.call.totalPriors.value, columns).set(masses);
    kernel.call.setTopics(this.#countsAt, columns, topics, settings.beta);
    kernel.call.prepareTest();
  }

  /** Puts `corpus` in place of any earlier one, and starts a chain on it. */
  start(corpus: Corpus, seed: number, startingRule: StartingRule): void {
    this.#forgetCorpus();
    const kernel = this.#kernel;
    const { words, sentenceStarts, documentStarts } = corpus;
    this.#corpus = corpus;
    this.#tableBytes = this.#structure.tableBytes(corpus);
    if (this.#tableBytes > MOST_TABLE_BYTES) {
      const size = `${sentenceStarts.length - 1} sentences in ${this.#topics} topics`;
      throw new StarsiftError("CORPUS_TOO_LARGE", `${size} are more than a topic model holds: use fewer of either.`);
    }
    this.#tablesAt = this.#room("tables", this.#tableBytes);
    this.#tokensAt = this.#place("tokens", words);
    const sentencesAt = this.#place("sentences", sentenceStarts);
    const documentsAt = this.#place("documents", documentStarts);
    kernel.call.setCorpus(this.#tokensAt, sentencesAt, documentsAt, documentStarts.length - 1);

    const random = seededRandom(seed);
    const state = this.state();
    for (let sentence = 1, token = 0; sentence < sentenceStarts.length; sentence++) {
      const end = sentenceStarts[sentence];
      const topicFor = startingRule(words.subarray(token, end), random);
      for (; token < end; token++) state.tokens[token] = (words[token] << WORD_SHIFT) | topicFor(words[token]);
    }
    state.tables.fill(0);
    this.#structure.begin(state, random);
    kernel.call.setSeed(random() * 2 ** 32);
    kernel.call.countWords();
  }

  /** Resamples every token once. */
  sweep(): void {
    this.#structure.sweep(this.#tablesAt);
  }

  /** A view of the kernel's memory, good until the next call of another method. */
  state(): ChainState {
    const { words, sentenceStarts, documentStarts } = this.#corpus as Corpus;
    const tokens = new Uint32Array(this.#kernel.buffer, this.#tokensAt, words.length);
    const tables = new Uint8Array(this.#kernel.buffer, this.#tablesAt, this.#tableBytes);
    return { tokens, sentenceStarts, documentStarts, tables };
  }

  /** Adds the corpus's counts, by word and then topic, to `sums`. */
  addWordCounts(sums: Float64Array): void {
    const counts = this.#wordCounts();
    const prior = this.#priorCounts;
    const topics = this.#topics;
    for (let cell = 0, row = 0; cell < sums.length; row += this.#columns) {
      for (let at = row; at < row + topics; at++) sums[cell++] += counts[at] - prior[at];
    }
  }

  /** Sweeps `samples` times, and gives each sentence's tokens by topic, summed over them, as views like `state`. */
  sampleSentences(samples: number): Float32Array[] {
    const sentences = this.state().sentenceStarts.length - 1;
    const cells = sentences * this.#columns;
    const address = this.#room("samples", 4 * cells);
    const sums = new Float32Array(this.#kernel.buffer, address, cells).fill(0);
    for (let sample = 0; sample < samples; sample++) {
      this.sweep();
      this.#kernel.call.countSentences(address);
    }
    return Array.from({ length: sentences }, (_, row) => sums.subarray(row * this.#columns, (row + 1) * this.#columns));
  }

  /** The log of the joint probability of the words and the chain's state, given the prior. */
  logLikelihood(): number {
    const vocabularySize = this.#priorCounts.length / this.#columns;
    const urns = Array.from({ length: this.#topics }, () => new Urn(vocabularySize, this.#settings.beta));
    for (const [topic, urn] of urns.entries()) {
      for (let word = 0; word < vocabularySize; word++) urn.add(word, this.#priorCounts[word * this.#columns + topic]);
    }
    const state = this.state();
    let sum = this.#structure.logPrior(state);
    for (const token of state.tokens) sum += urns[topicOf(token)].observe(token >>> WORD_SHIFT);
    return sum;
  }

  #wordCounts(): Float32Array {
    return new Float32Array(this.#kernel.buffer, this.#countsAt, this.#priorCounts.length);
  }

  /** Rows are copied back, because subtracting from fractional counts would leave a trace of the corpus. */
  #forgetCorpus(): void {
    const counts = this.#wordCounts();
    const columns = this.#columns;
    for (const word of this.#corpus?.words ?? []) {
      for (let at = word * columns; at < (word + 1) * columns; at++) counts[at] = this.#priorCounts[at];
    }
    new Int32Array(this.#kernel.buffer, this.#kernel.call.totals.value, columns).fill(0);
  }

  #room(name: string, bytes: number): number {
    let room = this.#rooms.get(name);
    if (!room || room.bytes < bytes) {
      const grown = Math.max(bytes, 2 * (room?.bytes ?? 0));
      room = { address: this.#kernel.allocate(grown), bytes: grown };
      this.#rooms.set(name, room);
    }
    return room.address;
  }

  #place(name: string, values: Uint32Array): number {
    const address = this.#room(name, values.byteLength);
    new Uint32Array(this.#kernel.buffer, address, values.length).set(values);
    return address;
  }
}
