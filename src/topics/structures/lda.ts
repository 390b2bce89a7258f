import type { TopicSettings } from "../settings.js";
import { Urn } from "../urn.js";
import { type Structure, type TopicKernel, topicOf } from "./structure.js";

/** LDA has topic proportions for each document, and Local LDA for each sentence. */
export function lda({ method, topics, alpha }: TopicSettings, kernel: TopicKernel): Structure {
  const bySentence = method === "local-lda";
  return {
    tableBytes: () => 0,
    sweep: () => kernel.call.sweepLda(alpha, bySentence),
    logPrior({ tokens, sentenceStarts, documentStarts }) {
      const proportions = new Urn(topics, alpha);
      let sum = 0;
      let token = 0;
      for (const end of bySentence ? sentenceStarts : documentStarts.map((sentence) => sentenceStarts[sentence])) {
        proportions.empty();
        for (; token < end; token++) sum += proportions.observe(topicOf(tokens[token]));
      }
      return sum;
    },
  };
}
