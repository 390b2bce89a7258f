/** Lu et al., Table V. */
// biome-ignore-all lint/suspicious/noApproximativeNumericConstant: these are published errors.
import { overallError } from "../src/evaluation/evaluate-stars.js";
import { predictedStars } from "../src/evaluation/star-answers.js";
import { starScores } from "../src/evaluation/star-scores.js";
import { examplesOf, fitDescriber } from "../src/prediction/examples.js";
import { RATING_LEARNERS, type RatingLearnerName, type RatingOptions } from "../src/prediction/options.js";
import type { TopicMethod } from "../src/topics/settings.js";
import { cached } from "./cache.js";
import {
  type CorpusReview,
  corpus,
  HOTEL_ASPECTS,
  hotelReviews,
  RESTAURANT_ASPECTS,
  rated,
  SCHEDULE,
  SEED,
  shuffled,
  TOPIC_MODELS,
} from "./samples.js";
import { beside, count, markdownTable } from "./tables.js";

const STARS = [1, 2, 3, 4, 5];
/** The other reviews that a topic model learns from. */
const BACKGROUND = 1500;
const CORPORA = [
  {
    name: "OpenTable",
    aspects: RESTAURANT_ASPECTS,
    each: 110,
    read: (data: string) => corpus(data, "en/opentable", "train", "dev"),
  },
  { name: "TripAdvisor", aspects: HOTEL_ASPECTS, each: 200, read: (data: string) => hotelReviews(data, "dev") },
];

/** For each corpus, the overall stars and then its aspects. */
const PUBLISHED: Record<RatingLearnerName, Record<string, number[][]>> = {
  prank: {
    Baseline: [
      [0.798, 0.821, 1.052, 1.071],
      [0.687, 0.818, 0.856, 0.946, 0.828, 0.932, 0.9],
    ],
    LDA: [
      [0.638, 0.683, 0.806, 0.817],
      [0.563, 0.64, 0.682, 0.77, 0.668, 0.737, 0.721],
    ],
    "Local LDA": [
      [0.65, 0.703, 0.815, 0.841],
      [0.569, 0.657, 0.685, 0.761, 0.68, 0.757, 0.716],
    ],
    "MG-LDA": [
      [0.65, 0.707, 0.812, 0.841],
      [0.554, 0.656, 0.685, 0.767, 0.672, 0.764, 0.722],
    ],
    STM: [
      [0.642, 0.686, 0.812, 0.838],
      [0.574, 0.647, 0.689, 0.75, 0.679, 0.754, 0.723],
    ],
  },
  svr: {
    Baseline: [
      [0.654, 0.7, 0.81, 0.811],
      [0.585, 0.651, 0.708, 0.737, 0.695, 0.747, 0.725],
    ],
    LDA: [
      [0.637, 0.679, 0.79, 0.781],
      [0.56, 0.628, 0.667, 0.738, 0.663, 0.732, 0.709],
    ],
    "Local LDA": [
      [0.651, 0.686, 0.786, 0.804],
      [0.576, 0.654, 0.688, 0.731, 0.688, 0.742, 0.729],
    ],
    "MG-LDA": [
      [0.656, 0.693, 0.787, 0.804],
      [0.576, 0.648, 0.681, 0.743, 0.676, 0.744, 0.725],
    ],
    STM: [
      [0.65, 0.682, 0.794, 0.794],
      [0.571, 0.643, 0.686, 0.741, 0.675, 0.741, 0.718],
    ],
  },
};

type Errors = Record<string, (number | null | undefined)[]>;

async function errorsOn(
  all: CorpusReview[],
  { aspects, each }: (typeof CORPORA)[number],
  topicModel?: TopicMethod,
): Promise<Errors> {
  const reviews = shuffled(all);
  const balanced = new Set(STARS.flatMap((stars) => reviews.filter(({ rating }) => rating === stars).slice(0, each)));
  const others = reviews.filter((review) => !balanced.has(review)).slice(0, BACKGROUND);
  const options: RatingOptions = { topicModel, topicSettings: SCHEDULE, language: "en", seed: SEED, threads: 1 };
  const describer = await fitDescriber(
    others.map(({ text }) => text),
    options,
  );
  const examples = await examplesOf([...balanced].map(rated), describer, options);
  const errors: Errors = {};
  for (const learner of RATING_LEARNERS) {
    const found = await predictedStars(examples, [null, ...aspects], { ...options, learner });
    const scores = starScores(examples, found, aspects, false);
    errors[learner] = [overallError(examples, found), ...aspects.map((aspect) => scores?.aspects[aspect].l1)];
  }
  return errors;
}

export async function tableV(data: string): Promise<string> {
  const tables: string[] = [];
  for (const [place, source] of CORPORA.entries()) {
    const { name, aspects, each, read } = source;
    const results = new Map<string, Errors>();
    for (const [model, method] of [["Baseline", undefined] as const, ...TOPIC_MODELS]) {
      const key = `supervised-${name.toLowerCase()}-${method ?? "baseline"}`;
      results.set(model, await cached(key, [SCHEDULE, BACKGROUND, each], () => errorsOn(read(data), source, method)));
    }
    const rows = (["prank", "svr"] as const).flatMap((learner) =>
      [...results].map(([model, errors]) => [
        learner === "svr" ? "SVR" : "PRank",
        model,
        ...errors[learner].map((ours, column) => beside(ours, PUBLISHED[learner][model][place][column])),
      ]),
    );
    const caption = `L1 on ${count(each * STARS.length)} ${name} reviews (5,000), as many for each overall star.`;
    tables.push(`${caption}\n\n${markdownTable(["Learner", "Features", "overall", ...aspects], rows)}`);
  }
  return tables.join("\n\n");
}
