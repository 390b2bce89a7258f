import { allTopics, type TopicSettings } from "../settings.js";
import { Urn } from "../urn.js";
import { columnsFor, MARK_SHIFT, markOf, type Structure, type TopicKernel, topicOf } from "./structure.js";

/**
 * Multi-Grain LDA: global topics belong to a document, and local ones to a sliding window of its sentences. A token's
 * mark is its window. Its `tables` hold the counts of documents, sentences and windows, as the kernel lays them out.
 */
export function multiGrain(settings: TopicSettings, kernel: TopicKernel): Structure {
  const { topics, globalTopics, window, alpha, alphaGlobal, alphaMix, gamma } = settings;
  const perDocument = 16 + 4 * columnsFor(allTopics(settings));
  const perWindow = 16 * Math.ceil(topics / 4) + 8;
  return {
    tableBytes: ({ sentenceStarts, documentStarts }) =>
      documentStarts.length * (perDocument + 3 * perWindow) + sentenceStarts.length * (16 + perWindow),
    begin({ tokens, tables }, random) {
      for (let token = 0; token < tokens.length; token++) tokens[token] |= Math.floor(random() * window) << MARK_SHIFT;
      kernel.call.beginMultiGrain(tables.byteOffset, topics, window, alpha, alphaGlobal, alphaMix, gamma);
    },
    sweep: () => kernel.call.sweepMultiGrain(),
    logPrior({ tokens, sentenceStarts, documentStarts }) {
      const global = new Urn(globalTopics, alphaGlobal);
      const choices = new Urn(window, gamma);
      // Only `window` windows are open at a time, so they take turns with the same urns.
      const open = Array.from({ length: window }, () => ({
        grain: new Urn(2, alphaMix),
        local: new Urn(topics, alpha),
      }));
      let sum = 0;
      for (let document = 1; document < documentStarts.length; document++) {
        global.empty();
        for (let sentence = documentStarts[document - 1]; sentence < documentStarts[document]; sentence++) {
          choices.empty();
          for (let token = sentenceStarts[sentence]; token < sentenceStarts[sentence + 1]; token++) {
            const choice = markOf(tokens[token]);
            const topic = topicOf(tokens[token]);
            const { grain, local } = open[(sentence + choice) % window];
            sum += choices.observe(choice) + grain.observe(Number(topic < topics));
            sum += topic < topics ? local.observe(topic) : global.observe(topic - topics);
          }
          for (const { grain, local } of sentence + 1 < documentStarts[document] ? [open[sentence % window]] : open) {
            grain.empty();
            local.empty();
          }
        }
      }
      return sum;
    },
  };
}
