/** Gives each phrase its aspect and polarity, in agreement with what the sentence as a whole is about. */
import { indexOfLargest, sigmoid } from "../../statistics.js";
import { LAYOUT } from "./layout.js";
import type { Phrase } from "./phrases.js";
import { softmax, type TokenTable } from "./token-table.js";

export interface Verdict extends Phrase {
  /** A column of the evidence, or null where it fits no aspect. */
  aspect: number | null;
  /** Probabilities, in the order of `POLARITIES`. */
  polarity: number[];
}

export const V = { implied: 0.6, fits: 0.35, mention: 0.5, prior: 1, blend: 0.5, temperature: 1, neutral: 0 };

function average(rows: number[][]): number[] {
  return rows[0].map((_, column) => rows.reduce((sum, row) => sum + row[column], 0) / rows.length);
}

function overPhrase(table: TokenTable, { target, opinion }: Phrase): number[] {
  return average([target, opinion].filter((range) => range !== null).map((range) => table.mean(range)));
}

function calibrated(logits: number[]): number[] {
  return softmax(logits.map((logit, i) => (logit + (i === 2 ? V.neutral : 0)) / V.temperature));
}

/** `evidence` holds each token's logit for each aspect. `scores` says how surely the sentence is about each. */
export function judge(
  phrases: Phrase[],
  outputs: TokenTable,
  evidence: TokenTable,
): { scores: number[]; verdicts: Verdict[] } {
  const polarities = outputs.columns(LAYOUT.polarity, 3);
  const attention = Array.from({ length: evidence.width }, (_, aspect) => evidence.attention(aspect));
  const scores = attention.map((weights, aspect) => sigmoid(evidence.weightedSum(weights, aspect)));
  const polarityOf = (aspect: number): number[] =>
    [0, 1, 2].map((column) => polarities.weightedSum(attention[aspect], column));

  const aspects = phrases.map((phrase) =>
    indexOfLargest(overPhrase(evidence, phrase).map((logit, aspect) => logit + V.prior * Math.log(scores[aspect]))),
  );
  const verdicts = phrases.map((phrase, index): Verdict => {
    const aspect = aspects[index];
    let logits = overPhrase(polarities, phrase);
    const isAlone = aspects.indexOf(aspect) === aspects.lastIndexOf(aspect);
    if (isAlone && scores[aspect] > V.fits) {
      const whole = polarityOf(aspect);
      logits = logits.map((logit, i) => logit + V.blend * (whole[i] - logit));
    }
    const fits = scores[aspect] > (phrase.opinion ? V.fits : V.mention);
    return { ...phrase, aspect: fits ? aspect : null, polarity: calibrated(logits) };
  });
  for (const [aspect, score] of scores.entries()) {
    if (score < V.implied || aspects.includes(aspect)) continue;
    verdicts.push({ target: null, opinion: null, aspect, polarity: calibrated(polarityOf(aspect)) });
  }
  return { scores, verdicts };
}
