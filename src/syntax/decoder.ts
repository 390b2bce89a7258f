/** Turns the network's numbers into tags, features and labelled arcs. `training/syntax/train.py` is its twin. */
import { Kernel } from "../kernel.js";
import type { NetworkFields } from "../network/network.js";
import { FeatureSets } from "./feature-sets.js";
import { MOST_TOKENS } from "./segments.js";
import { bestTree } from "./spanning-tree.js";
import { NO_HEAD } from "./tree.js";

/** A token is at most two words. */
const LONGEST = 2 * MOST_TOKENS;
const FLOAT = 4;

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
  readonly #kernel = new Kernel<Record<"products" | "rectifySum", (...values: number[]) => void>>("syntax");
  readonly #fields: ParserFields;
  readonly #stride: number;
  /** Where each part starts within a token's outputs. */
  readonly #starts = {} as Record<Part, number>;
  readonly #at: Record<"outputs" | "scores" | "pair" | "reachVectors" | "relationWeights", number>;
  readonly #featureSets: FeatureSets[];
  /** The reach of an arc, by `LONGEST + head - dependent`. */
  readonly #reaches: Uint8Array;
  readonly #outputs: Float32Array;
  readonly #scores: Float32Array;

  /** The network gives `stride` numbers for each token. */
  constructor(fields: ParserFields, stride: number) {
    const kernel = this.#kernel;
    this.#fields = fields;
    this.#stride = stride;
    let start = 0;
    for (const [part, width] of Object.entries(fields.parts)) {
      this.#starts[part as Part] = start;
      start += width;
    }
    this.#featureSets = fields.featureSets.map((sets) => new FeatureSets(sets, fields.features));
    this.#reaches = Uint8Array.from({ length: 2 * LONGEST }, (_, index) => {
      const passed = fields.lengthBounds.filter((bound) => Math.abs(index - LONGEST) > bound).length;
      return 1 + 2 * passed + (index > LONGEST ? 1 : 0);
    });
    this.#at = {
      outputs: kernel.allocate(LONGEST * stride * FLOAT),
      scores: kernel.allocate(LONGEST * LONGEST * FLOAT),
      pair: kernel.allocate(fields.parts.head * FLOAT),
      reachVectors: kernel.store(Float32Array.from(fields.reachVectors)),
      relationWeights: kernel.store(Float32Array.from(fields.relationWeights)),
    };
    this.#outputs = new Float32Array(kernel.buffer, this.#at.outputs, LONGEST * stride);
    this.#scores = new Float32Array(kernel.buffer, this.#at.scores, LONGEST * LONGEST);
  }

  /** Reads the network's outputs for one sentence. */
  decode(outputs: Float32Array): Decoded[] {
    const { tags } = this.#fields;
    const length = outputs.length / this.#stride;
    this.#outputs.set(outputs);
    this.#scoreArcs(length);
    return bestTree(this.#scores, length).map((head, index) => {
      const tag = largestAt(outputs, index * this.#stride + this.#starts.tags, tags.length);
      const features = this.#featureSets[tag].best(outputs, index * this.#stride + this.#starts.features);
      return { upos: tags[tag], features, head, relation: head === NO_HEAD ? "root" : this.#bestRelation(index, head) };
    });
  }

  #address(token: number, start: number): number {
    return this.#at.outputs + (token * this.#stride + start) * FLOAT;
  }

  #scoreArcs(length: number): void {
    const [outputs, scores, reaches] = [this.#outputs, this.#scores, this.#reaches];
    const [queries, keys] = [this.#address(0, this.#starts.query), this.#address(0, this.#starts.key)];
    const [stride, width] = [this.#stride * FLOAT, this.#fields.parts.key];
    this.#kernel.call.products(queries, stride, length, keys, stride, length, width, this.#at.scores);
    const scale = 1 / Math.sqrt(width);
    for (let dependent = 0; dependent < length; dependent++) {
      const row = dependent * length;
      const reachScores = dependent * this.#stride + this.#starts.reaches;
      for (let head = 0; head < length; head++) {
        scores[row + head] = scores[row + head] * scale + outputs[reachScores + reaches[LONGEST + head - dependent]];
      }
      scores[row + dependent] = outputs[reachScores];
    }
  }

  #bestRelation(dependent: number, head: number): string {
    const { parts, relations, relationBiases } = this.#fields;
    const { pair, reachVectors, relationWeights, scores } = this.#at;
    const { rectifySum, products } = this.#kernel.call;
    const width = parts.head;
    const reach = reachVectors + this.#reaches[LONGEST + head - dependent] * width * FLOAT;
    const fromDependent = this.#address(dependent, this.#starts.dependent);
    rectifySum(fromDependent, this.#address(head, this.#starts.head), reach, width, pair);
    products(pair, 0, 1, relationWeights, width * FLOAT, relations.length, width, scores);
    for (let i = 0; i < relations.length; i++) this.#scores[i] += relationBiases[i];
    return relations[largestAt(this.#scores, 0, relations.length)];
  }
}
