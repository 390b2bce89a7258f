/** Lu et al., Tables III and IV. */
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { evaluateStars, type StarLevel } from "../src/evaluation/evaluate-stars.js";
import type { StarScores } from "../src/evaluation/star-scores.js";
import { predictRatings } from "../src/prediction/predict-ratings.js";
import { entityRows, meanStars, type Stars } from "../src/prediction/rated-reviews.js";
import { trainRatings } from "../src/prediction/train-ratings.js";
import type { TopicMethod } from "../src/topics/settings.js";
import { cached } from "./cache.js";
import {
  type CorpusReview,
  corpus,
  HOTEL_ASPECTS,
  hotelReviews,
  PSEUDO_COUNT,
  RESTAURANT_ASPECTS,
  RESTAURANT_SEEDS,
  rated,
  restaurantBackground,
  SCHEDULE,
  SEED,
  shuffled,
  TOPIC_MODELS,
} from "./samples.js";
import { beside, count, figure, markdownTable } from "./tables.js";

const HOTELS = { count: 300, reviews: 15 };
const RESTAURANTS = { fewestLearned: 3, fewestShown: 7, shown: 3, background: 1500 };

/** L1, ρ_aspect, ρ_review and MAP@10. */
const PUBLISHED: Record<string, number[]> = {
  SVR_Ovr: [0.311, 0, 0.8, 0.429],
  LDA: [0.645, -0.149, 0.454, 0.143],
  "MG-LDA": [0.4, 0.407, 0.622, 0.129],
  STM: [0.517, 0.218, 0.694, 0.286],
  "Local LDA": [0.433, 0.335, 0.729, 0.229],
  SVR: [0.238, 0.715, 0.846, 0.4],
};

async function hotelScores(data: string, method: TopicMethod): Promise<StarLevel> {
  const reviews = shuffled(hotelReviews(data, "train"));
  const hotels = entityRows(reviews, HOTELS.reviews).slice(0, HOTELS.count);
  const sample = hotels.flatMap((rows) => rows.slice(0, HOTELS.reviews).map((row) => rated(reviews[row])));
  const { entities } = await evaluateStars(sample, {
    method: "svr",
    indirect: true,
    per: "entity",
    domain: "hotel",
    language: "en",
    aspects: JSON.parse(readFileSync(join(data, "en/tripadvisor/seed_words.json"), "utf8")),
    only: HOTEL_ASPECTS,
    topicModel: method,
    topicSettings: { ...SCHEDULE, pseudoCount: PSEUDO_COUNT },
    seed: SEED,
    threads: 1,
  });
  return entities as StarLevel;
}

export async function tableIII(data: string): Promise<string> {
  const models: [string, StarLevel][] = [];
  for (const [name, method] of TOPIC_MODELS) {
    models.push([
      name,
      await cached(`indirect-${method}`, [SCHEDULE, PSEUDO_COUNT, HOTELS], () => hotelScores(data, method)),
    ]);
  }
  const { baselines, cases } = models[0][1];
  const scores: [string, StarScores][] = [
    ["SVR_Ovr", baselines["predicted overall"]],
    ...models,
    ["SVR", baselines.supervised],
  ];
  const rows = scores.map(([name, { l1, rhoAspect, rhoReview, map10, precision10 }]) => [
    name,
    ...[l1, rhoAspect, rhoReview, map10].map((ours, column) => beside(ours, PUBLISHED[name][column])),
    figure(precision10),
  ]);
  const caption = `${cases} TripAdvisor hotels (1,604), with ${HOTELS.reviews} reviews each (41 on average).`;
  return `${caption}\n\n${markdownTable(["Method", "L1", "ρ_aspect", "ρ_review", "MAP@10", "Precision at 10"], rows)}`;
}

/** The restaurants whose overall stars are closest together. */
function alike(reviews: CorpusReview[]): (Stars & { entity: string })[] {
  const restaurants = entityRows(reviews, RESTAURANTS.fewestShown)
    .map((rows) => ({ entity: reviews[rows[0]].entity, ...meanStars(rows.map((row) => rated(reviews[row]))) }))
    .sort((a, b) => Number(b.overall) - Number(a.overall));
  const runs = restaurants
    .slice(RESTAURANTS.shown - 1)
    .map((_, first) => restaurants.slice(first, first + RESTAURANTS.shown));
  const spread = (run: Stars[]): number => Number(run[0].overall) - Number(run[run.length - 1].overall);
  return runs.sort((a, b) => spread(a) - spread(b))[0];
}

async function restaurantTable(data: string): Promise<string> {
  const reviews = corpus(data, "en/opentable", "train", "dev");
  const shown = alike(reviews);
  const isShown = (review: CorpusReview): boolean => shown.some(({ entity }) => entity === review.entity);
  const model = await trainRatings(
    reviews.filter((review) => !isShown(review)),
    {
      indirect: true,
      per: "entity",
      minReviews: RESTAURANTS.fewestLearned,
      domain: "restaurant",
      aspects: RESTAURANT_SEEDS,
      topicSettings: { ...SCHEDULE, pseudoCount: PSEUDO_COUNT },
      background: restaurantBackground(data, RESTAURANTS.background),
      seed: SEED,
    },
  );
  const rows: string[][] = [];
  for (const { entity, overall, aspects } of shown) {
    const own = reviews.filter((review) => review.entity === entity);
    for await (const [predicted] of predictRatings(model, own)) {
      const cells = RESTAURANT_ASPECTS.map(
        (name) => `${figure(predicted.aspects[name], 2)} [${figure(aspects.get(name), 1)}]`,
      );
      rows.push([`OpenTable ${entity}`, String(own.length), figure(overall, 2), ...cells]);
    }
  }
  const caption = `Local LDA, and an SVR trained on ${count(model.info.examples)} other restaurants (913). The diners' own stars are in square brackets.`;
  return `${caption}\n\n${markdownTable(["Restaurant", "Reviews", "Overall", ...RESTAURANT_ASPECTS], rows)}`;
}

export function tableIV(data: string): Promise<string> {
  return cached("restaurants", [SCHEDULE, PSEUDO_COUNT, RESTAURANTS], () => restaurantTable(data));
}
