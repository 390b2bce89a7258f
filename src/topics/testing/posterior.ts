/** Each model's joint probability in closed form, and its posterior by enumeration. Nothing here samples. */
import type { TopicSettings } from "../settings.js";

export interface Token {
  word: number;
  document: number;
  /** Numbered through the corpus. */
  sentence: number;
  topic: number;
  window: number;
}

export interface State {
  tokens: Token[];
  /** STM only: by sentence, then topic. */
  tables: number[][];
}

export interface Problem {
  settings: TopicSettings;
  documents: number[][][];
  /** Pseudo-counts, by word and then topic. */
  prior: number[][];
}

export function range(length: number) {
  const numbers: number[] = [];
  while (numbers.length < length) numbers.push(numbers.length);
  return numbers;
}

export function sum(values: number[]) {
  return values.reduce((total, value) => total + value, 0);
}

export function tokensOf({ documents }: Problem): Token[] {
  const sentences = documents.flatMap((sentences, document) => sentences.map((words) => ({ words, document })));
  return sentences.flatMap(({ words, document }, sentence) =>
    words.map((word) => ({ word, document, sentence, topic: 0, window: 0 })),
  );
}

function logRising(start: number, steps: number, step = 1) {
  return sum(range(steps).map((index) => Math.log(start + index * step)));
}

function logDirichletMultinomial(counts: number[], priorOf: (outcome: number) => number) {
  const priors = counts.map((_, outcome) => priorOf(outcome));
  return sum(counts.map((count, outcome) => logRising(priors[outcome], count))) - logRising(sum(priors), sum(counts));
}

export function stirling(n: number, m: number, a: number): number {
  if (m === 0 || m > n) return Number(n === 0 && m === 0);
  return stirling(n - 1, m - 1, a) + (n - 1 - m * a) * stirling(n - 1, m, a);
}

function countsOf(tokens: Token[], field: keyof Token, outcomes: number) {
  return range(outcomes).map((outcome) => tokens.filter((token) => token[field] === outcome).length);
}

function groups(tokens: Token[], keyOf: (token: Token) => unknown) {
  return [...new Set(tokens.map(keyOf))].map((key) => tokens.filter((token) => keyOf(token) === key));
}

function logMultiGrain(tokens: Token[], { topics, globalTopics, window, ...priors }: TopicSettings) {
  const byTopic = (group: Token[]) => countsOf(group, "topic", topics + globalTopics);
  const ofWindows = groups(tokens, (token) => token.sentence + token.window).map((group) => {
    const local = byTopic(group).slice(0, topics);
    const grains = [sum(local), group.length - sum(local)];
    return logDirichletMultinomial(local, () => priors.alpha) + logDirichletMultinomial(grains, () => priors.alphaMix);
  });
  const ofSentences = groups(tokens, (token) => token.sentence).map((group) =>
    logDirichletMultinomial(countsOf(group, "window", window), () => priors.gamma),
  );
  const ofDocument = logDirichletMultinomial(byTopic(tokens).slice(topics), () => priors.alphaGlobal);
  return sum(ofWindows) + sum(ofSentences) + ofDocument;
}

function logSegmented(tokens: Token[], tables: number[][], { topics, alpha, discount, concentration }: TopicSettings) {
  const sentences = groups(tokens, (token) => token.sentence).map((group) => ({
    group,
    own: tables[group[0].sentence],
  }));
  const ofSentences = sentences.map(({ group, own }) => {
    const seatings = countsOf(group, "topic", topics).map((n, topic) => Math.log(stirling(n, own[topic], discount)));
    return logRising(concentration, sum(own), discount) - logRising(concentration, group.length) + sum(seatings);
  });
  const inDocument = range(topics).map((topic) => sum(sentences.map(({ own }) => own[topic])));
  return sum(ofSentences) + logDirichletMultinomial(inDocument, () => alpha);
}

export function logJoint({ settings, prior }: Problem, { tokens, tables }: State) {
  const { method, topics, alpha, beta } = settings;
  const ofWords = groups(tokens, (token) => token.topic).map((group) =>
    logDirichletMultinomial(countsOf(group, "word", prior.length), (word) => beta + prior[word][group[0].topic]),
  );
  const ofTopics = groups(tokens, (token) => (method === "local-lda" ? token.sentence : token.document)).map(
    (group) => {
      if (method === "mg-lda") return logMultiGrain(group, settings);
      if (method === "stm") return logSegmented(group, tables, settings);
      return logDirichletMultinomial(countsOf(group, "topic", topics), () => alpha);
    },
  );
  return sum(ofWords) + sum(ofTopics);
}

function combinations<Item>(choices: Item[][]) {
  return choices.reduce<Item[][]>((all, next) => all.flatMap((made) => next.map((item) => [...made, item])), [[]]);
}

export function allStates(problem: Problem): State[] {
  const { method, topics, globalTopics, window } = problem.settings;
  const windows = range(method === "mg-lda" ? window : 1);
  const choices = tokensOf(problem).map((token) =>
    range(topics + globalTopics).flatMap((topic) => windows.map((window) => ({ ...token, topic, window }))),
  );
  return combinations(choices).flatMap((tokens) => {
    if (method !== "stm") return [{ tokens, tables: [] }];
    const seatings = problem.documents.flat().map((_, sentence) => {
      const own = tokens.filter((token) => token.sentence === sentence);
      return combinations(countsOf(own, "topic", topics).map((n) => (n === 0 ? [0] : range(n).map((m) => m + 1))));
    });
    return combinations(seatings).map((tables) => ({ tokens, tables }));
  });
}
