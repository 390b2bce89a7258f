import type { ReviewInput } from "../input/options.js";
import { examplesOf, fitDescriber } from "./examples.js";
import { checkRatingOptions, type RatingOptions } from "./options.js";
import { fitPredictor, learnableTargets } from "./predictor.js";
import { readRatedReviews, unitStars } from "./rated-reviews.js";
import { RatingModel, type RatingModelInfo } from "./rating-model.js";

/**
 * Learns to predict overall and aspect stars from text (Lu et al., section III-B).
 *
 * @example
 * const model = await trainRatings("scored.csv");
 * model.predict("Spotless room, but the staff were rude.").aspects;
 */
export async function trainRatings(input: ReviewInput, options: RatingOptions = {}): Promise<RatingModel> {
  checkRatingOptions(options);
  const { learner = "svr", indirect = false, per = "review" } = options;
  const { reviews, scale, aspectScale, notes } = await readRatedReviews(input, options);
  for (const note of notes) options.onNote?.(note);
  const targets = learnableTargets(unitStars(reviews, options), options);
  const describer = await fitDescriber(
    reviews.map(({ text }) => text),
    options,
  );
  const examples = (await examplesOf(reviews, describer, options)).filter(
    ({ overall, aspects }) => overall !== null || (!indirect && aspects.size > 0),
  );
  const topics = describer.topics?.fields;
  const info: RatingModelInfo = {
    learner,
    topicModel: topics?.settings.method ?? null,
    indirect,
    per,
    language: describer.language,
    aspects: indirect && topics ? topics.aspects : targets.filter((target) => target !== null),
    examples: examples.length,
    scale,
    aspectScale: indirect ? scale : aspectScale,
  };
  return new RatingModel(info, describer, await fitPredictor(examples, targets, options));
}
