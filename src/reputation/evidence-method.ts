import type { TrustReason } from "../records.js";
import { Moments, sigmoid } from "../statistics.js";
import { bursts } from "./bursts.js";
import { copiedText } from "./copied.js";
import type { Discounts } from "./discount.js";
import { inStep } from "./in-step.js";
import type { Ratings } from "./rating-table.js";
import { contradiction, textScores } from "./text-consistency.js";
import { distancesFromOthers, trackRecord, USUAL_DISTANCE } from "./track-record.js";
import { consistencyOf, meanOver, type Weighing } from "./weighing.js";

/** Every review counts in full until there is evidence against it. The strongest evidence decides. */
export function weighByEvidence(ratings: Ratings): Weighing {
  const distances = distancesFromOthers(ratings);
  const scores = textScores(ratings);
  const rings = inStep(ratings);
  const signals: [TrustReason["signal"], Discounts][] = [
    ["burst", bursts(ratings, rings)],
    ["in-step", rings],
    ["copied", copiedText(ratings)],
    ["contradiction", contradiction(ratings, scores)],
    ["outlier", trackRecord(ratings, distances)],
  ];
  const trust = new Float64Array(ratings.count).fill(1);
  const discounts: Weighing["discounts"] = new Map();
  for (const [name, found] of signals) {
    if (!found) continue;
    discounts.set(name, found);
    for (const [row, discount] of found) trust[row] = Math.min(trust[row], discount.trust);
  }
  return {
    trust,
    discounts,
    reviewer(_, rows) {
      const record = new Moments();
      for (const row of rows) if (!Number.isNaN(distances[row])) record.add(distances[row]);
      const parts = {
        activity: rows.length / (rows.length + 2),
        objectivity: sigmoid(-2.5 * (record.mean(USUAL_DISTANCE, 2) - 2 * USUAL_DISTANCE)),
        consistency: meanOver(rows, (row) => consistencyOf(scores[row])),
        trust: meanOver(rows, (row) => trust[row]),
      };
      return { reputation: parts.trust * parts.objectivity * Math.sqrt(parts.activity * parts.consistency), ...parts };
    },
  };
}
