import { LAYOUT, TOPIC_WIDTH } from "./layout.js";
import type { Seed } from "./seeds.js";
import type { TokenTable } from "./token-table.js";
import { dot } from "./word-meanings.js";

/** A topic's size is 1 where the network is sure of it. Below this, the token is part of no remark. */
const FAINTEST = 0.1;

/** For each of `aspects`, how near its nearest seed is to the topic that the network gives a token, from 0 to about 1. */
export function topicLikeness(outputs: TokenTable, token: number, seeds: Seed[], aspects: number): Float32Array {
  const likeness = new Float32Array(aspects);
  const topic = outputs.columns(LAYOUT.topic, TOPIC_WIDTH).row(token);
  const size = Math.sqrt(dot(topic, topic) / TOPIC_WIDTH);
  if (size < FAINTEST) return likeness;
  // Half-way to a cosine: a topic that the network is unsure of still counts for something.
  const scale = 1 / Math.sqrt(TOPIC_WIDTH * size);
  for (const seed of seeds) likeness[seed.aspect] = Math.max(likeness[seed.aspect], scale * dot(topic, seed.topic));
  return likeness;
}
