/** The published Gibbs steps, one token at a time and with no tricks: the oracle of the SIMD samplers. */
import { seededRandom } from "../../random.js";
import { type Problem, range, type State, stirling, sum, type Token, tokensOf } from "./posterior.js";

export interface Chain {
  sweep(): void;
  state(): State;
}

interface Outcome {
  topic: number;
  window: number;
  tables: number;
  weight: number;
}

export function plainSampler(problem: Problem, seed: number): Chain {
  const { settings, prior, documents } = problem;
  const { method, topics, globalTopics, alpha, beta, alphaGlobal, alphaMix, gamma, discount, concentration } = settings;
  const random = seededRandom(seed);
  const tokens = tokensOf(problem);
  const documentOf = documents.flatMap((sentences, document) => sentences.map(() => document));
  const tables = documents.flat().map((words) => range(topics).map((topic) => Number(topic === 0 && words.length > 0)));
  const count = (among: Token[], test: (token: Token) => boolean) => among.filter(test).length;

  function lda(topic: number, neighbours: Token[]): Outcome[] {
    return [{ topic, window: 0, tables: 0, weight: count(neighbours, (t) => t.topic === topic) + alpha }];
  }

  function multiGrain(topic: number, document: Token[], { sentence }: Token): Outcome[] {
    const isGlobal = topic >= topics;
    return range(settings.window).map((window) => {
      const inWindow = document.filter((t) => t.sentence + t.window === sentence + window);
      const ofGrain = (among: Token[]) => among.filter((t) => t.topic >= topics === isGlobal);
      const peers = ofGrain(isGlobal ? document : inWindow);
      const [smoothing, choices] = isGlobal ? [alphaGlobal, globalTopics] : [alpha, topics];
      const weight =
        (count(inWindow, (t) => t.sentence === sentence) + gamma) *
        ((ofGrain(inWindow).length + alphaMix) / (inWindow.length + 2 * alphaMix)) *
        ((count(peers, (t) => t.topic === topic) + smoothing) / (peers.length + choices * smoothing));
      return { topic, window, tables: 0, weight };
    });
  }

  function segmented(topic: number, document: Token[], token: Token): Outcome[] {
    const own = tables[token.sentence];
    const all = tables.filter((_, sentence) => documentOf[sentence] === token.document);
    const [n, m] = [count(document, (t) => t.sentence === token.sentence && t.topic === topic), own[topic]];
    const ratio = (next: number) => stirling(n + 1, next, discount) / stirling(n, m, discount) / (n + 1);
    const parent = (alpha + sum(all.map((row) => row[topic]))) / (topics * alpha + sum(all.flat()));
    return [
      { topic, window: 0, tables: 0, weight: ratio(m) * (n + 1 - m) },
      { topic, window: 0, tables: 1, weight: ratio(m + 1) * (m + 1) * (concentration + discount * sum(own)) * parent },
    ];
  }

  /** False for the head of a topic's only table, while others sit at it. */
  function leaveTable({ sentence, topic }: Token) {
    const n = count(tokens, (t) => t.sentence === sentence && t.topic === topic);
    if (random() >= tables[sentence][topic] / n) return true;
    if (tables[sentence][topic] === 1 && n > 1) return false;
    tables[sentence][topic]--;
    return true;
  }

  function resample(token: Token) {
    if (method === "stm" && !leaveTable(token)) return;
    const others = tokens.filter((other) => other !== token);
    const unit = method === "local-lda" ? "sentence" : "document";
    const neighbours = others.filter((other) => other[unit] === token[unit]);
    const outcomes = range(topics + globalTopics).flatMap((topic) => {
      const inTopic = others.filter((other) => other.topic === topic);
      const mass = inTopic.length + sum(prior.map((row) => beta + row[topic]));
      const phi = (count(inTopic, (t) => t.word === token.word) + beta + prior[token.word][topic]) / mass;
      const outcomesOf = { lda, "local-lda": lda, "mg-lda": multiGrain, stm: segmented }[method];
      return outcomesOf(topic, neighbours, token).map((outcome) => ({ ...outcome, weight: outcome.weight * phi }));
    });
    let point = random() * sum(outcomes.map(({ weight }) => weight));
    const drawn = outcomes.find(({ weight }) => {
      point -= weight;
      return point < 0;
    }) as Outcome;
    Object.assign(token, { topic: drawn.topic, window: drawn.window });
    if (drawn.tables > 0) tables[token.sentence][drawn.topic]++;
  }

  return { sweep: () => tokens.forEach(resample), state: () => ({ tokens, tables: method === "stm" ? tables : [] }) };
}
