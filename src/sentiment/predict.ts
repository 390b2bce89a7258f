import { openUndated } from "../input/open.js";
import type { InputOptions, ReviewInput } from "../input/options.js";
import type { LabelOptions } from "./options.js";
import { inputNotes } from "./reading.js";
import type { SentimentModel, SentimentPrediction } from "./sentiment-model.js";

export interface ReviewSentiment extends SentimentPrediction {
  id: string;
}

/** A prediction for each review of a file or list, in order and in batches, in memory that does not grow with the text. */
export async function* predictSentiment(
  model: SentimentModel,
  input: ReviewInput,
  options: InputOptions & Pick<LabelOptions, "onNote"> = {},
): AsyncGenerator<ReviewSentiment[]> {
  const source = await openUndated(input, options);
  for await (const reviews of source.batches) {
    const predictions = model.predict(reviews.map(({ text }) => text));
    yield predictions.map((prediction, row) => ({ id: reviews[row].id, ...prediction }));
  }
  for (const note of inputNotes(source.summary())) options.onNote?.(note);
}
