import { LONGEST_SENTENCE } from "../../text/sentences.js";
import type { TopicSettings } from "../settings.js";
import { Urn } from "../urn.js";
import { type ChainState, columnsFor, type Structure, type TopicKernel, topicOf } from "./structure.js";

/** A topic's seating in a sentence is its `tokens * SEATING_STRIDE + tables`. */
export const SEATING_STRIDE = 256;

export function seatingsOf({ tables }: ChainState): Uint16Array {
  return new Uint16Array(tables.buffer, tables.byteOffset, tables.length / 2);
}

/** Generalised Stirling numbers, by tokens and then tables. Those of one sentence fit in doubles. */
export function stirlingNumbers(discount: number): Float64Array[] {
  const rows = Array.from({ length: LONGEST_SENTENCE + 2 }, () => new Float64Array(LONGEST_SENTENCE + 2));
  rows[0][0] = 1;
  for (let n = 0; n <= LONGEST_SENTENCE; n++) {
    for (let m = 1; m <= n + 1; m++) rows[n + 1][m] = rows[n][m - 1] + (n - m * discount) * rows[n][m];
  }
  return rows;
}

/** For a topic with `n` tokens at `m` tables, the next token's weights for joining a table and for opening one. */
function seatingWeights(stirling: Float64Array[]): Float32Array {
  const weights = new Float32Array(2 * SEATING_STRIDE * (LONGEST_SENTENCE + 1));
  for (let n = 0; n <= LONGEST_SENTENCE; n++) {
    for (let m = Math.min(n, 1); m <= n; m++) {
      const scale = stirling[n][m] * (n + 1);
      const pair = [(stirling[n + 1][m] * (n + 1 - m)) / scale, (stirling[n + 1][m + 1] * (m + 1)) / scale];
      weights.set(pair, 2 * (n * SEATING_STRIDE + m));
    }
  }
  return weights;
}

/**
 * The Segmented Topic Model: each sentence's topic proportions are a Poisson-Dirichlet draw around its document's.
 * Its `tables` hold, for each sentence, a row of seatings by topic.
 */
export function segmented({ topics, alpha, discount, concentration }: TopicSettings, kernel: TopicKernel): Structure {
  const columns = columnsFor(topics);
  const stirling = stirlingNumbers(discount);
  const weights = kernel.store(seatingWeights(stirling));
  return {
    tableBytes: ({ sentenceStarts }) => 2 * columns * (sentenceStarts.length - 1),
    begin(state) {
      const { tokens, sentenceStarts } = state;
      const seatings = seatingsOf(state);
      for (let sentence = 0, token = 0; token < tokens.length; sentence++) {
        for (; token < sentenceStarts[sentence + 1]; token++) {
          const cell = sentence * columns + topicOf(tokens[token]);
          seatings[cell] = (seatings[cell] + SEATING_STRIDE) | 1;
        }
      }
    },
    sweep: (tables) => kernel.call.sweepSegmented(tables, weights, alpha, discount, concentration),
    logPrior(state) {
      const { documentStarts } = state;
      const seatings = seatingsOf(state);
      const proportions = new Urn(topics, alpha);
      let sum = 0;
      for (let document = 1; document < documentStarts.length; document++) {
        proportions.empty();
        for (let sentence = documentStarts[document - 1]; sentence < documentStarts[document]; sentence++) {
          for (let topic = 0, seated = 0, opened = 0; topic < topics; topic++) {
            const seating = seatings[sentence * columns + topic];
            if (seating === 0) continue;
            const [tokens, tables] = [Math.floor(seating / SEATING_STRIDE), seating % SEATING_STRIDE];
            sum += Math.log(stirling[tokens][tables]);
            for (let token = 0; token < tokens; token++) sum -= Math.log(concentration + seated++);
            for (let table = 0; table < tables; table++) {
              sum += proportions.observe(topic) + Math.log(concentration + discount * opened++);
            }
          }
        }
      }
      return sum;
    },
  };
}
