import type { Aspect } from "../domains/domain.js";
import type { Language } from "../languages/language.js";
import { contentTerms } from "../text/terms.js";
import { tokenize } from "../text/tokens.js";
import type { StartingRule } from "./sampler.js";
import { allTopics, type TopicSettings } from "./settings.js";

/** A seed as the user wrote it, and as the model counts it. The term is empty where it has only stop words. */
export interface Seed {
  text: string;
  term: string;
  topic: number;
}

/** A seed's pseudo-count in its topic. */
export interface SeedWord {
  word: number;
  topic: number;
  count: number;
}

/** An aspect's seeds together weigh this much of an average topic. Far more would crowd out its other words. */
const SEED_SHARE = 0.1;
/** Enough to hold a seed in its topic in the smallest corpus, or in new text if the corpus lacks it. */
const LEAST_PSEUDO_COUNT = 20;

/** Aspect `n` seeds topic `n`. */
export function seedsOf(aspects: Aspect[], language: Language): Seed[] {
  return aspects.flatMap(({ seeds }, topic) => {
    const byTerm = new Map<string, Seed>();
    for (const text of seeds[language]) {
      const term = contentTerms(tokenize(text), language).join(" ");
      if (!byTerm.has(term || text)) byTerm.set(term || text, { text, term, topic });
    }
    return [...byTerm.values()];
  });
}

/** `frequencies` are by word. With no `pseudoCount`, the seeds that the corpus has share their aspect's weight. */
export function weighSeeds(
  seeds: Omit<SeedWord, "count">[],
  frequencies: number[],
  { pseudoCount, topics }: TopicSettings,
): SeedWord[] {
  const weight = (SEED_SHARE * frequencies.reduce((sum, frequency) => sum + frequency, 0)) / topics;
  const found: number[] = [];
  for (const { word, topic } of seeds) found[topic] = (found[topic] ?? 0) + Number(frequencies[word] > 0);
  return seeds.map(({ word, topic }) => {
    const share = frequencies[word] > 0 ? Math.round(weight / found[topic]) : 0;
    return { word, topic, count: pseudoCount ?? Math.max(LEAST_PSEUDO_COUNT, share) };
  });
}

/** The topic that is left for the words that go with any aspect, or null where there is none. */
export function backgroundTopic({ topics }: TopicSettings, aspects: string[]): number | null {
  return aspects.length > 0 && topics > aspects.length ? topics - 1 : null;
}

/** The whole pseudo-counts of the seeds and of the background, by word and then topic. */
export function pseudoCounts(
  settings: TopicSettings,
  aspects: string[],
  seeds: SeedWord[],
  frequencies: ArrayLike<number>,
): Float32Array {
  const topics = allTopics(settings);
  const counts = new Float32Array(frequencies.length * topics);
  const background = backgroundTopic(settings, aspects);
  if (background !== null) {
    for (let word = 0; word < frequencies.length; word++) {
      counts[word * topics + background] = Math.round(settings.background * frequencies[word]);
    }
    for (const { word } of seeds) counts[word * topics + background] = 0;
  }
  for (const { word, topic, count } of seeds) counts[word * topics + topic] = count;
  return counts;
}

/**
 * A seed starts in its topic, and the other words of its sentence follow one of the sentence's seeds. Sentences with
 * no seed start at random. Chains that start wholly at random settle on different, and often worse, topics.
 */
export function startFromSeeds(seeds: SeedWord[], topics: number): StartingRule {
  const seeded = new Map(seeds.filter(({ count }) => count > 0).map(({ word, topic }) => [word, topic]));
  return (sentence, random) => {
    const present: number[] = [];
    for (const word of sentence) if (seeded.has(word)) present.push(seeded.get(word) as number);
    if (present.length === 0) return () => Math.floor(random() * topics);
    return (word) => seeded.get(word) ?? present[Math.floor(random() * present.length)];
  };
}
