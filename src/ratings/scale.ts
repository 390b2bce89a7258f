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
