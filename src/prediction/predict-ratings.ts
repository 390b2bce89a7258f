import { entryOf } from "../collections.js";
import { openUndated } from "../input/open.js";
import type { InputOptions, ReviewInput } from "../input/options.js";
import { inputNotes } from "../sentiment/reading.js";
import { DescriptionUnion } from "./describer.js";
import type { RatingOptions } from "./options.js";
import type { PredictedRatings, RatingModel } from "./rating-model.js";

/** A review has its `id`, and an entity its number of `reviews`. */
export type RatingsRecord = PredictedRatings & { entity: string } & ({ id: string } | { reviews: number });

const ENTITIES_AT_ONCE = 200;

/** Rates each review of a file or list, in order and in batches; or each entity, if the model was trained on those. */
export async function* predictRatings(
  model: RatingModel,
  input: ReviewInput,
  options: InputOptions & Pick<RatingOptions, "onNote" | "signal"> = {},
): AsyncGenerator<RatingsRecord[]> {
  const source = await openUndated(input, options);
  const entities = new Map<string, { reviews: number; union: DescriptionUnion }>();
  for await (const reviews of source.batches) {
    options.signal?.throwIfAborted();
    if (model.info.per === "review") {
      const predicted = model.predict(reviews.map(({ text }) => text));
      yield reviews.map(({ id, entity }, row) => ({ id, entity, ...predicted[row] }));
      continue;
    }
    for (const { entity, text } of reviews) {
      const own = entryOf(entities, entity, () => ({ reviews: 0, union: new DescriptionUnion() }));
      const { terms, byAspect } = model.describe(text);
      own.union.add(terms, byAspect);
      own.reviews++;
    }
  }
  const waiting = [...entities];
  for (let first = 0; first < waiting.length; first += ENTITIES_AT_ONCE) {
    const batch = waiting.slice(first, first + ENTITIES_AT_ONCE);
    const predicted = model.rate(batch.map(([, { union }]) => union.description()));
    yield batch.map(([entity, { reviews }], row) => ({ entity, reviews, ...predicted[row] }));
  }
  for (const note of inputNotes(source.summary())) options.onNote?.(note);
}
