/** What the reader's network says about each token. The trainer is given this layout; changing it means retraining. */
import type { DomainName } from "../../domains/domain.js";

/** The aspects that the network knows in each domain. */
export const KNOWN_ASPECTS: Record<DomainName, string[]> = {
  hotel: "room cleanliness service checkin location value food swim activity facilities general".split(" "),
  restaurant: "food drinks service delivery ambiance price location general".split(" "),
  product: "quality performance usability design value delivery support general".split(" "),
  app: "reliability performance usability features login ads price privacy support general".split(" "),
};

/** Domains share the output of an aspect that they have in common. */
const sharedName = (aspect: string): string => (aspect === "value" ? "price" : aspect);
const ASPECT_OUTPUTS = [...new Set(Object.values(KNOWN_ASPECTS).flat().map(sharedName))];

export function aspectOutput(aspect: string): number {
  return ASPECT_OUTPUTS.indexOf(sharedName(aspect));
}

export const PAIR_WIDTH = 16;
/** The columns of the word table that hold a meaning. */
export const TOPIC_WIDTH = 128;

/** Where each group of logits starts among a token's outputs. */
export const LAYOUT = {
  /** Outside a target, or its first, a middle, its last or its only token. */
  target: 0,
  /** The same for an opinion. */
  opinion: 5,
  /** In the order of `POLARITIES`. */
  polarity: 10,
  /** How much the token counts towards the review's sentiment, then which way it points. */
  sentiment: 13,
  /** How much the token parts an opinion from a target before it, and from one after it. */
  barrier: 15,
  /** An opinion's query times a target's key says how well they suit each other. */
  query: 17,
  key: 17 + PAIR_WIDTH,
  /** The token's evidence for each aspect. */
  aspects: 17 + 2 * PAIR_WIDTH,
  /** The meaning of the noun that would head the remark that the token is part of: `battery` for "lasts all day". */
  topic: 17 + 2 * PAIR_WIDTH + ASPECT_OUTPUTS.length,
  end: 17 + 2 * PAIR_WIDTH + ASPECT_OUTPUTS.length + TOPIC_WIDTH,
};
