import type { InputOptions, ReviewInput } from "../input/options.js";
import { checkChoice, flagOf, optionError } from "../option-checks.js";
import { type AnalyzeOptions, checkOptions } from "../pipeline/options.js";
import { TOPIC_METHODS, type TopicMethod, type TopicSettings } from "../topics/settings.js";

export const RATING_LEARNERS = ["svr", "prank"] as const;
export type RatingLearnerName = (typeof RATING_LEARNERS)[number];

export const UNITS = ["review", "entity"] as const;
export type Unit = (typeof UNITS)[number];

/** Lu et al. leave out entities with fewer reviews. */
export const DEFAULT_MIN_REVIEWS = 10;

export interface RatingOptions
  extends InputOptions,
    Pick<AnalyzeOptions, "language" | "seed" | "threads" | "signal" | "onNote"> {
  /** Default `svr`. */
  learner?: RatingLearnerName;
  /** Adds this model's (word, topic, bucket) features. With `indirect` it labels the sentences: default `local-lda`. */
  topicModel?: TopicMethod;
  /** The number of topics. Default: 15, or with `indirect` one more than the aspects. */
  topics?: number;
  /** The topic model's priors and schedule. */
  topicSettings?: Partial<Omit<TopicSettings, "method" | "topics" | "seed">>;
  /** More reviews for the topic model to learn from. They need no stars or labels. */
  background?: ReviewInput;
  /** Learns from overall stars alone, and rates each aspect by the sentences that are about it. */
  indirect?: boolean;
  /** With `indirect`, whose aspects to rate. Worked out from the text unless given. */
  domain?: AnalyzeOptions["domain"];
  /** With `indirect`, your own aspects in place of the domain's. */
  aspects?: AnalyzeOptions["aspects"];
  /** What is rated: each `review` (the default), or each `entity`, with its reviews as one text. */
  per?: Unit;
  /** Entities with fewer reviews are left out wherever entities are learned from or scored. Default 10. */
  minReviews?: number;
}

/** Refuses any of `names` that is given. `reason` follows its flag. */
export function refuseOptions<Options>(options: Options, names: (keyof Options & string)[], reason: string): void {
  const given = names.find((name) => options[name] !== undefined && options[name] !== false);
  if (given) throw optionError(`${flagOf(given)} ${reason}.`);
}

export function checkRatingOptions(options: RatingOptions): void {
  checkOptions(options);
  checkChoice("learner", options.learner, RATING_LEARNERS);
  checkChoice("topicModel", options.topicModel, TOPIC_METHODS);
  checkChoice("per", options.per, UNITS);
  if (options.indirect) return;
  refuseOptions(options, ["aspects", "domain"], "needs --indirect: otherwise the aspects are those that have stars");
  if (!options.topicModel) refuseOptions(options, ["topics", "background"], "needs a --topic-model");
}
