/** Özdemir, section 6.2: whether a guest scored an aspect high or low, from the polarity counts of their text. */

import type { DomainName } from "../src/domains/domain.js";
import { accuracy, macroF1 } from "../src/learners/class-scores.js";
import { classProbabilities, fitClassifier } from "../src/learners/classifier.js";
import type { LearnerName } from "../src/learners/learner-names.js";
import type { Settings } from "../src/learners/learners.js";
import { searchSettings } from "../src/learners/search.js";
import { fromDense } from "../src/learners/sparse.js";
import { POLARITIES } from "../src/opinions/opinion.js";
import { polarityScores } from "../src/opinions/rules/relations.js";
import { loadReader } from "../src/pipeline/load-reader.js";
import { indexOfLargest, Moments } from "../src/statistics.js";
import { cached, versionOf } from "./cache.js";
import { type CorpusReview, corpus, HOTEL_ASPECTS, hotelReviews, SEED, shuffled } from "./samples.js";
import { beside, count, figure, markdownTable } from "./tables.js";

/** Half have a high overall rating, and half a low one. */
const HOTEL_REVIEWS = 1500;
const TEST_SHARE = 0.3;
/** The paper's 7 out of 10, as a share of the highest score. */
const HIGH = 0.7;
const FOLDS = 5;
const GENERAL = "general";
const METHODS = ["reader", "rules"] as const;
/** With three counts for a row, there are no columns to sample and few trees are needed. */
const BOOSTED = { trees: 50, depth: 4, columnShare: 1 };
const LEARNERS: [string, LearnerName, Settings][] = [
  ["CatBoost", "catboost", BOOSTED],
  ["Random forest", "forest", { trees: 50, leafRows: 3 }],
  ["Gradient boosting", "boosting", BOOSTED],
  ["Logistic regression", "logistic", {}],
];

/** Macro F1 of the four learners and the two constants; and of CatBoost, the folds' mean F1, its deviation and accuracy. */
const PUBLISHED = new Map([
  [GENERAL, { f1: [0.8, 0.79, 0.797, 0.78, 0.318, 0.348], best: [0.79, 0.00275, 0.8] }],
  ["food", { f1: [0.659, 0.653, 0.656, 0.64, 0.386, 0.271], best: [0.601, 0.00322, 0.606] }],
  ["room", { f1: [0.66, 0.651, 0.656, 0.64, 0.386, 0.271], best: [0.599, 0.00339, 0.61] }],
  ["service", { f1: [0.683, 0.672, 0.68, 0.65, 0.38, 0.279], best: [0.653, 0.0016, 0.658] }],
  ["location", { f1: [0.705, 0.704, 0.704, 0.67, 0.369, 0.293], best: [0.697, 0.003, 0.697] }],
]);

interface Source {
  name: string;
  domain: DomainName;
  /** Each target with its highest score. */
  targets: Record<string, number>;
  read?(data: string): CorpusReview[];
}

function balancedHotels(data: string): CorpusReview[] {
  const reviews = shuffled(hotelReviews(data, "dev"));
  return [true, false].flatMap((side) =>
    reviews.filter(({ rating = 0 }) => rating >= 5 * HIGH === side).slice(0, HOTEL_REVIEWS / 2),
  );
}

const SOURCES: Source[] = [
  {
    name: "en/tripadvisor",
    domain: "hotel",
    targets: Object.fromEntries([GENERAL, ...HOTEL_ASPECTS].map((name) => [name, 5])),
    read: balancedHotels,
  },
  { name: "tr/etstur-hotels", domain: "hotel", targets: { food: 10, room: 10, service: 10 } },
  { name: "tr/yemeksepeti", domain: "restaurant", targets: { [GENERAL]: 5, food: 5, delivery: 5 } },
  { name: "tr/trendyol-meals", domain: "restaurant", targets: { food: 5, service: 5, delivery: 5 } },
];

interface Row {
  counts: number[];
  /** 1 for a high score. */
  label: number;
}

interface Outcome {
  target: string;
  trained: number;
  tested: number;
  lowToHigh: number;
  /** For the four learners, and then for always high and always low. */
  scores: { f1: number; accuracy: number; foldF1: number[] }[];
}

async function outcomeOf(target: string, rows: Row[]): Promise<Outcome> {
  const sides = [0, 1].map((side) => shuffled(rows.filter(({ label }) => label === side)));
  const tested = sides.flatMap((side) => side.splice(0, Math.round(TEST_SHARE * side.length)));
  const fewer = Math.min(...sides.map(({ length }) => length));
  const trained = sides.flatMap((side) => side.slice(0, fewer));
  const [matrix, testMatrix] = [trained, tested].map((own) => fromDense(own.map(({ counts }) => counts)));
  const [labels, truth] = [trained, tested].map((own) => own.map(({ label }) => label));
  const scoreOf = (answers: number[], foldF1: number[] = []): Outcome["scores"][number] => ({
    f1: macroF1(truth, answers),
    accuracy: accuracy(truth, answers),
    foldF1,
  });
  const scores: Outcome["scores"] = [];
  for (const [, learner, settings] of LEARNERS) {
    const [best] = await searchSettings({ matrix, labels }, { learner, settings, folds: FOLDS, seed: SEED });
    scores.push(
      scoreOf(classProbabilities(fitClassifier(matrix, labels, best), testMatrix).map(indexOfLargest), best.foldF1),
    );
  }
  scores.push(...[1, 0].map((constant) => scoreOf(truth.map(() => constant))));
  const high = truth.filter(Boolean).length;
  return { target, trained: trained.length, tested: tested.length, lowToHigh: (truth.length - high) / high, scores };
}

async function outcomesOf(data: string, source: Source, method: (typeof METHODS)[number]): Promise<Outcome[]> {
  const { name, domain, targets, read = () => corpus(data, name, "train", "dev") } = source;
  const reviews = read(data).filter(({ text }) => text);
  const reader = await loadReader({ method, domain, language: name.startsWith("tr") ? "tr" : "en" });
  const counted = reviews.map(({ text }) =>
    polarityScores(reader.read(text).sentences.flatMap(({ opinions }) => opinions)),
  );
  const outcomes: Outcome[] = [];
  for (const [target, highest] of Object.entries(targets)) {
    const rows = reviews.flatMap(({ rating, aspect_ratings }, review): Row[] => {
      const score = target === GENERAL ? rating : aspect_ratings?.[target];
      const own = Object.entries(counted[review]).filter(([aspect]) => target === GENERAL || aspect === target);
      const counts = POLARITIES.map((polarity) => own.reduce((sum, [, found]) => sum + found[polarity], 0));
      return score ? [{ counts, label: Number(score >= HIGH * highest) }] : [];
    });
    outcomes.push(await outcomeOf(target, rows));
  }
  return outcomes;
}

async function allOutcomes(data: string): Promise<(Outcome & { cells: string[] })[]> {
  const all: (Outcome & { cells: string[] })[] = [];
  for (const source of SOURCES) {
    const own: typeof all = [];
    for (const method of METHODS) {
      const settings = [versionOf(method), HOTEL_REVIEWS, TEST_SHARE, LEARNERS, source.targets];
      const outcomes = await cached(`counts-${source.name.slice(3)}-${method}`, settings, () =>
        outcomesOf(data, source, method),
      );
      own.push(...outcomes.map((outcome) => ({ ...outcome, cells: [`\`${source.name}\``, outcome.target, method] })));
    }
    all.push(...Object.keys(source.targets).flatMap((name) => own.filter(({ target }) => target === name)));
  }
  return all;
}

export async function table2(data: string): Promise<string> {
  const rows = (await allOutcomes(data)).map(({ cells, target, trained, tested, lowToHigh, scores }) => [
    ...cells,
    count(trained),
    count(tested),
    figure(lowToHigh, 2),
    ...scores.map(
      ({ f1, accuracy }, column) => `${beside(f1, PUBLISHED.get(target)?.f1[column])} / ${figure(accuracy, 2)}`,
    ),
  ]);
  const header = [
    "Corpus",
    "Target",
    "Counts",
    "Train",
    "Test",
    "Low / high",
    ...LEARNERS.map(([name]) => name),
    "All high",
    "All low",
  ];
  return `Macro F1 / accuracy on the test rows. The paper has 51,596 rows to train and 9,100 to test.\n\n${markdownTable(header, rows)}`;
}

export async function table3(data: string): Promise<string> {
  const rows = (await allOutcomes(data)).map(({ cells, target, scores }) => {
    const ranked = LEARNERS.map(([name], place) => {
      const folds = new Moments();
      for (const f1 of scores[place].foldF1) folds.add(f1);
      return { name, folds, ...scores[place] };
    });
    const [{ name, folds, f1, accuracy }] = ranked.sort((a, b) => b.folds.mean() - a.folds.mean());
    const published = PUBLISHED.get(target);
    return [
      ...cells,
      name,
      beside(folds.mean(), published?.best[0]),
      beside(Math.sqrt(folds.variance()), published?.best[1]),
      beside(f1, published?.f1[0]),
      beside(accuracy, published?.best[2]),
    ];
  });
  const header = [
    "Corpus",
    "Target",
    "Counts",
    "Best learner",
    "Mean F1 of folds",
    "Deviation",
    "Test macro F1",
    "Test accuracy",
  ];
  return `The learner with the best ${FOLDS}-fold macro F1. In the paper it is always CatBoost.\n\n${markdownTable(header, rows)}`;
}
