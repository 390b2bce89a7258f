import { round } from "../statistics.js";
import { splitText } from "../text/sentences.js";
import { coherence } from "./coherence.js";
import type { Collection } from "./collector.js";
import type { StoredTopics } from "./fit.js";
import { Labeller } from "./labeller.js";
import { backgroundTopic } from "./seeds.js";
import { allTopics } from "./settings.js";

const TOP_WORDS = 20;
const COHERENCE_WORDS = 10;
const KEY_WORDS = 8;
const NAME_WORDS = 2;
const TYPICAL_SENTENCES = 3;
/** In tokens. A short sentence is too easily all of one topic, and a long one is tiring to read. */
const FULL_SENTENCE = 12;
const LONGEST_TYPICAL = 30;

export interface Topic {
  /** Its place in the list, and in a sentence's `shares`. */
  topic: number;
  /** Its aspect, or else its first key words. No two topics have the same name. */
  name: string;
  /** `global` topics (of `mg-lda`) belong to whole reviews and label no sentences. */
  kind: "seeded" | "background" | "unseeded" | "global";
  /** Its share of all tokens. */
  share: number;
  /** Its commonest words, each with its share of the topic's tokens. */
  words: { word: string; probability: number }[];
  /** Those of its words that stand mostly in this topic (or else more than in any other): good seeds. */
  keywords: string[];
  /** The mean NPMI of its first ten words, from -1 to 1. */
  coherence: number;
  /** Typical sentences, the most typical first. */
  sentences: string[];
}

function typicalSentences(model: StoredTopics, texts: string[]): string[][] {
  const labeller = new Labeller(model);
  const merits = Array.from({ length: allTopics(model.fields.settings) }, () => new Map<string, number>());
  for (const text of texts) {
    const document = splitText(text, model.fields.language);
    for (const [index, { topic, shares }] of labeller.label(document).entries()) {
      const { start, end, tokens } = document.sentences[index];
      if (topic === null || tokens.length > LONGEST_TYPICAL) continue;
      merits[topic].set(text.slice(start, end), shares[topic] * Math.min(1, tokens.length / FULL_SENTENCE));
    }
  }
  const best = (merit: Map<string, number>) => [...merit].sort((a, b) => b[1] - a[1]).slice(0, TYPICAL_SENTENCES);
  return merits.map((merit) => best(merit).map(([sentence]) => sentence));
}

/** Describes a model that was fitted on `collection`, with typical sentences out of `texts`. */
export function describeTopics(model: StoredTopics, collection: Collection, texts: string[]): Topic[] {
  const { settings, aspects, tokens } = model.fields;
  const { corpus, spellings, frequencies } = collection;
  const topics = allTopics(settings);
  const names = new Set(aspects);
  const kindOf = (topic: number): Topic["kind"] => {
    if (topic >= settings.topics) return "global";
    if (topic === backgroundTopic(settings, aspects)) return "background";
    return topic < aspects.length ? "seeded" : "unseeded";
  };
  const unusedName = (wanted: string, topic: number): string => {
    let name = wanted || `topic ${topic}`;
    while (names.has(name)) name += ` ${topic}`;
    names.add(name);
    return name;
  };
  return typicalSentences(model, texts).map((sentences, topic) => {
    const kind = kindOf(topic);
    const counts = spellings.map((_, word) => model.arrays.counts[word * topics + topic]);
    const total = counts.reduce((sum, count) => sum + count, 0);
    const ranked = [...counts.keys()].filter((word) => counts[word] > 0).sort((a, b) => counts[b] - counts[a]);
    const own = ranked.filter((word) => 2 * counts[word] > frequencies[word]);
    // In a small corpus a topic may hold most of no word.
    const leads = (word: number): boolean =>
      model.arrays.counts.subarray(word * topics, (word + 1) * topics).every((count) => count <= counts[word]);
    const keywords = (own.length > 0 ? own : ranked.filter(leads)).slice(0, KEY_WORDS).map((word) => spellings[word]);
    const unit = kind === "global" || settings.method === "lda" ? "document" : "sentence";
    return {
      topic,
      name: aspects[topic] ?? unusedName(kind === "background" ? kind : keywords.slice(0, NAME_WORDS).join("-"), topic),
      kind,
      share: round(total / tokens, 4),
      words: ranked
        .slice(0, TOP_WORDS)
        .map((word) => ({ word: spellings[word], probability: round(counts[word] / total, 5) })),
      keywords,
      coherence: round(coherence(ranked.slice(0, COHERENCE_WORDS), corpus, unit), 4),
      sentences,
    };
  });
}
