/** The data and settings that the tables share. */
import { StarsiftError } from "../src/errors.js";
import type { RatedReview } from "../src/prediction/rated-reviews.js";
import { seededRandom, shuffle } from "../src/random.js";
import type { TopicMethod } from "../src/topics/settings.js";
import { readRows } from "../training/corpora.js";

export const SEED = 1;
/** Lu et al. run 1,000 sweeps. Their models have no background prior. */
export const SCHEDULE = { iterations: 300, chains: 1, background: 0 };
/** Their 3,000 and 6,000 are a tenth of their 30,000 and 66,000 reviews. This is about a tenth of ours. */
export const PSEUDO_COUNT = 300;

export const TOPIC_MODELS: [string, TopicMethod][] = [
  ["LDA", "lda"],
  ["MG-LDA", "mg-lda"],
  ["STM", "stm"],
  ["Local LDA", "local-lda"],
];

/** Lu et al., Table I. */
export const RESTAURANT_SEEDS = {
  food: ["food", "chicken", "beef", "steak"],
  service: ["service", "staff", "waiter", "reservation"],
  ambiance: ["ambiance", "atmosphere", "room", "experience"],
  price: ["price", "value", "quality", "worth"],
};
export const RESTAURANT_ASPECTS = ["food", "service", "ambiance"];
/** In the order of Table V. */
export const HOTEL_ASPECTS = ["checkin", "service", "value", "location", "room", "cleanliness"];

export interface CorpusReview {
  entity: string;
  text: string;
  rating?: number;
  aspect_ratings?: Record<string, number>;
}

export function corpus<Row = CorpusReview>(data: string, name: string, ...splits: ("train" | "dev")[]): Row[] {
  const rows = splits.flatMap((split) => readRows<Row>(data, name, split));
  if (rows.length === 0) throw new StarsiftError("CORPUS_MISSING", `${data} has no ${name}/${splits[0]}.jsonl.gz.`);
  return rows;
}

export function shuffled<Item>(items: Item[]): Item[] {
  return shuffle([...items], seededRandom(SEED));
}

/** As Lu et al. keep them: with stars for all six aspects, and from 50 to 300 words. */
export function hotelReviews(data: string, ...splits: ("train" | "dev")[]): CorpusReview[] {
  return corpus(data, "en/tripadvisor", ...splits).filter(({ text = "", aspect_ratings }) => {
    if (!HOTEL_ASPECTS.every((aspect) => aspect_ratings?.[aspect])) return false;
    const words = text.split(" ").length;
    return words >= 50 && words <= 300;
  });
}

export function rated({ entity, text, rating, aspect_ratings = {} }: CorpusReview): RatedReview {
  return { entity, user: null, text, overall: rating ?? null, aspects: new Map(Object.entries(aspect_ratings)) };
}

/** Restaurant reviews for topic models to learn from, beside the text that they are scored on. */
export function restaurantBackground(data: string, size: number): CorpusReview[] {
  return shuffled(corpus(data, "en/yelp-restaurants", "train")).slice(0, size);
}
