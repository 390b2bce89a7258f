import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { seededRandom } from "../random.js";
import { corpusOf } from "./corpus.js";
import { Sampler } from "./sampler.js";
import { startFromSeeds } from "./seeds.js";
import { allTopics, TOPIC_METHODS, type TopicMethod, type TopicSettings, topicSettings } from "./settings.js";
import { SEATING_STRIDE, seatingsOf, stirlingNumbers } from "./structures/segmented.js";
import { columnsFor, markOf, topicOf } from "./structures/structure.js";
import { type Chain, plainSampler } from "./testing/plain-sampler.js";
import { allStates, logJoint, type Problem, range, type State, sum, tokensOf } from "./testing/posterior.js";

/** No two priors are alike, so that a sampler that mixes them up is caught. */
const OWN_PRIORS = {
  "local-lda": {},
  lda: {},
  "mg-lda": { globalTopics: 2, window: 2, alphaGlobal: 0.7, alphaMix: 0.9, gamma: 0.5 },
  stm: { discount: 0.4, concentration: 1.5 },
};

/** Word 0 seeds the first topic, and word 1 the last local one. */
function problemOf(method: TopicMethod, documents: number[][][], options: Partial<TopicSettings>, words = 3): Problem {
  const settings = topicSettings({ method, alpha: 0.3, beta: 0.4, ...OWN_PRIORS[method], ...options });
  const prior = range(words).map(() => range(allTopics(settings)).fill(0));
  prior[0][0] = 1;
  prior[1][settings.topics - 1] = 2;
  return { settings, documents, prior };
}

function simdSampler(problem: Problem, seed: number) {
  const { settings, documents, prior } = problem;
  const sampler = new Sampler(settings, Float32Array.from(prior.flat()));
  sampler.start(corpusOf(documents), seed, startFromSeeds([], allTopics(settings)));
  const places = tokensOf(problem);
  const state = (): State => {
    const chain = sampler.state();
    const tokens = places.map((place, index) => {
      const token = chain.tokens[index];
      return { ...place, topic: topicOf(token), window: settings.method === "mg-lda" ? markOf(token) : 0 };
    });
    if (settings.method !== "stm") return { tokens, tables: [] };
    const seatings = seatingsOf(chain);
    const rowOf = (row: number) =>
      range(settings.topics).map((topic) => seatings[row * columnsFor(settings.topics) + topic]);
    return { tokens, tables: documents.flat().map((_, row) => rowOf(row).map((seating) => seating % SEATING_STRIDE)) };
  };
  return { sampler, state, sweep: () => sampler.sweep() };
}

/** For each view of a state: half the summed gaps between the exact posterior and a chain's visits. */
function distances(problem: Problem, chain: Chain, sweeps: number, ...views: ((state: State) => string)[]) {
  const states = allStates(problem);
  const joints = states.map((state) => Math.exp(logJoint(problem, state)));
  const evidence = sum(joints);
  const gaps = views.map(() => new Map<string, number>());
  const add = (state: State, share: number) => {
    for (const [index, key] of views.map((view) => view(state)).entries()) {
      gaps[index].set(key, (gaps[index].get(key) ?? 0) + share);
    }
  };
  for (const [index, state] of states.entries()) add(state, joints[index] / evidence);
  for (let sweep = 0; sweep < sweeps; sweep++) {
    chain.sweep();
    add(chain.state(), -1 / sweeps);
  }
  return gaps.map((gap) => sum([...gap.values()].map(Math.abs)) / 2);
}

const wholeState = ({ tokens, tables }: State) =>
  tokens.map(({ topic, window }) => 4 * topic + window) + String(tables);
const topicsOnly = ({ tokens }: State) => String(tokens.map(({ topic }) => topic));
const sharing = ({ tokens }: State) => String(tokens.map((a) => tokens.findIndex((b) => a.topic === b.topic)));
const lastTopic = ({ tokens }: State) => String(tokens.at(-1)?.topic);

describe.each(TOPIC_METHODS)("%s", (method) => {
  const isMultiGrain = method === "mg-lda";
  // The two halves are sampled side by side: here they meet with different words and with the same word.
  const halves = isMultiGrain ? [[[0], [2]], [[1, 2]]] : [[[0, 2], [], [0]], [], [[1, 2, 1]]];
  const tiny = problemOf(method, halves, isMultiGrain ? { topics: 2, globalTopics: 1 } : { topics: 2 });

  test("the plain sampler visits each state as often as the exact posterior says", () => {
    const problem = problemOf(method, [[[0, 1], [1]]], { topics: 2, ...(isMultiGrain && { globalTopics: 1 }) });
    expect(distances(problem, plainSampler(problem, 1), 3000, topicsOnly)[0]).toBeLessThan(0.06);
  });

  test("the SIMD sampler visits each state as often as the exact posterior says", () => {
    const [distance] = distances(tiny, simdSampler(tiny, 1), 60_000, wholeState);
    expect(distance).toBeLessThan(isMultiGrain ? 0.06 : 0.03);
  });

  test.each([7, 14, 18])("so it does with %i topics", (topics) => {
    const options = isMultiGrain ? { topics: topics - 3, globalTopics: 3, window: 1 } : { topics };
    const problem = problemOf(method, topics < 8 ? [[[0]], [[1, 2]]] : [[[2]], [[1]]], { ...options, alpha: 0.05 });
    const [ofSharing, ofTopic] = distances(problem, simdSampler(problem, 2), 10_000, sharing, lastTopic);
    expect(ofSharing).toBeLessThan(0.02);
    expect(ofTopic).toBeLessThan(0.04);
  });

  test("on a corpus too large to enumerate, both samplers reach the same mean log-likelihood", () => {
    const random = seededRandom(4);
    const sentenceAbout = (theme: number) => range(3).map(() => 2 * theme + Math.floor(3 * random()));
    const documents = range(4).map((document) => range(4).map((sentence) => sentenceAbout((document + sentence) % 3)));
    const problem = problemOf(method, documents, isMultiGrain ? { topics: 5, window: 4 } : { topics: 5 }, 7);
    const [plain, simd] = [plainSampler(problem, 5), simdSampler(problem, 5)].map((chain) => {
      const values = range(120).map(() => {
        chain.sweep();
        return logJoint(problem, chain.state());
      });
      return sum(values.slice(20)) / 100;
    });
    expect(simd / plain).toBeCloseTo(1, 1);
  });

  test("any corpus keeps its counts, and its log-likelihood is the joint in closed form", () => {
    const documents = fc.array(fc.array(fc.array(fc.nat(2), { maxLength: 5 }), { maxLength: 4 }), { maxLength: 5 });
    const property = fc.property(documents, fc.integer({ min: 1, max: 21 }), fc.nat(), (documents, topics, seed) => {
      const problem = problemOf(method, documents, isMultiGrain ? { topics, window: 1 + (seed % 4) } : { topics });
      const { sampler, state, sweep } = simdSampler(problem, seed);
      range(20).forEach(sweep);
      const width = allTopics(problem.settings);
      const [held, recounted] = [new Float64Array(3 * width), new Float64Array(3 * width)];
      sampler.addWordCounts(held);
      for (const { word, topic } of state().tokens) recounted[word * width + topic]++;
      expect(held).toEqual(recounted);
      expect(sampler.logLikelihood()).toBeCloseTo(logJoint(problem, state()), 8);
    });
    fc.assert(property, { seed: 1, numRuns: 30 });
  });
});

test("the Segmented Topic Model has its known Stirling numbers and evidence", () => {
  expect(stirlingNumbers(0.1)[3][2]).toBeCloseTo(2.7, 12);
  expect(stirlingNumbers(0.1)[4][2]).toBeCloseTo(9.27, 12);
  const settings = topicSettings({ method: "stm", topics: 2 });
  const problem = {
    settings,
    documents: [
      [
        [0, 1, 0],
        [1, 1],
      ],
    ],
    prior: range(2).map(() => [0, 0]),
  };
  const states = allStates(problem);
  expect(states).toHaveLength(108);
  expect(sum(states.map((state) => Math.exp(logJoint(problem, state))))).toBeCloseTo(0.008969306946, 12);
});
