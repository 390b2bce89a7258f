import { DEFAULT_FOLDS } from "../learners/folds.js";
import { checkRatingOptions } from "../prediction/options.js";
import { entityRows, meanStars, type RatedReview, type Stars, starsByAspect } from "../prediction/rated-reviews.js";
import type { EvaluatedMethod, EvaluateOptions } from "./options.js";
import { scoredAspects, wantedAspects } from "./scored-aspects.js";
import { analysedStars, learnedStars, type Rated, type StarAnswers, savedStars } from "./star-answers.js";
import { meanError, type StarScores, starScores } from "./star-scores.js";

/** The scores at one level: of reviews, or of entities. */
export interface StarLevel extends StarScores {
  /** The mean absolute error of the overall stars, where the method predicts them. */
  overallL1: number | null;
  baselines: Record<string, StarScores>;
}

/** Errors are in stars on 1–5, whatever the input's scale. */
export interface StarEvaluation {
  against: "stars";
  method: EvaluatedMethod;
  /** Null where nothing learned from these stars. */
  folds: number | null;
  /** The input's aspects that the method does not have. */
  unscored: string[];
  /** Null for a model of entities. */
  reviews: StarLevel | null;
  /** Against the means of their reviews' stars. Null where none has `minReviews`. */
  entities: StarLevel | null;
}

const ADVICE = "see --domain and --aspects";

function starAnswers(reviews: RatedReview[], options: EvaluateOptions): Promise<StarAnswers> {
  const { method, model, ...rest } = options;
  if (method !== "svr" && method !== "prank") return analysedStars(reviews, options);
  if (model) return savedStars(reviews, model, options);
  checkRatingOptions(rest);
  return learnedStars(reviews, { ...rest, learner: method });
}

export function overallError(truth: Stars[], found: Stars[]): number | null {
  const rows = [...truth.keys()].filter((row) => truth[row].overall !== null && found[row].overall !== null);
  const [given, rated] = [truth, found].map((side) => rows.map((row) => side[row].overall as number));
  return rows.length > 0 ? meanError(given, rated) : null;
}

export async function evaluateStars(reviews: RatedReview[], options: EvaluateOptions): Promise<StarEvaluation> {
  const wanted = wantedAspects([...starsByAspect(reviews).keys()], options);
  const groups = entityRows(reviews, options.minReviews);
  const answers = await starAnswers(reviews, options);
  const { names, unknown } = scoredAspects(wanted, answers.aspects, ADVICE, options);
  const baselines = { ...answers.baselines };
  if (reviews.some(({ overall }) => overall !== null)) {
    baselines["given overall"] = { reviews: reviews.map(({ overall }) => ({ overall, aspects: new Map() })) };
  }

  const levelOf = (level: keyof Rated): StarLevel | null => {
    const at = (rated: Rated): Stars[] | undefined =>
      rated[level] ??
      (rated.reviews && groups.map((rows) => meanStars(rows.map((row) => (rated.reviews as Stars[])[row]))));
    const [truth, found] = [at({ reviews }) as Stars[], at(answers)];
    if (!found) return null;
    const score = (stars: Stars[]): StarScores | null => {
      const renamed = stars.map(({ overall, aspects }) => ({
        overall,
        aspects: new Map([...aspects].map(([name, rating]) => [names.get(name) ?? name, rating])),
      }));
      return starScores(truth, renamed, [...names.values()], level === "entities");
    };
    const scores = score(found);
    if (!scores) return null;
    const others = Object.entries(baselines).map(([name, rated]) => [name, score(at(rated) as Stars[])]);
    const overallL1 = answers.predictsOverall ? overallError(truth, found) : null;
    return { ...scores, overallL1, baselines: Object.fromEntries(others) };
  };
  return {
    against: "stars",
    method: answers.method,
    folds: answers.isCrossValidated ? (options.folds ?? DEFAULT_FOLDS) : null,
    unscored: unknown,
    reviews: levelOf("reviews"),
    entities: levelOf("entities"),
  };
}
