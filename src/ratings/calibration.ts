import { existsSync } from "node:fs";
import type { AspectSet } from "../domains/domain.js";
import { readModel, type StoredModel } from "../models/model-file.js";
import { packageFile } from "../package-files.js";
import type { Weights } from "./linear.js";

/** How what is said of an aspect turns into its distance from the overall stars. */
export interface AspectCalibration {
  /** Over `reviewFeatures`. */
  review: Weights;
  /** Over `RatingTally.features`. Without any, an entity's rating follows the reviews that mention the aspect. */
  entity: Weights;
  /** The standard error of an entity's rating that more reviews do not remove. */
  error: number;
}

export type Calibration = ReadonlyMap<string, AspectCalibration>;

export const CALIBRATION_KIND = "rating-calibration";

export type StoredCalibration = StoredModel<
  Record<string, { review: Record<string, number>; entity: Record<string, number>; error: number }>
>;

/** For aspects without a calibration of their own: it treats them all alike and moves only on what is said. */
export const UNCALIBRATED: AspectCalibration = {
  review: new Map([
    ["lift", 0.45],
    ["drop", -0.35],
  ]),
  entity: new Map(),
  error: 0.2,
};

/** Over `textFeatures`. */
export const STARS_FROM_TEXT: Weights = new Map([
  ["bias", 3.1],
  ["tone", 1.1],
  ["balance", 0.8],
]);

export function calibrationPath(domain: string): string {
  return packageFile(`models/ratings-${domain}.starsift`);
}

/** The domain's calibration. It is empty where none ships, and for the user's own aspects. */
export function shippedCalibration({ domain, custom }: Pick<AspectSet, "domain" | "custom">): Calibration {
  const path = calibrationPath(domain);
  if (custom || !existsSync(path)) return new Map();
  const { fields } = readModel<StoredCalibration>(path, CALIBRATION_KIND);
  return new Map(
    Object.entries(fields).map(([aspect, { review, entity, error }]) => [
      aspect,
      { review: new Map(Object.entries(review)), entity: new Map(Object.entries(entity)), error },
    ]),
  );
}
