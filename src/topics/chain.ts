import { setImmediate as nextTurn } from "node:timers/promises";
import { mixBits } from "../random.js";
import type { Corpus } from "./corpus.js";
import { Sampler } from "./sampler.js";
import { type SeedWord, startFromSeeds } from "./seeds.js";
import { allTopics, type TopicSettings } from "./settings.js";

/** Places in `ChainJob.gauge`. */
export const SWEEPS_DONE = 0;
export const STOP = 1;

const TOKENS_PER_TURN = 1_000_000;

export interface ChainJob {
  settings: TopicSettings;
  corpus: Corpus;
  seeds: SeedWord[];
  /** The pseudo-counts, by word and then topic. */
  prior: Float32Array;
  /** In shared memory, so that chains on any thread can report progress and be told to stop. */
  gauge: Int32Array;
}

export interface ChainResult {
  /** By word and then topic, averaged over the samples. */
  counts: Float32Array;
  /** Of the last sample. */
  logLikelihood: number;
}

/** Runs chain number `chain`. Samples are taken every `lag` sweeps after the burn-in, counting back from the last. */
export async function runChain(
  chain: number,
  { settings, corpus, seeds, prior, gauge }: ChainJob,
): Promise<ChainResult> {
  const { iterations, burnIn, lag, seed } = settings;
  const sampler = new Sampler(settings, prior);
  sampler.start(corpus, mixBits(seed) + chain, startFromSeeds(seeds, allTopics(settings)));
  const sums = new Float64Array(prior.length);
  const sweepsPerTurn = Math.ceil(TOKENS_PER_TURN / (corpus.words.length + 1));
  let samples = 0;
  for (let sweep = 1; sweep <= iterations && !Atomics.load(gauge, STOP); sweep++) {
    sampler.sweep();
    if (sweep > burnIn && (iterations - sweep) % lag === 0) {
      sampler.addWordCounts(sums);
      samples++;
    }
    Atomics.add(gauge, SWEEPS_DONE, 1);
    if (sweep % sweepsPerTurn === 0) await nextTurn();
  }
  return { counts: new Float32Array(sums.map((sum) => sum / samples)), logLikelihood: sampler.logLikelihood() };
}
