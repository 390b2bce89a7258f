/** Evidence for users' own aspects: their seeds, words that mean much the same, and what was learned besides. */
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
import { dot, meaningOfWord } from "./word-meanings.js";

export const S = {
  seed: 3,
  slope: 12,
  near: 0.7,
  floor: -7,
  kin: 0.2,
  named: 0.3,
  company: 0.7,
  rival: 0,
  window: 5,
  stem: 0.25,
  judged: 2,
  phrase: 0.2,
  rate: 0.4,
  epochs: 4,
  positive: 1,
  sure: 0.8,
};

const KNOWN_OUTPUTS = LAYOUT.end - LAYOUT.aspects;
const STEM_LETTERS = 4;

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
  features.set([judgedChance(outputs, token), 0.3], features.length - 2);
  return features;
}

/** How like each seed a word is, from about 0 to 1. */
function likenessTo(seeds: Seed[], word: string, language: Language, strengths: Map<string, number>): Float32Array {
  const term = contentTerm(word, language);
  const stem = term?.slice(0, STEM_LETTERS);
  return Float32Array.from(seeds, ({ aspect, meaning, terms }) => {
    if (!stem) return 0;
    const cosine = dot(meaning, meaningOfWord[language](word)) + S.company * (strengths.get(`${aspect} ${term}`) ?? 0);
    // One word of a phrase is weak evidence for it: "service" is not "room service".
    if (terms.length > 1) return cosine - S.phrase;
    return cosine + (stem.length === STEM_LETTERS && terms[0].startsWith(stem) ? S.stem : 0);
  });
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
    return { seeds, likeness: rememberWords((word) => likenessTo(seeds, word, language, strengths)) };
  });

  function weigh(sentence: NetworkInput, outputs: TokenTable): TokenTable {
    const { seeds, likeness } = languages[sentence.language];
    const values = new Float32Array(outputs.tokens * width).fill(S.floor);
    for (const { token, aspect } of matchSeeds(sentence, seeds)) values[token * width + aspect] = S.seed;
    for (const [token, { text }] of sentence.tokens.entries()) {
      const row = values.subarray(token * width, (token + 1) * width);
      const known = knownColumns.map((column) => sigmoid(outputs.at(token, column)));
      const alike = likeness(text);
      for (const [index, { aspect, kinship, breadth }] of seeds.entries()) {
        // Where the network sees the seed's kind of topic, a looser likeness will do.
        const kin = kinship.reduce((sum, share, i) => sum + share * known[i], 0);
        const closeness = alike[index] + kin * (S.kin + S.named * breadth);
        row[aspect] = Math.max(row[aspect], Math.min(S.seed, S.slope * (closeness - S.near)));
      }
      const best = Math.max(...row);
      const unjudged = S.judged * (1 - judgedChance(outputs, token));
      const features = weights && tokenFeatures(sentence, outputs, token);
      for (let aspect = 0; aspect < width; aspect++) {
        row[aspect] +=
          (weights && features ? dot(features, weights, aspect * features.length) : 0) -
          unjudged -
          S.rival * (best - row[aspect]);
      }
    }
    return new TokenTable(values, width);
  }

  return { names: seeded.aspects.map(({ name }) => name), weigh };
}
