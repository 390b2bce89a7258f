import { entryOf } from "../collections.js";
import type { Polarity, Reading } from "../opinions/opinion.js";
import type { PolarityCounts } from "../records.js";

/** What one review says of one aspect. The counts are of opinions. */
export interface Evidence extends PolarityCounts {
  /** From 0 to 1. Each further opinion adds less. */
  praise: number;
  complaint: number;
}

/** How much of the way to full strength one certain opinion goes. */
const OPINION_STRENGTH = 0.7;

export function gatherEvidence({ sentences }: Pick<Reading, "sentences">): Map<string, Evidence> {
  const found = new Map<string, Evidence>();
  for (const { opinions } of sentences) {
    for (const { aspect, polarity, score } of opinions) {
      if (aspect === null) continue;
      const evidence = entryOf(found, aspect, () => ({
        positive: 0,
        negative: 0,
        neutral: 0,
        praise: 0,
        complaint: 0,
      }));
      evidence[polarity]++;
      if (polarity === "positive") evidence.praise += (1 - evidence.praise) * OPINION_STRENGTH * score;
      if (polarity === "negative") evidence.complaint += (1 - evidence.complaint) * OPINION_STRENGTH * score;
    }
  }
  return found;
}

/** The side with more opinions. A tie goes to the complaint, which is what a reader must not miss. */
export function polarityOf({ positive, negative }: Evidence): Polarity {
  if (positive > negative) return "positive";
  return negative > 0 ? "negative" : "neutral";
}
