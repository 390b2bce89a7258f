/** Turns the network's numbers into tags, features and labelled arcs. `training/syntax/train.py` is its twin. */
import type { NetworkFields } from "../network/network.js";
import { bestTree } from "./spanning-tree.js";
import { NO_HEAD, parseFeatures } from "./tree.js";

/**
 * A token's outputs, in order: a score for each tag, feature value and reach (the side and distance of its head);
 * the two vectors whose product scores an arc; and the two whose sum picks the arc's relation.
 */
type Part = "tags" | "features" | "reaches" | "query" | "key" | "dependent" | "head";

export interface ParserFields extends NetworkFields {
  /** The width of each part. */
  parts: Record<Part, number>;
  tags: string[];
  features: string[];
  /** For each tag, the combinations of features that it may carry. */
  featureSets: string[][];
  relations: string[];
  lengthBounds: number[];
  reachVectors: number[];
  relationWeights: number[];
  relationBiases: number[];
}

export interface Decoded {
  upos: string;
  /** As CoNLL-U writes them. */
  features: string;
  head: number;
  relation: string;
}

function largestAt(values: Float32Array, start: number, count: number): number {
  let best = 0;
  for (let i = 1; i < count; i++) if (values[start + i] > values[start + best]) best = i;
  return best;
}

export class Decoder {
  readonly #fields: ParserFields;
  /** Where each part starts within a token's outputs. */
  readonly #at = {} as Record<Part, number>;
  /** The outputs that add up to each feature set's score. */
  readonly #setOutputs: number[][][];
  readonly #reachVectors: Float32Array;
  /** Unit by unit, so that the many units that are off can be skipped. */
  readonly #relationWeights: Float32Array;
  readonly #relationScores: Float32Array;

  constructor(fields: ParserFields) {
    const { parts, features, featureSets, relations, relationWeights } = fields;
    this.#fields = fields;
    let start = 0;
    for (const [part, width] of Object.entries(parts)) {
      this.#at[part as Part] = start;
      start += width;
    }
    const outputsOf = (set: string): number[] =>
      Array.from(parseFeatures(set), (pair) => this.#at.features + features.indexOf(pair.join("=")));
    this.#setOutputs = featureSets.map((sets) => sets.map(outputsOf));
    this.#reachVectors = Float32Array.from(fields.reachVectors);
    this.#relationWeights = Float32Array.from(
      relationWeights,
      (_, i) => relationWeights[(i % relations.length) * parts.head + Math.floor(i / relations.length)],
    );
    this.#relationScores = new Float32Array(relations.length);
  }

  decode(outputs: Float32Array, length: number): Decoded[] {
    const { tags, featureSets } = this.#fields;
    const stride = outputs.length / length;
    const heads = bestTree(this.#scoreArcs(outputs, length), length);
    const decoded: Decoded[] = [];
    for (let index = 0; index < length; index++) {
      const head = heads[index];
      const tag = largestAt(outputs, index * stride + this.#at.tags, tags.length);
      const features = featureSets[tag][this.#bestFeatureSet(outputs, index * stride, tag)];
      const relation = head === NO_HEAD ? "root" : this.#bestRelation(outputs, stride, index, head);
      decoded.push({ upos: tags[tag], features, head, relation });
    }
    return decoded;
  }

  #reach(dependent: number, head: number): number {
    const { lengthBounds } = this.#fields;
    const length = Math.abs(head - dependent);
    let passed = 0;
    while (passed < lengthBounds.length && length > lengthBounds[passed]) passed++;
    return 1 + 2 * passed + (head > dependent ? 1 : 0);
  }

  #scoreArcs(outputs: Float32Array, length: number): Float32Array {
    const stride = outputs.length / length;
    const width = this.#fields.parts.key;
    const scale = width ** -0.5;
    const scores = new Float32Array(length * length);
    for (let dependent = 0; dependent < length; dependent++) {
      const query = dependent * stride + this.#at.query;
      const reaches = dependent * stride + this.#at.reaches;
      for (let head = 0; head < length; head++) {
        const key = head * stride + this.#at.key;
        let product = 0;
        for (let i = 0; i < width; i += 2) {
          product += outputs[query + i] * outputs[key + i] + outputs[query + i + 1] * outputs[key + i + 1];
        }
        scores[dependent * length + head] = product * scale + outputs[reaches + this.#reach(dependent, head)];
      }
      scores[dependent * length + dependent] = outputs[reaches];
    }
    return scores;
  }

  #bestFeatureSet(outputs: Float32Array, token: number, tag: number): number {
    const sets = this.#setOutputs[tag];
    let best = 0;
    let bestScore = -Infinity;
    for (let set = 0; set < sets.length; set++) {
      let score = 0;
      for (const output of sets[set]) score += outputs[token + output];
      if (score > bestScore) {
        best = set;
        bestScore = score;
      }
    }
    return best;
  }

  #bestRelation(outputs: Float32Array, stride: number, dependent: number, head: number): string {
    const { parts, relations, relationBiases } = this.#fields;
    const scores = this.#relationScores;
    const weights = this.#relationWeights;
    const count = scores.length;
    const fromDependent = dependent * stride + this.#at.dependent;
    const fromHead = head * stride + this.#at.head;
    const fromReach = this.#reach(dependent, head) * parts.head;
    scores.set(relationBiases);
    for (let unit = 0; unit < parts.head; unit++) {
      const level = outputs[fromDependent + unit] + outputs[fromHead + unit] + this.#reachVectors[fromReach + unit];
      if (level > 0) for (let i = 0; i < count; i++) scores[i] += level * weights[unit * count + i];
    }
    return relations[largestAt(scores, 0, count)];
  }
}
