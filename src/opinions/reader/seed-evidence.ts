/** Evidence for users' own aspects: their seeds, words and topics that mean much the same, and what was learned besides. */
import { type Language, perLanguage } from "../../languages/language.js";
import type { NetworkInput } from "../../network/network.js";
import { sigmoid } from "../../statistics.js";
import { rememberWords } from "../../text/remember-words.js";
import { contentTerm } from "../../text/terms.js";
import type { Association } from "./associations.js";
import type { AspectEvidence } from "./evidence.js";
import { aspectOutput, KNOWN_ASPECTS, LAYOUT } from "./layout.js";
import { matchSeeds, type Seed, type SeededAspects, seedsByLanguage } from "./seeds.js";
import { softmax, TokenTable } from "./token-table.js";
import { topicLikeness } from "./topic-likeness.js";
import { dot, meaningOfWord } from "./word-meanings.js";

/**
 * Logits: of a seed as written and of a word like no seed; what a token gains whose topic is a seed; what an unjudged
 * word loses; see `AspectEvidence`.
 */
const LOGITS = { seed: 1, unrelated: -6, topic: 4, unjudged: 3, weakestTarget: -2.5 };
/** The likeness at which a word alone is as likely as not to stand for a seed, and the logits for each unit beyond. */
const LIKENESS = { even: 0.85, slope: 8.5 };
/** The same for the network's logit of a domain's aspect that a seed names. It is damped: the user may mean less by it. */
const INHERITED = { even: 2, slope: 0.7 };
/** What is added to the cosine of two words. */
const BONUS = { stem: 0.3, association: 1, kin: 0.2, unsharedKin: 0.35, phrase: -0.2 };

const KNOWN_OUTPUTS = LAYOUT.topic - LAYOUT.aspects;
const STEM_LETTERS = 4;
const NEAREST_SEEDS = 10;
const BIAS_FEATURE = 0.3;

/** The chance that a token is part of a target or an opinion that takes a side. */
function judgedChance(outputs: TokenTable, token: number): number {
  const chances = (first: number, width: number): number[] =>
    softmax(outputs.columns(first, width).mean({ from: token, to: token + 1 }));
  return (1 - chances(LAYOUT.target, 5)[0] * chances(LAYOUT.opinion, 5)[0]) * (1 - chances(LAYOUT.polarity, 3)[2]);
}

/** What a token means and what the network says of it, from which an aspect's own weights make a correction. */
export function tokenFeatures({ tokens, language }: NetworkInput, outputs: TokenTable, token: number): Float32Array {
  const meaning = meaningOfWord[language](tokens[token].text);
  const features = new Float32Array(meaning.length + KNOWN_OUTPUTS + 2);
  features.set(meaning);
  for (let i = 0; i < KNOWN_OUTPUTS; i++) features[meaning.length + i] = sigmoid(outputs.at(token, LAYOUT.aspects + i));
  features.set([judgedChance(outputs, token), BIAS_FEATURE], features.length - 2);
  return features;
}

/** The seeds that a word is most like, each with its likeness from about 0 to 1. */
function likenessTo(seeds: Seed[], word: string, language: Language, strengths: Map<string, number>): [Seed, number][] {
  const term = contentTerm(word, language);
  if (!term) return [];
  const stem = term.slice(0, STEM_LETTERS);
  const likeness = ({ aspect, meaning, terms }: Seed): number => {
    const cosine =
      dot(meaning, meaningOfWord[language](word)) + BONUS.association * (strengths.get(`${aspect} ${term}`) ?? 0);
    // One word of a phrase is weak evidence for it: "service" is not "room service".
    if (terms.length > 1) return cosine + BONUS.phrase;
    return cosine + (stem.length === STEM_LETTERS && terms[0].startsWith(stem) ? BONUS.stem : 0);
  };
  return seeds
    .map((seed): [Seed, number] => [seed, likeness(seed)])
    .sort((a, b) => b[1] - a[1])
    .slice(0, NEAREST_SEEDS);
}

export interface Learned {
  associations?: Association[];
  /** A row of weights on `tokenFeatures` for each aspect. */
  weights?: Float32Array;
}

export function seedEvidence(seeded: SeededAspects, { associations = [], weights }: Learned = {}): AspectEvidence {
  const width = seeded.aspects.length;
  const knownColumns = KNOWN_ASPECTS[seeded.domain].map((name) => LAYOUT.aspects + aspectOutput(name));
  const strengths = new Map(associations.map(([term, aspect, strength]) => [`${aspect} ${term}`, strength]));
  const allSeeds = seedsByLanguage(seeded);
  const languages = perLanguage((language) => {
    const seeds = allSeeds[language];
    const namesakes = seeds.filter(({ namesake }) => namesake >= 0);
    return { seeds, namesakes, likeness: rememberWords((word) => likenessTo(seeds, word, language, strengths)) };
  });

  function weigh(sentence: NetworkInput, outputs: TokenTable): TokenTable {
    const { seeds, namesakes, likeness } = languages[sentence.language];
    const values = new Float32Array(outputs.tokens * width).fill(LOGITS.unrelated);
    for (const { token, aspect } of matchSeeds(sentence, seeds)) values[token * width + aspect] = LOGITS.seed;
    for (const [token, { text }] of sentence.tokens.entries()) {
      const row = values.subarray(token * width, (token + 1) * width);
      const known = knownColumns.map((column) => sigmoid(outputs.at(token, column)));
      for (const [{ aspect, kinship, breadth }, alike] of likeness(text)) {
        // Where the network sees the seed's kind of topic, a looser likeness will do.
        const kin = kinship.reduce((sum, share, i) => sum + share * known[i], 0);
        const closeness = alike + kin * (BONUS.kin + BONUS.unsharedKin * breadth);
        row[aspect] = Math.max(row[aspect], Math.min(LOGITS.seed, LIKENESS.slope * (closeness - LIKENESS.even)));
      }
      for (const { aspect, namesake } of namesakes) {
        const logit = outputs.at(token, knownColumns[namesake]);
        row[aspect] = Math.max(row[aspect], INHERITED.slope * (logit - INHERITED.even));
      }
      const topical = topicLikeness(outputs, token, seeds, width);
      const unjudged = LOGITS.unjudged * (1 - judgedChance(outputs, token));
      const features = weights && tokenFeatures(sentence, outputs, token);
      for (let aspect = 0; aspect < width; aspect++) {
        const learned = weights && features ? dot(features, weights, aspect * features.length) : 0;
        row[aspect] += LOGITS.topic * topical[aspect] + learned - unjudged;
      }
    }
    return new TokenTable(values, width);
  }

  return { names: seeded.aspects.map(({ name }) => name), weakestTarget: LOGITS.weakestTarget, weigh };
}
