/** The stars that each kind of method gives, without seeing the aspect stars that it is scored on. */
import type { MethodName } from "../opinions/methods.js";
import { analyzeStream } from "../pipeline/analyze.js";
import { domainNote, type Example, examplesOf, fitDescriber } from "../prediction/examples.js";
import { type RatingOptions, refuseOptions } from "../prediction/options.js";
import { fitPredictor, learnableTargets, predictStars } from "../prediction/predictor.js";
import { entityRows, meanStars, type RatedReview, type Stars, unitStars } from "../prediction/rated-reviews.js";
import { loadRatingModel } from "../prediction/rating-model.js";
import { STARS } from "../ratings/scale.js";
import { crossValidate } from "./cross-validate.js";
import type { EvaluatedMethod, EvaluateOptions } from "./options.js";

/** Stars for each review, and for each entity of `entityRows`. Where those are left out, they are the reviews' means. */
export interface Rated {
  reviews?: Stars[];
  entities?: Stars[];
}

export interface StarAnswers extends Rated {
  method: EvaluatedMethod;
  /** The aspects that the method has. */
  aspects: string[];
  /** Whether the overall stars are predicted, as opposed to given. */
  predictsOverall: boolean;
  isCrossValidated: boolean;
  baselines: Record<string, Rated>;
}

function overallOnly({ overall }: Stars): Stars {
  return { overall, aspects: new Map() };
}

function ratedPer(per: RatingOptions["per"], stars: Stars[]): Rated {
  return per === "entity" ? { entities: stars } : { reviews: stars };
}

/** What `analyze` makes of the reviews, with their overall stars but not their aspect stars. */
export async function analysedStars(reviews: RatedReview[], options: EvaluateOptions): Promise<StarAnswers> {
  refuseOptions(options, ["background"], "has no use here: the method learns from the scored reviews' own text");
  const { domain, aspects, labels, language, lexicon, replaceLexicon, model, seed, threads, signal } = options;
  const reading = { domain, aspects, labels, language, lexicon, replaceLexicon, model, seed, threads, signal };
  const rows = reviews.map(({ entity, user, overall, text }, id) => ({ id, entity, user, rating: overall, text }));
  const rated: Stars[] = [];
  const entities = new Map<string, Stars>();
  const found = { method: options.method as MethodName, aspects: [] as string[] };
  for await (const { type, record } of analyzeStream(rows, { ...reading, method: found.method, scale: STARS })) {
    if (type === "review" || type === "entity") {
      const own = Object.entries(record.aspects).map(([name, { rating }]): [string, number] => [name, rating]);
      const stars = { overall: record.rating, aspects: new Map(own) };
      if (type === "review") rated.push(stars);
      else entities.set(record.entity, stars);
    } else if (type === "summary") {
      Object.assign(found, { method: record.method, aspects: record.aspects });
      if (!domain && !model) options.onNote?.(domainNote(record.domain));
    }
  }
  return {
    ...found,
    reviews: rated,
    entities: entityRows(reviews, options.minReviews).map(([row]) => entities.get(reviews[row].entity) as Stars),
    predictsOverall: false,
    isCrossValidated: false,
    baselines: {},
  };
}

/** The reviews of an entity stay in one fold, so that a learner cannot score by knowing its name. */
export function predictedStars(
  examples: Example[],
  targets: (string | null)[],
  options: RatingOptions & Pick<EvaluateOptions, "folds">,
): Promise<Stars[]> {
  return crossValidate(
    examples,
    ({ entity }) => entity,
    options,
    async (training, tested) => predictStars(await fitPredictor(training, targets, options), tested),
  );
}

export async function learnedStars(
  reviews: RatedReview[],
  options: RatingOptions & Required<Pick<RatingOptions, "learner">> & Pick<EvaluateOptions, "folds">,
): Promise<StarAnswers> {
  const { per, indirect } = options;
  const truth = unitStars(reviews, options);
  const targets = learnableTargets(truth, options);
  const describer = await fitDescriber(
    reviews.map(({ text }) => text),
    options,
  );
  const examples = await examplesOf(reviews, describer, options);
  const stars = await predictedStars(examples, targets, options);
  const means = await crossValidate(
    examples,
    ({ entity }) => entity,
    options,
    (training, tested) => new Array<Stars>(tested.length).fill(meanStars(training)),
  );
  const baselines: StarAnswers["baselines"] = { "mean stars": ratedPer(per, means) };
  if (targets.includes(null)) baselines["predicted overall"] = ratedPer(per, stars.map(overallOnly));
  if (indirect) {
    const given = [...meanStars(truth).aspects.keys()];
    baselines.supervised = ratedPer(per, await predictedStars(examples, given, options));
  }
  return {
    method: options.learner,
    aspects: indirect ? (describer.topics?.fields.aspects ?? []) : targets.filter((target) => target !== null),
    ...ratedPer(per, stars),
    predictsOverall: true,
    isCrossValidated: true,
    baselines,
  };
}

export async function savedStars(reviews: RatedReview[], path: string, options: EvaluateOptions): Promise<StarAnswers> {
  const model = loadRatingModel(path);
  const { learner: method, aspects, per } = model.info;
  const stars = model.stars(await examplesOf(reviews, model.describer, { ...options, per }));
  return { method, aspects, ...ratedPer(per, stars), predictsOverall: true, isCrossValidated: false, baselines: {} };
}
