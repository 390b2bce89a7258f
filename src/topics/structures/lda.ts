import type { Corpus } from "../corpus.js";
import type { TopicSettings } from "../settings.js";
import { Urn } from "../urn.js";
import { columnsFor, MARK_SHIFT, markOf, type Structure, type TopicKernel, topicOf } from "./structure.js";

/**
 * LDA has topic proportions for each document, and Local LDA for each sentence. Its `tables` hold a row of counts for
 * each such part that has tokens, and a part's last token is marked.
 */
export function lda({ method, topics, alpha }: TopicSettings, kernel: TopicKernel): Structure {
  const columns = columnsFor(topics);
  /** Where each part starts among the sentences, and where the last one ends. */
  const partsOf = ({ sentenceStarts, documentStarts }: Omit<Corpus, "words">): Uint32Array =>
    method === "local-lda" ? sentenceStarts.map((_, sentence) => sentence) : documentStarts;
  let middle = { sentence: 0, row: 0 };
  return {
    tableBytes: (corpus) => 4 * columns * (partsOf(corpus).length - 1),
    begin(state) {
      const { tokens, sentenceStarts, tables } = state;
      const counts = new Float32Array(tables.buffer, tables.byteOffset, tables.length / 4);
      middle = { sentence: 0, row: 0 };
      let row = 0;
      let token = 0;
      for (const next of partsOf(state)) {
        const end = sentenceStarts[next];
        if (token === end) continue;
        const startsInFirstHalf = 2 * token < tokens.length;
        for (; token < end; token++) counts[row * columns + topicOf(tokens[token])]++;
        tokens[end - 1] |= 1 << MARK_SHIFT;
        row++;
        if (startsInFirstHalf) middle = { sentence: next, row };
      }
    },
    sweep: (tables) => kernel.call.sweepLda(tables, middle.sentence, middle.row, alpha),
    logPrior({ tokens }) {
      const proportions = new Urn(topics, alpha);
      let sum = 0;
      for (const token of tokens) {
        sum += proportions.observe(topicOf(token));
        if (markOf(token)) proportions.empty();
      }
      return sum;
    },
  };
}
