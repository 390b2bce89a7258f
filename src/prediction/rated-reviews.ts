import { entryOf } from "../collections.js";
import { openUndated } from "../input/open.js";
import type { InputOptions, ReviewInput } from "../input/options.js";
import type { InputSummary, Review } from "../input/review.js";
import { MOST_EXAMPLES, tooManyExamples } from "../labels/read-labels.js";
import { checkSetting } from "../learners/checks.js";
import { describeInput } from "../pipeline/describe.js";
import type { AnalyzeOptions } from "../pipeline/options.js";
import { hasText } from "../pipeline/text-reader.js";
import { rescale, type Scale, STARS } from "../ratings/scale.js";
import { inputNotes } from "../sentiment/reading.js";
import { mean } from "../statistics.js";
import { DEFAULT_MIN_REVIEWS, type RatingOptions } from "./options.js";

/** The ratings of a review or an entity, on 1–5. */
export interface Stars {
  overall: number | null;
  aspects: Map<string, number>;
}

export type RatedReview = Stars & Pick<Review, "entity" | "user" | "text">;

export interface RatedReviews {
  /** Only those with text. */
  reviews: RatedReview[];
  scale: Scale;
  aspectScale: Scale;
  /** What was chosen and left out. */
  notes: string[];
}

function sharedAspectScale({ sources }: InputSummary): Scale {
  const scales = sources.filter(({ columns }) => columns.aspects?.length).map(({ aspectScale }) => aspectScale);
  return scales.every(({ min, max }) => min === scales[0].min && max === scales[0].max) ? (scales[0] ?? STARS) : STARS;
}

export async function readRatedReviews(
  input: ReviewInput,
  options: InputOptions & Pick<AnalyzeOptions, "signal">,
): Promise<RatedReviews> {
  const source = await openUndated(input, options);
  const all: Review[] = [];
  for await (const batch of source.batches) {
    options.signal?.throwIfAborted();
    if (all.push(...batch) > MOST_EXAMPLES) throw tooManyExamples();
  }
  const summary = source.summary();
  const reviews = all.filter(hasText).map(({ entity, user, text, rating, aspectRatings, source }): RatedReview => {
    const { scale, aspectScale } = summary.sources[source];
    const aspects = Object.entries(aspectRatings).map(
      ([name, own]) => [name, rescale(own, aspectScale, STARS)] as const,
    );
    return {
      entity,
      user,
      text,
      overall: rating === null ? null : rescale(rating, scale, STARS),
      aspects: new Map(aspects),
    };
  });
  const empty = all.length - reviews.length;
  const notes = [
    ...describeInput({ ...summary, notes: [] }),
    ...inputNotes(summary, empty > 0 ? [["with no text", empty]] : []),
  ];
  return { reviews, scale: summary.scale, aspectScale: sharedAspectScale(summary), notes };
}

/** The stars that each aspect was given, by whichever of `rated` gave any. */
export function starsByAspect(rated: readonly Stars[]): Map<string, number[]> {
  const given = new Map<string, number[]>();
  for (const { aspects } of rated) for (const [name, stars] of aspects) entryOf(given, name, () => []).push(stars);
  return given;
}

export function meanStars(rated: readonly Stars[]): Stars {
  const overall = rated.flatMap((own) => own.overall ?? []);
  return {
    overall: overall.length > 0 ? mean(overall) : null,
    aspects: new Map([...starsByAspect(rated)].map(([name, stars]) => [name, mean(stars)])),
  };
}

/** The places in `reviews` of each entity that has enough of them. */
export function entityRows(reviews: readonly { entity: string }[], minReviews = DEFAULT_MIN_REVIEWS): number[][] {
  checkSetting("minReviews", minReviews, { least: 1, most: MOST_EXAMPLES, whole: true });
  const rows = new Map<string, number[]>();
  for (const [row, { entity }] of reviews.entries()) entryOf(rows, entity, () => []).push(row);
  return [...rows.values()].filter(({ length }) => length >= minReviews);
}

/** The places in `reviews` of each thing that is rated: one review, or all those of an entity. */
export function unitRows(reviews: RatedReview[], { per, minReviews }: RatingOptions): number[][] {
  return per === "entity" ? entityRows(reviews, minReviews) : reviews.map((_, row) => [row]);
}

export function unitStars(reviews: RatedReview[], options: RatingOptions): Stars[] {
  return unitRows(reviews, options).map((rows) => meanStars(rows.map((row) => reviews[row])));
}
