import { flagOf, optionError } from "../option-checks.js";

export const TOPIC_METHODS = ["local-lda", "lda", "mg-lda", "stm"] as const;

export type TopicMethod = (typeof TOPIC_METHODS)[number];

/** What defines a topic model and its fitting. The defaults of the priors and the schedule are those of Lu et al. */
export interface TopicSettings {
  method: TopicMethod;
  /** In `mg-lda`, the local topics. Default: 10, or one more than the seeded aspects. */
  topics: number;
  /** `mg-lda` only: topics of whole reviews. Default: 15. */
  globalTopics: number;
  /** The prior on topic proportions. Default: 0.1, or 0.5 in `stm`. */
  alpha: number;
  /** The prior on each topic's words. Default: 0.1. */
  beta: number;
  /** `mg-lda` only: the sentences in a window. Default: 3. */
  window: number;
  /** `mg-lda` only: the priors on global topics, on the choice of grain and on the choice of window. Default: 0.1. */
  alphaGlobal: number;
  alphaMix: number;
  gamma: number;
  /** `stm` only: `a` and `b` of the Poisson-Dirichlet process. Defaults: 0.1 and 1. */
  discount: number;
  concentration: number;
  /** What each seed word adds to its topic's counts. Default (null): it follows the size of the corpus. */
  pseudoCount: number | null;
  /**
   * With seeds, the last topic is a background: its prior is this many times each unseeded word's frequency, so that it
   * takes the words that go with any aspect. Default: 2. Lu et al. have 0, where it tends to become a rival aspect.
   */
  background: number;
  /** Sweeps over the corpus in each chain. Default: 1,000. */
  iterations: number;
  /** Sweeps before the first sample. Default: half the iterations. */
  burnIn: number;
  /** Sweeps between samples. Default: 10. */
  lag: number;
  /** Default: 4. */
  chains: number;
  seed: number;
}

type NumberName = Exclude<keyof TopicSettings, "method">;
type Range = [least: number, most: number, kind: "whole number" | "number"];

/** Beyond these, products of priors and counts leave the range of 32-bit floats. */
const PRIOR: Range = [1e-6, 1e4, "number"];
const RANGES: Record<NumberName, Range> = {
  topics: [1, 250, "whole number"],
  globalTopics: [1, 250, "whole number"],
  alpha: PRIOR,
  beta: PRIOR,
  window: [1, 4, "whole number"],
  alphaGlobal: PRIOR,
  alphaMix: PRIOR,
  gamma: PRIOR,
  discount: [0, 0.99, "number"],
  concentration: PRIOR,
  pseudoCount: [0, 1e6, "whole number"],
  background: [0, 4, "number"],
  iterations: [1, 1e6, "whole number"],
  burnIn: [0, 1e6, "whole number"],
  lag: [1, 1e6, "whole number"],
  chains: [1, 64, "whole number"],
  seed: [0, 2 ** 32 - 1, "whole number"],
};

const ONLY_FOR: Partial<Record<NumberName, TopicMethod>> = {
  globalTopics: "mg-lda",
  window: "mg-lda",
  alphaGlobal: "mg-lda",
  alphaMix: "mg-lda",
  gamma: "mg-lda",
  discount: "stm",
  concentration: "stm",
};

function refuse(name: string, problem: string): never {
  throw optionError(`${flagOf(name)} ${problem}.`);
}

/** Checks `options` and fills in the defaults. `seededTopics` is the number of aspects that have a topic each. */
export function topicSettings(options: Partial<TopicSettings>, seededTopics = 0): TopicSettings {
  const { method = "local-lda", iterations = 1000 } = options;
  if (!TOPIC_METHODS.includes(method)) refuse("method", `must be one of ${TOPIC_METHODS.join(", ")}, not ${method}`);
  const mostAspects = RANGES.topics[1] - 1;
  if (seededTopics > mostAspects) refuse("aspects", `has ${seededTopics} aspects; a topic model takes ${mostAspects}`);
  const settings: TopicSettings = {
    method,
    topics: seededTopics > 0 ? seededTopics + 1 : 10,
    globalTopics: method === "mg-lda" ? 15 : 0,
    alpha: method === "stm" ? 0.5 : 0.1,
    beta: 0.1,
    window: 3,
    alphaGlobal: 0.1,
    alphaMix: 0.1,
    gamma: 0.1,
    discount: 0.1,
    concentration: 1,
    pseudoCount: null,
    background: 2,
    iterations,
    burnIn: Math.floor(iterations / 2),
    lag: 10,
    chains: 4,
    seed: 1,
  };
  for (const [name, [least, most, kind]] of Object.entries(RANGES) as [NumberName, Range][]) {
    const value = options[name];
    if (value === undefined || value === null) continue;
    const isOfKind = kind === "number" ? Number.isFinite(value) : Number.isInteger(value);
    if (!isOfKind || value < least || value > most)
      refuse(name, `must be a ${kind} from ${least} to ${most}, not ${value}`);
    if ((ONLY_FOR[name] ?? method) !== method) refuse(name, `applies only to --method ${ONLY_FOR[name]}`);
    settings[name] = value;
  }
  if (settings.burnIn >= iterations) refuse("burnIn", `must be less than the ${iterations} iterations`);
  if (settings.topics < seededTopics) refuse("topics", `must be at least ${seededTopics}, one for each aspect`);
  return settings;
}

/** Local and global topics together. */
export function allTopics({ topics, globalTopics }: TopicSettings): number {
  return topics + globalTopics;
}
