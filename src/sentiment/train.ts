import { availableParallelism } from "node:os";
import type { ReviewInput } from "../input/options.js";
import { checkSetting } from "../learners/checks.js";
import { fitClassifier } from "../learners/classifier.js";
import type { FeatureOptions } from "../learners/features/feature-space.js";
import type { TermCounts } from "../learners/features/term-counts.js";
import { trainingRows } from "../learners/features/training-rows.js";
import { countWords, type WordOptions } from "../learners/features/word-counts.js";
import { DEFAULT_FOLDS, FOLDS } from "../learners/folds.js";
import { LEARNER_NAMES, type LearnerName } from "../learners/learner-names.js";
import { candidatesOf, type Settings } from "../learners/learners.js";
import { searchSettings, type Trial } from "../learners/search.js";
import type { Polarity } from "../opinions/opinion.js";
import { checkChoice } from "../option-checks.js";
import { checkOptions } from "../pipeline/options.js";
import { Moments, round } from "../statistics.js";
import { type DetectedLanguage, majorityLanguage } from "../text/detect-language.js";
import { TEXTS_SURVEYED } from "../text/survey.js";
import { readLabelledTexts } from "./labelled-texts.js";
import { FEATURE_NAMES, type FeatureName, type SentimentCompareOptions, type SentimentOptions } from "./options.js";
import { SentimentModel, type SentimentScore } from "./sentiment-model.js";

export interface SentimentComparison {
  /** All ten pairs of a learner and features, best first. */
  scores: SentimentScore[];
  /** Fits the best pair on all the reviews. */
  fitBest(): SentimentModel;
}

interface TrainingSet {
  language: DetectedLanguage;
  polarities: Polarity[];
  words: WordOptions;
  matrix: TermCounts;
  labels: number[];
}

/** The outcome of one search. */
interface Winner extends Trial {
  features: FeatureName;
}

const STEM_LENGTHS: Record<DetectedLanguage, number> = { en: 0, tr: 5, other: 5 };
/** Trees gain nothing from rare terms, and pay for them in time. */
const MOST_TERMS: Record<LearnerName, number> = {
  logistic: 500_000,
  svm: 500_000,
  forest: 5000,
  boosting: 5000,
  catboost: 5000,
};
/** In fewer reviews than this, even a term that occurs once is needed. */
const SMALL_SET = 200;
/** How far macro F1 must be above chance for a model to be of use. */
const USEFUL_LEAD = 0.1;

async function readTrainingSet(input: ReviewInput, options: SentimentCompareOptions): Promise<TrainingSet> {
  const { folds = DEFAULT_FOLDS, onNote, seed, threads } = options;
  checkOptions({ language: options.language, seed, threads });
  checkSetting("folds", folds, FOLDS);
  const { texts, polarities, labels } = await readLabelledTexts(input, options, folds);
  const stride = Math.ceil(texts.length / TEXTS_SURVEYED);
  const language = options.language ?? majorityLanguage(texts.filter((_, row) => row % stride === 0));
  if (!options.language) onNote?.(`Language: ${language} (--language overrides this).`);
  const words = { pairs: true, stemLength: STEM_LENGTHS[language] };
  return { language, polarities, words, matrix: countWords(texts, words), labels };
}

function featureOptions({ labels }: TrainingSet, learner: LearnerName, weighting: FeatureName): FeatureOptions {
  return { weighting, fewestDocuments: labels.length < SMALL_SET ? 1 : 2, mostTerms: MOST_TERMS[learner] };
}

async function search(
  set: TrainingSet,
  { learner, features, settings }: { learner: LearnerName; features: FeatureName; settings?: Settings },
  { folds, seed, threads = availableParallelism(), signal }: SentimentCompareOptions,
): Promise<Winner> {
  const examples = { matrix: set.matrix, labels: set.labels, features: featureOptions(set, learner, features) };
  const [best] = await searchSettings(examples, { learner, settings, folds, seed, threads, signal });
  return { ...best, features };
}

function scoreOf({ learner, features, settings, macroF1, foldF1, accuracy }: Winner): SentimentScore {
  const moments = new Moments();
  for (const f1 of foldF1) moments.add(f1);
  const deviation = round(Math.sqrt(moments.variance()), 4);
  return { learner, features, settings, macroF1: round(macroF1, 4), deviation, accuracy: round(accuracy, 4) };
}

function fit(set: TrainingSet, winner: Winner, { onNote }: SentimentCompareOptions): SentimentModel {
  const { language, polarities, words } = set;
  if (winner.macroF1 < 1 / polarities.length + USEFUL_LEAD) {
    onNote?.("This model is little better than a guess: add more reviews, above all of the rarest class.");
  }
  const options = featureOptions(set, winner.learner, winner.features);
  const { space, matrix, labels } = trainingRows(set.matrix, set.labels, options);
  const info = { ...scoreOf(winner), language, polarities, reviews: set.labels.length };
  return new SentimentModel(info, words, space, fitClassifier(matrix, labels, winner));
}

/**
 * Trains a classifier on reviews that have a `polarity` or stars, choosing its settings by cross-validation.
 *
 * @example
 * const model = await trainSentiment("labelled.csv", { learner: "svm" });
 * model.predict("The room was spotless.").polarity;
 */
export async function trainSentiment(input: ReviewInput, options: SentimentOptions = {}): Promise<SentimentModel> {
  const { learner = "logistic", features = "tfidf", settings } = options;
  checkChoice("learner", learner, LEARNER_NAMES);
  checkChoice("features", features, FEATURE_NAMES);
  // Refuses bad settings before anything is read.
  candidatesOf(learner, settings);
  const set = await readTrainingSet(input, options);
  const winner = await search(set, { learner, features, settings }, options);
  return fit(set, winner, options);
}

/** Cross-validates every learner on both kinds of features, on the same folds. */
export async function compareSentiment(
  input: ReviewInput,
  options: SentimentCompareOptions = {},
): Promise<SentimentComparison> {
  const set = await readTrainingSet(input, options);
  const winners: Winner[] = [];
  for (const learner of LEARNER_NAMES) {
    for (const features of FEATURE_NAMES) {
      options.onNote?.(`Trying ${learner} on ${features}.`);
      winners.push(await search(set, { learner, features }, options));
    }
  }
  winners.sort((a, b) => b.macroF1 - a.macroF1);
  return { scores: winners.map(scoreOf), fitBest: () => fit(set, winners[0], options) };
}
