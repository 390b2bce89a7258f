import type { DomainName } from "../../domains/domain.js";
import { indexOfLargest, round, sigmoid } from "../../statistics.js";
import type { TokenizedSentence } from "../../text/sentences.js";
import type { Span } from "../../text/tokens.js";
import type { Document, OpinionFinder } from "../method.js";
import { type Opinion, POLARITIES, type Reading, type Sentence } from "../opinion.js";
import type { AspectEvidence } from "./evidence.js";
import { LAYOUT } from "./layout.js";
import { loadReaderNetwork, sentencesOf } from "./network.js";
import { findPhrases } from "./phrases.js";
import type { TokenRange, TokenTable } from "./token-table.js";
import { judge } from "./verdicts.js";

/** A sentence whose best score is lower is about no aspect. */
const LIKELY = 0.3;

const rounded = (probability: number): number => round(probability, 3);

/** The mean of the tokens' leanings, each weighted by how much it counts, and drawn towards neutral by one token. */
function sentimentOf(sentences: TokenTable[]): number | null {
  if (sentences.length === 0) return null;
  let sum = 0;
  let total = 1;
  for (const outputs of sentences) {
    for (let token = 0; token < outputs.tokens; token++) {
      const weight = sigmoid(outputs.at(token, LAYOUT.sentiment));
      sum += weight * outputs.at(token, LAYOUT.sentiment + 1);
      total += weight;
    }
  }
  return rounded(sigmoid(sum / total));
}

/** Reads opinions with the shipped network. */
export class NetworkReader implements OpinionFinder {
  readonly #network = loadReaderNetwork();

  constructor(
    private readonly domain: DomainName,
    private readonly evidence: AspectEvidence,
  ) {}

  read(documents: Document[]): Reading[] {
    const outputs = this.#network.run(documents.flatMap(sentencesOf), this.domain);
    let next = 0;
    return documents.map((document) => {
      const own = outputs.slice(next, next + document.sentences.length);
      next += own.length;
      const sentences = document.sentences.map((sentence, i) => this.#readSentence(document, sentence, own[i]));
      return { sentiment: sentimentOf(own), sentences };
    });
  }

  #readSentence(
    { text, language }: Document,
    { start, end, tokens }: TokenizedSentence,
    outputs: TokenTable,
  ): Sentence {
    const { names, weakestTarget } = this.evidence;
    const phrases = findPhrases(outputs);
    const evidence = this.evidence.weigh({ tokens, language }, outputs);
    const { scores, verdicts } = judge(phrases, outputs, evidence, weakestTarget);
    const spanOf = (range: TokenRange | null): Span | null => {
      if (!range) return null;
      const span = { start: tokens[range.from].start, end: tokens[range.to - 1].end };
      return { ...span, text: text.slice(span.start, span.end) };
    };
    const opinions = verdicts.map(({ aspect, polarity, target, opinion }): Opinion => {
      const likeliest = indexOfLargest(polarity);
      return {
        aspect: aspect === null ? null : names[aspect],
        polarity: POLARITIES[likeliest],
        score: rounded(polarity[likeliest]),
        target: spanOf(target),
        opinion: spanOf(opinion),
      };
    });
    const best = indexOfLargest(scores);
    const listed = names.map((name, i) => [name, rounded(scores[i])] as const).filter(([, score]) => score > 0);
    return {
      start,
      end,
      aspect: scores[best] > LIKELY ? names[best] : null,
      scores: Object.fromEntries(listed),
      opinions,
    };
  }
}
