/** Learns a correction to the seeds' evidence from texts that a user has labelled. */
import type { NetworkInput } from "../../network/network.js";
import { type Random, shuffle } from "../../random.js";
import { sigmoid } from "../../statistics.js";
import type { LabelledDocument } from "../method.js";
import { loadReaderNetwork, sentencesOf } from "./network.js";
import { seedEvidence, tokenFeatures } from "./seed-evidence.js";
import type { SeededAspects } from "./seeds.js";
import { softmax } from "./token-table.js";
import { dot } from "./word-meanings.js";

const RATE = 0.4;
const EPOCHS = 4;

interface Token {
  features: Float32Array;
  /** The seeds' logit for each aspect. */
  prior: number[];
}

/** Whether any of some tokens speaks of an aspect. */
interface Lesson {
  tokens: Token[];
  aspect: number;
  truth: number;
}

function describe(sentences: NetworkInput[], seeded: SeededAspects): Token[][] {
  const evidence = seedEvidence(seeded);
  return loadReaderNetwork()
    .run(sentences, seeded.domain)
    .map((outputs, i) => {
      const priors = evidence.weigh(sentences[i], outputs);
      return sentences[i].tokens.map((_, token) => ({
        features: tokenFeatures(sentences[i], outputs, token),
        prior: priors.mean({ from: token, to: token + 1 }),
      }));
    });
}

/** Logistic regression on the smooth maximum of the tokens' logits, by stochastic gradient descent. */
function learn(lessons: Lesson[], aspects: number, random: Random): Float32Array {
  const width = lessons[0]?.tokens[0].features.length ?? 0;
  const weights = new Float32Array(aspects * width);
  for (let epoch = 0; epoch < EPOCHS; epoch++) {
    const rate = RATE * (1 - epoch / EPOCHS);
    for (const { tokens, aspect, truth } of shuffle(lessons, random)) {
      const offset = aspect * width;
      const logits = tokens.map(({ features, prior }) => prior[aspect] + dot(features, weights, offset));
      const attention = softmax(logits);
      const error = truth - sigmoid(logits.reduce((sum, logit, i) => sum + logit * attention[i], 0));
      for (const [i, { features }] of tokens.entries()) {
        const step = rate * error * attention[i];
        if (Math.abs(step) < 1e-4) continue;
        for (let column = 0; column < width; column++) weights[offset + column] += step * features[column];
      }
    }
  }
  return weights;
}

export function fitToLabels(documents: LabelledDocument[], seeded: SeededAspects, random: Random): Float32Array {
  const described = describe(documents.flatMap(sentencesOf), seeded);
  let next = 0;
  const lessons = documents.flatMap((document) => {
    const tokens = described.slice(next, next + document.sentences.length).flat();
    next += document.sentences.length;
    if (tokens.length === 0) return [];
    return seeded.aspects.map(({ name }, aspect) => ({
      tokens,
      aspect,
      truth: document.aspects.includes(name) ? 1 : 0,
    }));
  });
  return learn(lessons, seeded.aspects.length, random);
}
