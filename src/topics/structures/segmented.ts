import { LONGEST_SENTENCE } from "../../text/sentences.js";
import type { TopicSettings } from "../settings.js";
import { Urn } from "../urn.js";
import { columnsFor, type Structure, type TopicKernel, topicOf } from "./structure.js";

/** The kernel indexes its weights by `tokens * SEATING_STRIDE + tables`. */
const SEATING_STRIDE = 256;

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
 * Its `tables` hold, for each sentence, a row of table counts by topic.
 */
export function segmented({ topics, alpha, discount, concentration }: TopicSettings, kernel: TopicKernel): Structure {
  const columns = columnsFor(topics);
  const stirling = stirlingNumbers(discount);
  const weights = kernel.store(seatingWeights(stirling));
  return {
    tableBytes: ({ sentenceStarts }) => (sentenceStarts.length - 1) * columns,
    begin({ tokens, sentenceStarts, tables }) {
      tables.fill(0);
      for (let sentence = 0, token = 0; token < tokens.length; sentence++) {
        for (; token < sentenceStarts[sentence + 1]; token++) tables[sentence * columns + topicOf(tokens[token])] = 1;
      }
    },
    sweep: (tables) => kernel.call.sweepSegmented(tables, weights, alpha, discount, concentration),
    logPrior({ tokens, sentenceStarts, documentStarts, tables }) {
      const proportions = new Urn(topics, alpha);
      const counts = new Uint8Array(topics);
      let sum = 0;
      for (let document = 1; document < documentStarts.length; document++) {
        proportions.empty();
        for (let sentence = documentStarts[document - 1]; sentence < documentStarts[document]; sentence++) {
          counts.fill(0);
          for (let token = sentenceStarts[sentence], seated = 0; token < sentenceStarts[sentence + 1]; token++) {
            counts[topicOf(tokens[token])]++;
            sum -= Math.log(concentration + seated++);
          }
          for (let topic = 0, opened = 0; topic < topics; topic++) {
            const own = tables[sentence * columns + topic];
            if (own > 0) sum += Math.log(stirling[counts[topic]][own]);
            for (let table = 0; table < own; table++) {
              sum += proportions.observe(topic) + Math.log(concentration + discount * opened++);
            }
          }
        }
      }
      return sum;
    },
  };
}
