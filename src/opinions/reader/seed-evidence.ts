/** Evidence for users' own aspects: their seeds, words that mean much the same, and what was learned besides. */
import type { Aspect, DomainName } from "../../domains/domain.js";
import { LANGUAGES, type Language } from "../../languages/language.js";
import type { NetworkInput } from "../../network/network.js";
import { wordKey } from "../../network/word-key.js";
import { loadWordTable } from "../../network/word-table.js";
import { contentTerm, contentTerms } from "../../text/terms.js";
import { tokenize } from "../../text/tokens.js";
import type { AspectEvidence } from "./evidence.js";
import { aspectOutput, KNOWN_ASPECTS, LAYOUT } from "./layout.js";
import { sigmoid, TokenTable } from "./token-table.js";

export const S = {
  seed: 3,
  slope: 14,
  near: 0.62,
  floor: -6,
  inherit: -0.5,
  rate: 0.1,
  decay: 0.02,
  epochs: 4,
  rival: 1,
};

export interface SeededAspects {
  domain: DomainName;
  aspects: Aspect[];
}

interface Seed {
  aspect: number;
  terms: string[];
  vector: Float32Array;
}

const KNOWN_OUTPUTS = LAYOUT.end - LAYOUT.aspects;

export function dot(left: Float32Array, right: Float32Array, offset = 0): number {
  let sum = 0;
  for (let i = 0; i < left.length; i++) sum += left[i] * right[offset + i];
  return sum;
}

/** The direction in which the words point together, or zeros where none is known. */
function direction(words: string[], language: Language): Float32Array {
  const table = loadWordTable();
  const sum = new Float32Array(table.width);
  for (const word of words) {
    const vector = table.vector(table.rowOf(wordKey(word), language));
    for (let i = 0; i < sum.length; i++) sum[i] += vector[i];
  }
  const length = Math.sqrt(dot(sum, sum)) || 1;
  return sum.map((value) => value / length);
}

/** An aspect's name is a seed too, and `battery/longevity` is two. */
function phrasesOf({ name, seeds }: Aspect, language: Language): string[] {
  return [...new Set([...name.split(/[/,&]/), ...seeds[language]])];
}

function seedsOf(aspects: Aspect[], language: Language): Seed[] {
  return aspects.flatMap((aspect, index) =>
    phrasesOf(aspect, language).flatMap((phrase) => {
      const words = tokenize(phrase).filter(({ text }) => contentTerm(text, language));
      const vector = direction(
        words.map(({ text }) => text),
        language,
      );
      return words.length > 0 ? { aspect: index, terms: contentTerms(words, language), vector } : [];
    }),
  );
}

/** What the network gives and what a token means, from which an aspect's own weights make a correction. */
export function tokenFeatures(token: string, language: Language, outputs: TokenTable, index: number): Float32Array {
  const meaning = direction([token], language);
  const features = new Float32Array(meaning.length + KNOWN_OUTPUTS + 2);
  features.set(meaning);
  for (let i = 0; i < KNOWN_OUTPUTS; i++) features[meaning.length + i] = sigmoid(outputs.at(index, LAYOUT.aspects + i));
  features[features.length - 2] = sigmoid(outputs.at(index, LAYOUT.target + 1) - outputs.at(index, LAYOUT.target));
  features[features.length - 1] = 0.3;
  return features;
}

export class SeedEvidence implements AspectEvidence {
  readonly names: string[];
  readonly #seeds: Record<Language, Seed[]>;
  /** For each aspect, the outputs of the domain's aspects that it names: those also catch implicit mentions. */
  readonly #inherited: number[][];

  /** `weights` holds a row of `tokenFeatures` weights for each aspect, or nothing. */
  constructor(
    { domain, aspects }: SeededAspects,
    private readonly weights: Float32Array,
  ) {
    this.names = aspects.map(({ name }) => name);
    this.#seeds = Object.fromEntries(LANGUAGES.map((language) => [language, seedsOf(aspects, language)])) as never;
    const known = KNOWN_ASPECTS[domain].map(aspectOutput);
    this.#inherited = aspects.map((aspect) =>
      phrasesOf(aspect, "en")
        .map((phrase) => aspectOutput(phrase.trim().toLowerCase()))
        .filter((output) => known.includes(output)),
    );
  }

  /** For each token, the aspects whose seeds it is part of. */
  seeded({ tokens, language }: NetworkInput): number[][] {
    const content = tokens.flatMap(({ text }, index) => {
      const term = contentTerm(text, language);
      return term ? { term, index } : [];
    });
    const found = tokens.map((): number[] => []);
    for (const { aspect, terms } of this.#seeds[language]) {
      for (let first = 0; first + terms.length <= content.length; first++) {
        if (!terms.every((term, i) => content[first + i].term === term)) continue;
        for (const { index } of content.slice(first, first + terms.length)) found[index].push(aspect);
      }
    }
    return found;
  }

  weigh(sentence: NetworkInput, outputs: TokenTable): TokenTable {
    const width = this.names.length;
    const values = new Float32Array(outputs.tokens * width);
    const seeded = this.seeded(sentence);
    for (const [index, { text }] of sentence.tokens.entries()) {
      const features = tokenFeatures(text, sentence.language, outputs, index);
      const row = values.subarray(index * width, (index + 1) * width).fill(S.floor);
      const raise = (aspect: number, logit: number): void => {
        row[aspect] = Math.max(row[aspect], logit);
      };
      if (contentTerm(text, sentence.language)) {
        for (const { aspect, vector, terms } of this.#seeds[sentence.language]) {
          // One word of a phrase is weak evidence for it: "service" is not "room service".
          const near = terms.length > 1 ? S.near + 0.2 : S.near;
          raise(aspect, Math.min(S.seed - 1, S.slope * (dot(vector, features) - near)));
        }
      }
      for (const [aspect, inherited] of this.#inherited.entries()) {
        for (const output of inherited) raise(aspect, outputs.at(index, LAYOUT.aspects + output) + S.inherit);
      }
      for (const aspect of seeded[index]) raise(aspect, S.seed);
      if (this.weights.length === 0) continue;
      for (let aspect = 0; aspect < width; aspect++)
        row[aspect] += dot(features, this.weights, aspect * features.length);
    }
    return new TokenTable(values, width);
  }
}
