import type { Kernel } from "../../kernel.js";
import type { Random } from "../../random.js";
import type { Corpus } from "../corpus.js";
import type { TopicSettings } from "../settings.js";

/** The exports of `kernels/topics`. */
export type TopicKernel = Kernel<{
  totals: WebAssembly.Global;
  totalPriors: WebAssembly.Global;
  setSeed(seed: number): void;
  setTopics(counts: number, columns: number, topics: number, beta: number): void;
  setCorpus(tokens: number, sentenceStarts: number, documentStarts: number, documents: number): void;
  prepareTest(): void;
  countWords(): void;
  countSentences(table: number): void;
  sweepLda(table: number, middle: number, middleRow: number, alpha: number): void;
  beginMultiGrain(tables: number, local: number, window: number, ...priors: number[]): void;
  sweepMultiGrain(): void;
  sweepSegmented(seatings: number, weights: number, alpha: number, discount: number, concentration: number): void;
}>;

// A token is 32 bits, as in the kernel: its word, a mark of two bits that each model uses in its own way, its topic.
export const WORD_SHIFT = 11;
export const MARK_SHIFT = 9;

export function topicOf(token: number): number {
  return token & ((1 << MARK_SHIFT) - 1);
}

export function markOf(token: number): number {
  return (token & ((1 << WORD_SHIFT) - 1)) >>> MARK_SHIFT;
}

/** The columns of a row of counts. The kernel keeps rows of 8 and 16 in registers, and reads others by fours. */
export function columnsFor(topics: number): number {
  return topics <= 8 ? 8 : Math.max(16, Math.ceil(topics / 4) * 4);
}

/** Where a chain stands. */
export interface ChainState extends Omit<Corpus, "words"> {
  tokens: Uint32Array;
  /** The structure's own memory. */
  tables: Uint8Array;
}

/** All that differs between the topic models: how a document's tokens come by their topics. */
export interface Structure {
  /** The size of its `tables`. */
  tableBytes(corpus: Corpus): number;
  /** Completes a starting state in which each token has a topic, and the `tables` are zeroed. */
  begin(state: ChainState, random: Random): void;
  /** Resamples every token once. `tables` is their address in the kernel. */
  sweep(tables: number): void;
  /** The log probability of the state, leaving the words aside. */
  logPrior(state: ChainState): number;
}

export type StructureFactory = (settings: TopicSettings, kernel: TopicKernel) => Structure;
