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

/** The sentence's score that an aspect needs: for a phrase with opinion words, for a bare target, and with no phrase. */
const NEEDED = { opinion: 0.55, target: 0.7, implied: 0.75 };
/** With no words to show for it, a verdict must be likelier right than wrong in both aspect and polarity. */
const IMPLIED_CHANCE = 0.5;
/** The corpora that label plain mentions are rich in them, which leaves the network too quick to say neutral. */
const POLARITY_BIAS = [0, 0, -0.7];
/** With no opinion words to go by, the network is much surer of a target's polarity than it should be. */
const BARE_TARGET_TEMPERATURE = 2;

function average(rows: number[][]): number[] {
  return rows[0].map((_, column) => rows.reduce((sum, row) => sum + row[column], 0) / rows.length);
}

function overPhrase(table: TokenTable, { target, opinion }: Phrase): number[] {
  return average([target, opinion].filter((range) => range !== null).map((range) => table.mean(range)));
}

function strongest(evidence: TokenTable, { target, opinion }: Phrase, aspect: number): number {
  let best = Number.NEGATIVE_INFINITY;
  for (const { from, to } of [target, opinion].filter((range) => range !== null)) {
    for (let token = from; token < to; token++) best = Math.max(best, evidence.at(token, aspect));
  }
  return best;
}

function chancesOf(logits: number[], temperature = 1): number[] {
  return softmax(logits.map((logit, i) => (logit + POLARITY_BIAS[i]) / temperature));
}

/** `evidence` holds each token's logit for each aspect. `scores` says how surely the sentence is about each. */
export function judge(
  phrases: Phrase[],
  outputs: TokenTable,
  evidence: TokenTable,
  weakestTarget: number,
): { scores: number[]; verdicts: Verdict[] } {
  const polarities = outputs.columns(LAYOUT.polarity, 3);
  const attention = Array.from({ length: evidence.width }, (_, aspect) => evidence.attention(aspect));
  const scores = attention.map((weights, aspect) => sigmoid(evidence.weightedSum(weights, aspect)));
  const polarityOf = (aspect: number): number[] =>
    [0, 1, 2].map((column) => polarities.weightedSum(attention[aspect], column));

  const aspects = phrases.map((phrase) =>
    indexOfLargest(overPhrase(evidence, phrase).map((logit, aspect) => logit + Math.log(scores[aspect]))),
  );
  const verdicts = phrases.map((phrase, index): Verdict => {
    const aspect = aspects[index];
    const own = overPhrase(polarities, phrase);
    const temperature = phrase.opinion ? 1 : BARE_TARGET_TEMPERATURE;
    const fits = scores[aspect] > (phrase.opinion ? NEEDED.opinion : NEEDED.target);
    if (!fits || (phrase.target && strongest(evidence, phrase, aspect) < weakestTarget)) {
      return { ...phrase, aspect: null, polarity: chancesOf(own, temperature) };
    }
    // The only phrase on an aspect should agree with the sentence's verdict on it.
    const isAlone = aspects.indexOf(aspect) === aspects.lastIndexOf(aspect);
    return { ...phrase, aspect, polarity: chancesOf(isAlone ? average([own, polarityOf(aspect)]) : own, temperature) };
  });
  for (const [aspect, score] of scores.entries()) {
    if (score < NEEDED.implied || verdicts.some((verdict) => verdict.aspect === aspect)) continue;
    const polarity = chancesOf(polarityOf(aspect));
    if (score * Math.max(...polarity) > IMPLIED_CHANCE)
      verdicts.push({ target: null, opinion: null, aspect, polarity });
  }
  return { scores, verdicts };
}
