import type { Language } from "../languages/language.js";
import { readModel, type StoredModel } from "../models/model-file.js";
import { saveTrained } from "../models/save-trained.js";
import { type Scale, shownRating } from "../ratings/scale.js";
import { TOPIC_MODEL_KIND, type TopicFields } from "../topics/fit.js";
import type { TopicMethod } from "../topics/settings.js";
import { type Describer, type DescriberModel, type Description, describerOf } from "./describer.js";
import type { RatingLearnerName, Unit } from "./options.js";
import { type Predictor, predictStars, type StarScorer } from "./predictor.js";
import type { Stars } from "./rated-reviews.js";

export const RATINGS_KIND = "ratings";

export interface RatingModelInfo {
  learner: RatingLearnerName;
  topicModel: TopicMethod | null;
  indirect: boolean;
  per: Unit;
  language: Language;
  aspects: string[];
  /** The reviews or entities that it learned from. */
  examples: number;
  /** The scales of its answers, which are those that it learned from. */
  scale: Scale;
  aspectScale: Scale;
}

/** A text with no words has no ratings. An indirect model rates only the aspects that it finds sentences for. */
export interface PredictedRatings {
  rating: number | null;
  aspects: Record<string, number>;
}

type StoredScorer = { target: string | null } & (
  | { bias: number }
  | { ranks: number[]; thresholds: number[]; iterations: number }
);

type StoredRatings = StoredModel<
  { info: RatingModelInfo; topics: TopicFields | null; edges: number[]; scorers: StoredScorer[] },
  { keys: Int32Array; counts?: Float32Array } & Record<`weights.${number}`, Float32Array>
>;

/** A trained predictor of overall and aspect stars. It comes from `trainRatings` or `loadRatingModel`. */
export class RatingModel {
  /** @internal */
  readonly describe: Describer;

  constructor(
    readonly info: RatingModelInfo,
    /** @internal */
    readonly describer: DescriberModel,
    private readonly predictor: Predictor,
  ) {
    this.describe = describerOf(describer);
  }

  /** Rates each text by itself. For entities, see `predictRatings`. */
  predict(text: string): PredictedRatings;
  predict(texts: readonly string[]): PredictedRatings[];
  predict(texts: string | readonly string[]): PredictedRatings | PredictedRatings[] {
    if (typeof texts === "string") return this.predict([texts])[0];
    return this.rate(texts.map(this.describe));
  }

  /** @internal */
  stars(described: Description[]): Stars[] {
    return predictStars(this.predictor, described);
  }

  /** @internal */
  rate(described: Description[]): PredictedRatings[] {
    const { scale, aspectScale, aspects: names } = this.info;
    return this.stars(described).map(({ overall, aspects }, row) => {
      if (described[row].terms.length === 0) return { rating: null, aspects: {} };
      const rated = names.filter((name) => aspects.has(name));
      return {
        rating: overall === null ? null : shownRating(overall, scale),
        aspects: Object.fromEntries(rated.map((name) => [name, shownRating(aspects.get(name) as number, aspectScale)])),
      };
    });
  }

  async save(path: string): Promise<void> {
    const { info, describer, predictor } = this;
    const arrays: StoredRatings["arrays"] = { keys: predictor.space.keys, ...describer.topics?.arrays };
    const scorers = [...predictor.scorers].map(([target, scorer], place): StoredScorer => {
      arrays[`weights.${place}`] = scorer.weights;
      if ("bias" in scorer) return { target, bias: scorer.bias };
      return { target, ranks: [...scorer.ranks], thresholds: [...scorer.thresholds], iterations: scorer.iterations };
    });
    const fields = { info, topics: describer.topics?.fields ?? null, edges: describer.edges, scorers };
    await saveTrained(path, { kind: RATINGS_KIND, fields, arrays } satisfies StoredRatings);
  }
}

export function loadRatingModel(path: string): RatingModel {
  const { fields, arrays } = readModel<StoredRatings>(path, RATINGS_KIND);
  const { info, edges } = fields;
  const { keys, counts } = arrays;
  const topics = fields.topics && counts ? { kind: TOPIC_MODEL_KIND, fields: fields.topics, arrays: { counts } } : null;
  const scorers = fields.scorers.map(({ target, ...own }, place): [string | null, StarScorer] => {
    const weights = arrays[`weights.${place}`];
    if ("bias" in own) return [target, { ...own, weights }];
    return [
      target,
      { ...own, weights, ranks: Float64Array.from(own.ranks), thresholds: Float64Array.from(own.thresholds) },
    ];
  });
  const space = { weighting: "binary", keys, scales: new Float32Array(keys.length).fill(1) } as const;
  return new RatingModel(info, { language: info.language, topics, edges }, { space, scorers: new Map(scorers) });
}
