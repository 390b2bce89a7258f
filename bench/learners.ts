/** The five classifiers and SVR beside scikit-learn and CatBoost, on one thread and at equal settings. */
import { macroF1 } from "../src/learners/class-scores.js";
import { fitScorers } from "../src/learners/classifier.js";
import { applyFeatures, fitFeatures } from "../src/learners/features/feature-space.js";
import { countTerms } from "../src/learners/features/term-counts.js";
import { countWords } from "../src/learners/features/word-counts.js";
import type { LearnerName } from "../src/learners/learner-names.js";
import { candidatesOf, type Settings, scoreRows } from "../src/learners/learners.js";
import { scoreLinear } from "../src/learners/linear/linear-model.js";
import { fitSvr } from "../src/learners/linear/svr.js";
import { fold } from "../src/text/fold.js";
import { tokenize } from "../src/text/tokens.js";
import { readRows } from "../training/corpora.js";
import { printTable, runPeer, secondsFor } from "./measure.js";

interface Row {
  text: string;
  polarity: string;
  rating: number;
}

interface Race {
  learner: LearnerName;
  settings: Settings;
  mostTerms?: number;
  repeats: number;
}

interface Result {
  seconds: number;
  predicted: ArrayLike<number>;
}

/** Single words, which is the case that favours the peers: pairs cost them far more than they cost us. */
const WORDS = { pairs: false, stemLength: 0 };
const RACES: Race[] = [
  { learner: "logistic", settings: { cost: 10 }, repeats: 7 },
  { learner: "svm", settings: { cost: 1 }, repeats: 7 },
  ...(["forest", "boosting", "catboost"] as const).map((learner) => ({
    learner,
    // CatBoost itself needs most of a minute for the default number of trees.
    settings: candidatesOf(learner, learner === "catboost" ? { trees: 200 } : {})[0],
    mostTerms: 5000,
    repeats: 1,
  })),
];

async function timed<Value>(work: () => Value, repeats: number): Promise<[Value, number]> {
  const values: Value[] = [];
  const seconds = await secondsFor(() => values.push(work()), repeats);
  return [values[0], seconds];
}

async function classify(train: string[], labels: number[], test: string[], race: Race): Promise<Result> {
  const [{ space, scorers }, seconds] = await timed(() => {
    const counts = countWords(train, WORDS);
    const space = fitFeatures(counts, { weighting: "tfidf", fewestDocuments: 2, mostTerms: race.mostTerms });
    return { space, scorers: fitScorers(applyFeatures(space, counts), labels, { ...race, seed: 1 }) };
  }, race.repeats);
  const scores = scoreRows(scorers[0], applyFeatures(space, countWords(test, WORDS)));
  return { seconds, predicted: scores.map((score) => (score > 0 ? 1 : 0)) };
}

function splits(data: string, corpus: string): Row[][] {
  return [readRows<Row>(data, corpus, "train"), readRows<Row>(data, corpus, "dev")];
}

async function raceClassifiers(data: string): Promise<void> {
  const rows = splits(data, "tr/humir-hotels");
  const [train, test] = rows.map((split) => split.map(({ text }) => text));
  const [labels, truth] = rows.map((split) => split.map(({ polarity }) => Number(polarity === "positive")));
  const peers = runPeer<Result[]>("learners", { train, labels, test, races: RACES });
  const table: (string | number)[][] = [];
  for (const [place, race] of RACES.entries()) {
    const [ours, peer] = [await classify(train, labels, test, race), peers[place]];
    const scores = [ours, peer].map(({ predicted }) => macroF1(truth, predicted));
    table.push([race.learner, ours.seconds, peer.seconds, peer.seconds / ours.seconds, ...scores]);
  }
  printTable(["Raw text to model, HUMIR", "Seconds", "Peer's", "Times as fast", "Macro F1", "Peer's"], table);
}

async function raceSvr(data: string): Promise<void> {
  const rows = splits(data, "en/yelp-10k");
  const [train, test] = rows.map((split) => split.map(({ text }) => tokenize(text).map((token) => fold(token.text))));
  const [targets, truth] = rows.map((split) => split.map(({ rating }) => rating));
  const [tolerance, repeats] = [1e-3, 5];
  const peer = runPeer<Result>("learners", { train, targets, test, tolerance, repeats });
  const counts = countTerms(train);
  const space = fitFeatures(counts, { weighting: "binary" });
  const matrix = applyFeatures(space, counts);
  const [model, seconds] = await timed(() => fitSvr(matrix, targets, { tolerance }), repeats);
  const errors = [scoreLinear(model, applyFeatures(space, countTerms(test))), peer.predicted].map(
    (predicted) => truth.reduce((sum, stars, row) => sum + Math.abs(stars - predicted[row]), 0) / truth.length,
  );
  printTable(
    ["Features to model, Yelp stars", "Seconds", "Peer's", "Times as fast", "Mean error", "Peer's"],
    [["SVR", seconds, peer.seconds, peer.seconds / seconds, ...errors]],
  );
}

export async function run(data: string): Promise<void> {
  await raceClassifiers(data);
  await raceSvr(data);
}
