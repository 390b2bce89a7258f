import { clamp, round } from "../statistics.js";

/** The lowest and highest rating that a reviewer could give. */
export interface Scale {
  min: number;
  max: number;
}

/** The scale on which ratings are weighed and learned. Results return to the input's own scale. */
export const STARS: Scale = { min: 1, max: 5 };

export function rescale(rating: number, from: Scale, to: Scale): number {
  if (from.min === to.min && from.max === to.max) return rating;
  return to.min + ((rating - from.min) * (to.max - to.min)) / (from.max - from.min);
}

/** Stars as a result shows them: within the scale, on the input's own, to three decimals. */
export function shownRating(stars: number, scale: Scale): number {
  return round(rescale(clamp(stars, STARS.min, STARS.max), STARS, scale), 3);
}

/** A difference in stars, in points of the input's scale. */
export function shownPoints(stars: number, scale: Scale): number {
  return round((stars * (scale.max - scale.min)) / (STARS.max - STARS.min), 3);
}
