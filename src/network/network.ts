/**
 * The network behind the reader and the parser: word vectors, bidirectional LSTM layers, and a two-layer head that
 * sees them all. `training/network/encoder.py` is its twin in PyTorch.
 */
import { Kernel } from "../kernel.js";
import { LANGUAGES, type Language } from "../languages/language.js";
import type { StoredModel } from "../models/model-file.js";
import { rememberWords } from "../text/remember-words.js";
import { DenseLayer, type NetworkKernel, ONE } from "./dense-layer.js";
import { FEATURE_BUCKETS, type WordFeatures, wordFeatures } from "./word-features.js";
import { loadWordTable, type WordTable } from "./word-table.js";

/** No sentence may be longer. */
export const BATCH_TOKENS = 1024;
const BATCH_SENTENCES = 64;

export interface NetworkFields {
  layers: number;
  cased: boolean;
  pieceScale: number;
}

export interface NetworkInput {
  language: Language;
  tokens: { text: string }[];
}

interface Direction {
  fromInput: DenseLayer;
  fromState: DenseLayer;
  backward: boolean;
  /** Where its input and its output start within a token's row of states, in bytes. */
  reads: number;
  writes: number;
}

/** The tokens at one position of a batch's sentences, which lie in consecutive rows. */
interface Step {
  row: number;
  count: number;
}

export class Network {
  /** How many numbers it gives for each token. */
  readonly outputs: number;
  readonly #kernel: NetworkKernel = new Kernel("network");
  readonly #words: WordTable = loadWordTable();
  readonly #fields: NetworkFields;
  readonly #dense: Record<"projection" | "hidden" | "output", DenseLayer>;
  readonly #directions: Direction[] = [];
  readonly #pieceWidth: number;
  /** The bytes in one token's row of states: its projection, then each direction's output. */
  readonly #stride: number;
  readonly #at: Record<"pieces" | "pieceList" | "fixed" | "floats" | "states" | "cells", number>;
  readonly #fixed: Int16Array;
  readonly #pieceList: Uint32Array;
  /** For each of `LANGUAGES`. */
  readonly #featuresOf: ((token: string) => WordFeatures)[];

  constructor({ fields, arrays }: StoredModel<NetworkFields>) {
    const kernel = this.#kernel;
    const layer = (name: string): DenseLayer => new DenseLayer(kernel, arrays, name);
    this.#fields = fields;
    this.#dense = { projection: layer("projection"), hidden: layer("hidden"), output: layer("output") };
    this.outputs = this.#dense.output.outputs;
    this.#pieceWidth = arrays.pieces.byteLength / FEATURE_BUCKETS;

    let reads = 0;
    let writes = this.#dense.projection.outputs * 2;
    for (let depth = 0; depth < fields.layers; depth++) {
      const layerStart = writes;
      for (const way of ["forward", "backward"]) {
        const [fromInput, fromState] = ["input", "state"].map((part) => layer(`${depth}.${way}.${part}`));
        this.#directions.push({ fromInput, fromState, backward: way === "backward", reads, writes });
        writes += fromState.inputs * 2;
      }
      reads = layerStart;
    }
    this.#stride = writes;

    const layers = [...Object.values(this.#dense), this.#directions[0].fromState];
    const widest = Math.max(...layers.flatMap(({ inputs, outputs }) => [inputs, outputs]));
    this.#at = {
      pieces: kernel.store(arrays.pieces),
      pieceList: kernel.allocate(1024),
      fixed: kernel.allocate(BATCH_TOKENS * widest * 2),
      floats: kernel.allocate(BATCH_TOKENS * widest * 4),
      states: kernel.allocate(BATCH_TOKENS * this.#stride),
      cells: kernel.allocate(BATCH_SENTENCES * widest * 4),
    };
    this.#fixed = new Int16Array(kernel.buffer, this.#at.fixed);
    this.#pieceList = new Uint32Array(kernel.buffer, this.#at.pieceList);
    this.#featuresOf = LANGUAGES.map((language) =>
      rememberWords((token) => wordFeatures(token, language, this.#words, fields.cased)),
    );
  }

  /** For each sentence, `outputs` numbers for each of its tokens. `condition` picks the head's bias. */
  run(sentences: NetworkInput[], condition: number): Float32Array[] {
    const lengthOf = (index: number): number => sentences[index].tokens.length;
    const longestFirst = sentences.map((_, index) => index).sort((a, b) => lengthOf(b) - lengthOf(a));
    if (sentences.length > 0 && lengthOf(longestFirst[0]) > BATCH_TOKENS) {
      throw new RangeError(`A sentence may have at most ${BATCH_TOKENS} tokens.`);
    }
    const results = new Array<Float32Array>(sentences.length);
    for (let first = 0; first < sentences.length; ) {
      const fitting = Math.min(BATCH_SENTENCES, Math.floor(BATCH_TOKENS / lengthOf(longestFirst[first])));
      const batch = longestFirst.slice(first, first + fitting);
      const outputs = this.#runBatch(
        batch.map((index) => sentences[index]),
        condition,
      );
      for (const [place, index] of batch.entries()) results[index] = outputs[place];
      first += batch.length;
    }
    return results;
  }

  #runBatch(sentences: NetworkInput[], condition: number): Float32Array[] {
    const { projection, hidden, output } = this.#dense;
    const { fixed, floats, states } = this.#at;
    const steps: Step[] = [];
    let rows = 0;
    for (let position = 0; position < sentences[0].tokens.length; position++) {
      const row = rows;
      for (const { tokens, language } of sentences) {
        if (position < tokens.length) this.#embed(tokens[position].text, language, rows++);
      }
      steps.push({ row, count: rows - row });
    }

    projection.apply(fixed, projection.inputs * 2, rows, floats);
    this.#kernel.call.rectify(floats, rows, projection.outputs, states, this.#stride);
    for (const direction of this.#directions) this.#sweep(direction, steps);
    hidden.apply(states, this.#stride, rows, floats, condition);
    this.#kernel.call.rectify(floats, rows, hidden.outputs, fixed, hidden.outputs * 2);
    output.apply(fixed, hidden.outputs * 2, rows, floats);

    const values = new Float32Array(this.#kernel.buffer, floats);
    // One buffer for the batch: the collector is slow to free many small ones.
    let unused = new Float32Array(rows * this.outputs);
    return sentences.map(({ tokens }, place) => {
      const result = unused.subarray(0, tokens.length * this.outputs);
      unused = unused.subarray(result.length);
      for (let position = 0; position < tokens.length; position++) {
        const start = (steps[position].row + place) * this.outputs;
        result.set(values.subarray(start, start + this.outputs), position * this.outputs);
      }
      return result;
    });
  }

  #embed(token: string, language: Language, row: number): void {
    const { row: wordRow, pieces } = this.#featuresOf[LANGUAGES.indexOf(language)](token);
    const { width, unit } = this.#words;
    const input = this.#fixed;
    const start = row * this.#dense.projection.inputs;
    const vector = this.#words.vector(wordRow);
    const gain = ONE / unit;
    for (let i = 0; i < width; i++) input[start + i] = vector[i] * gain;

    for (let i = 0; i < pieces.length; i++) this.#pieceList[i] = pieces[i];
    const scale = this.#fields.pieceScale / Math.sqrt(pieces.length);
    const address = this.#at.fixed + (start + width) * 2;
    this.#kernel.call.sumRows(this.#at.pieces, this.#pieceWidth, this.#at.pieceList, pieces.length, scale, address);
  }

  #sweep({ fromInput, fromState, backward, reads, writes }: Direction, steps: Step[]): void {
    const { floats: gates, states, cells } = this.#at;
    const stride = this.#stride;
    const size = fromState.inputs;
    new Float32Array(this.#kernel.buffer, cells, steps[0].count * size).fill(0);
    let previous: Step | undefined;
    for (const step of backward ? steps.toReversed() : steps) {
      const start = states + step.row * stride;
      const continuing = Math.min(step.count, previous?.count ?? 0);
      fromInput.apply(start + reads, stride, step.count, gates);
      if (previous) fromState.accumulate(states + previous.row * stride + writes, stride, continuing, gates);
      this.#kernel.call.stepCells(gates, cells, step.count, size, start + writes, stride);
      previous = step;
    }
  }
}
