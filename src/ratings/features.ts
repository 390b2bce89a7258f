/** What the calibrations weigh. All ratings here are on 1-5. */
import type { Evidence } from "./evidence.js";
import type { Features } from "./linear.js";
import { STARS } from "./scale.js";

/** Where most ratings lie. */
export const USUAL_STARS = 4;

/** For the overall stars of a review that has none. Null where the text gives no evidence. */
export function textFeatures(sentiment: number | null, evidence: Map<string, Evidence>): Features | null {
  let praise = 0;
  let complaint = 0;
  for (const said of evidence.values()) {
    praise += said.praise;
    complaint += said.complaint;
  }
  if (sentiment === null && evidence.size === 0) return null;
  const balance = (praise - complaint) / (praise + complaint + 0.5);
  return [
    ["bias", 1],
    ["tone", sentiment === null ? balance : 2 * sentiment - 1],
    ["balance", balance],
  ];
}

/** For how far one review's stars for `aspect` lie from its overall `stars`. */
export function reviewFeatures(aspect: string, stars: number, evidence: Map<string, Evidence>): Features {
  const features: Features = [
    ["bias", 1],
    ["stars", stars - USUAL_STARS],
  ];
  for (const [name, { praise, complaint }] of evidence) {
    if (name !== aspect) {
      features.push([`+${name}`, praise], [`-${name}`, complaint]);
      continue;
    }
    // Praise lifts a poor review's aspect further than a glowing one's, and the reverse for complaints.
    features.push(["praise", praise], ["lift", praise * (STARS.max - stars)]);
    features.push(["complaint", complaint], ["drop", complaint * (stars - STARS.min)]);
  }
  return features;
}
