import { readModel, type StoredModel } from "../models/model-file.js";
import { saveTrained } from "../models/save-trained.js";
import { Rater, type Scales } from "../ratings/rater.js";
import type { Fitted } from "./fit.js";

const KIND = "analysis";

type WeightList = [string, number][];

/** A `Rater`'s maps, as lists that JSON can hold. */
export interface LearnedRatings {
  aspects: { name: string; review: WeightList; entity: WeightList; error: number }[];
  textWeights: WeightList;
}

type SavedAnalysis = StoredModel<
  Pick<Fitted, "method" | "aspects"> & { finder: Omit<StoredModel, "arrays">; ratings: LearnedRatings }
>;

function learnedRatings({ calibration, textWeights }: Rater): LearnedRatings {
  return {
    aspects: [...calibration].map(([name, { review, entity, error }]) => ({
      name,
      review: [...review],
      entity: [...entity],
      error,
    })),
    textWeights: [...textWeights],
  };
}

/** Saves all that an analysis learned: how to find opinions, and how to turn them into stars. */
export async function saveAnalysis(path: string, { method, aspects, finder }: Fitted, rater: Rater): Promise<void> {
  const { arrays, ...rest } = finder;
  const ratings = learnedRatings(rater);
  const model: SavedAnalysis = { kind: KIND, fields: { method, aspects, finder: rest, ratings }, arrays };
  await saveTrained(path, model);
}

export function readAnalysis(path: string): Fitted {
  const { fields, arrays } = readModel<SavedAnalysis>(path, KIND);
  return { ...fields, finder: { ...fields.finder, arrays } };
}

export function savedRater({ aspects, textWeights }: LearnedRatings, scales: Scales): Rater {
  const calibration = new Map(
    aspects.map(({ name, review, entity, error }) => [
      name,
      { review: new Map(review), entity: new Map(entity), error },
    ]),
  );
  return new Rater(scales, calibration, new Map(textWeights));
}
