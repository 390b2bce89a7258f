import type { ChainResult } from "./chain.js";
import { allTopics, type TopicSettings } from "./settings.js";

/** Words are numbered from the most frequent, and this many tell topics apart. */
const WORDS_COMPARED = 2000;

/** For each topic of `reference`, the same topic in `counts`: seeded ones by place, others by the tokens they share. */
function matchTopics(reference: Float32Array, counts: Float32Array, settings: TopicSettings, seeded: number): number[] {
  const topics = allTopics(settings);
  const end = Math.min(counts.length, WORDS_COMPARED * topics);
  const pairs: { ours: number; theirs: number; shared: number }[] = [];
  for (let ours = seeded; ours < topics; ours++) {
    for (let theirs = seeded; theirs < topics; theirs++) {
      if (ours < settings.topics !== theirs < settings.topics) continue;
      let shared = 0;
      for (let row = 0; row < end; row += topics) shared += Math.min(reference[row + ours], counts[row + theirs]);
      pairs.push({ ours, theirs, shared });
    }
  }
  const matches = Array.from({ length: topics }, (_, topic) => (topic < seeded ? topic : -1));
  for (const { ours, theirs } of pairs.sort((a, b) => b.shared - a.shared)) {
    if (matches[ours] < 0 && !matches.includes(theirs)) matches[ours] = theirs;
  }
  return matches;
}

/**
 * Seeded chains find the same topics, so their counts are averaged. Unseeded chains find different ones, which an
 * average would blur, so the likeliest chain is kept. The log-likelihood is that of the likeliest chain.
 */
export function combineChains(chains: ChainResult[], settings: TopicSettings, seeded: number): ChainResult {
  const best = chains.reduce((best, chain) => (chain.logLikelihood > best.logLikelihood ? chain : best));
  if (seeded === 0) return best;
  const mean = new Float32Array(best.counts.length);
  for (const { counts } of chains) {
    const matches = matchTopics(best.counts, counts, settings, seeded);
    for (let row = 0; row < mean.length; row += matches.length) {
      for (let topic = 0; topic < matches.length; topic++) {
        mean[row + topic] += counts[row + matches[topic]] / chains.length;
      }
    }
  }
  return { counts: mean, logLikelihood: best.logLikelihood };
}
