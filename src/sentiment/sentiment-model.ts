import type { Calibration } from "../learners/calibration.js";
import { type Classifier, classProbabilities } from "../learners/classifier.js";
import { applyFeatures, type FeatureSpace } from "../learners/features/feature-space.js";
import { countWords, type WordOptions } from "../learners/features/word-counts.js";
import type { LearnerName } from "../learners/learner-names.js";
import type { Scorer, Settings } from "../learners/learners.js";
import { readModel, type StoredModel } from "../models/model-file.js";
import { saveTrained } from "../models/save-trained.js";
import type { Polarity } from "../opinions/opinion.js";
import { indexOfLargest, round } from "../statistics.js";
import type { DetectedLanguage } from "../text/detect-language.js";
import type { FeatureName } from "./options.js";

const SENTIMENT_KIND = "sentiment";

/** A learner on one kind of features, with the settings that won and their cross-validated scores. */
export interface SentimentScore {
  learner: LearnerName;
  features: FeatureName;
  settings: Settings;
  macroF1: number;
  /** The standard deviation of macro F1 over the folds. */
  deviation: number;
  accuracy: number;
}

export interface SentimentInfo extends SentimentScore {
  language: DetectedLanguage;
  polarities: Polarity[];
  /** The number that it learned from. */
  reviews: number;
}

/** All are null for an empty text. */
export interface SentimentPrediction {
  polarity: Polarity | null;
  /** The probability that `polarity` is right. */
  probability: number | null;
  probabilities: Partial<Record<Polarity, number>> | null;
}

interface Fields {
  info: SentimentInfo;
  words: WordOptions;
  biases: number[];
  calibrations: Calibration[];
}

type Arrays = Pick<FeatureSpace, "keys" | "scales">;

const DIGITS = 4;

/** A trained classifier of whole texts. It comes from `trainSentiment` or `loadSentimentModel`. */
export class SentimentModel {
  constructor(
    readonly info: SentimentInfo,
    private readonly words: WordOptions,
    private readonly space: FeatureSpace,
    private readonly classifier: Classifier,
  ) {}

  predict(text: string): SentimentPrediction;
  predict(texts: readonly string[]): SentimentPrediction[];
  predict(texts: string | readonly string[]): SentimentPrediction | SentimentPrediction[] {
    if (typeof texts === "string") return this.predict([texts])[0];
    const { polarities } = this.info;
    const matrix = applyFeatures(this.space, countWords(texts, this.words));
    return classProbabilities(this.classifier, matrix).map((shares, row) => {
      if (texts[row].trim() === "") return { polarity: null, probability: null, probabilities: null };
      const best = indexOfLargest(shares);
      const probabilities = Object.fromEntries(shares.map((share, label) => [polarities[label], round(share, DIGITS)]));
      return { polarity: polarities[best], probability: round(shares[best], DIGITS), probabilities };
    });
  }

  async save(path: string): Promise<void> {
    const { info, words, space, classifier } = this;
    const { scorers, calibrations } = classifier;
    const fields: Fields = { info, words, biases: scorers.map(({ bias }) => bias), calibrations };
    const tables = scorers.flatMap(({ bias: _, ...own }, scorer) =>
      Object.entries(own).map(([name, table]) => [`${scorer}.${name}`, table]),
    );
    const arrays = { keys: space.keys, scales: space.scales, ...Object.fromEntries(tables) };
    await saveTrained(path, { kind: SENTIMENT_KIND, fields, arrays });
  }
}

export function loadSentimentModel(path: string): SentimentModel {
  const { fields, arrays } = readModel<StoredModel<Fields, Arrays>>(path, SENTIMENT_KIND);
  const { info, words, biases, calibrations } = fields;
  const scorers = biases.map((bias, scorer): Scorer => {
    const prefix = `${scorer}.`;
    const own = Object.entries(arrays).flatMap(([name, table]) =>
      name.startsWith(prefix) ? [[name.slice(prefix.length), table]] : [],
    );
    return { ...Object.fromEntries(own), bias };
  });
  const space = { weighting: info.features, keys: arrays.keys, scales: arrays.scales };
  return new SentimentModel(info, words, space, { scorers, calibrations });
}
