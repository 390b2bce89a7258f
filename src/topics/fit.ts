import { StarsiftError } from "../errors.js";
import type { Language } from "../languages/language.js";
import type { StoredModel } from "../models/model-file.js";
import { mapOnThreads } from "../pipeline/pool.js";
import { type ChainJob, runChain, STOP, SWEEPS_DONE } from "./chain.js";
import type { Collection } from "./collector.js";
import { combineChains } from "./combine.js";
import { pseudoCounts, type SeedWord, weighSeeds } from "./seeds.js";
import { allTopics, type TopicSettings } from "./settings.js";

export const TOPIC_MODEL_KIND = "topics";

const MOST_COUNTS = 100_000_000;
const PROGRESS_MILLISECONDS = 200;

export interface TopicFields {
  settings: TopicSettings;
  language: Language;
  /** The names of the first topics, which are seeded. */
  aspects: string[];
  terms: string[];
  seeds: SeedWord[];
  /** How many tokens one sweep samples. */
  tokens: number;
  /** Of the words and the last sample of the likeliest chain, per token. */
  logLikelihood: number;
}

/** `counts` are by word and then topic, without pseudo-counts. */
export type StoredTopics = StoredModel<TopicFields, { counts: Float32Array }>;

export interface Running {
  threads: number;
  signal?: AbortSignal;
  /** Hears the share of all sweeps that is done. */
  onProgress?(share: number): void;
}

/** Runs the chains, a thread each, and combines them. The number of threads does not change the result. */
export async function fitCollection(
  collection: Collection,
  settings: TopicSettings,
  { threads, signal, onProgress }: Running,
): Promise<StoredTopics> {
  const { language, aspects, corpus, terms, frequencies } = collection;
  if (terms.length * allTopics(settings) > MOST_COUNTS) {
    const size = `${terms.length} words in ${allTopics(settings)} topics`;
    throw new StarsiftError("CORPUS_TOO_LARGE", `${size} are more than a topic model holds: ask for fewer topics.`);
  }
  const seeds = weighSeeds(collection.seeds, frequencies, settings);
  const gauge = new Int32Array(new SharedArrayBuffer(8));
  const job: ChainJob = { settings, corpus, seeds, prior: pseudoCounts(settings, aspects, seeds, frequencies), gauge };
  const tokens = corpus.words.length;
  const report = (): void => onProgress?.(Atomics.load(gauge, SWEEPS_DONE) / (settings.chains * settings.iterations));
  const stop = (): number => Atomics.store(gauge, STOP, 1);
  const reporting = setInterval(report, PROGRESS_MILLISECONDS);
  signal?.addEventListener("abort", stop);
  try {
    const numbers = Array.from({ length: settings.chains }, (_, chain) => chain);
    const options = { threads: tokens > 0 ? threads : 1, shared: job, signal };
    const chains = await mapOnThreads("dist/topics/chain.js", { runChain }, numbers, options);
    signal?.throwIfAborted();
    report();
    const { counts, logLikelihood } = combineChains(chains, settings, aspects.length);
    return {
      kind: TOPIC_MODEL_KIND,
      fields: { settings, language, aspects, terms, seeds, tokens, logLikelihood: logLikelihood / (tokens || 1) },
      arrays: { counts },
    };
  } finally {
    clearInterval(reporting);
    signal?.removeEventListener("abort", stop);
  }
}
