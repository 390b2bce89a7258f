import { LANGUAGES, type Language } from "../languages/language.js";
import { readModel, type StoredModel } from "../models/model-file.js";
import { packageFile } from "../package-files.js";
import { hashText } from "../random.js";

const SHORTEST_STEM = 4;

type StoredWords = StoredModel<
  { width: number; meaningWidth: number; unit: number },
  { hashes: Uint32Array; vectors: Int8Array }
>;

export function hashWord(key: string, language: Language): number {
  return hashText(key, LANGUAGES.indexOf(language));
}

/** Pretrained word vectors, which all networks share. Row 0 is all zeros and stands for an unknown word. */
export class WordTable {
  readonly width: number;
  /** The leading columns hold a word's meaning, aligned across languages; the rest, its use in reviews. */
  readonly meaningWidth: number;
  /** The stored value that stands for 1. */
  readonly unit: number;
  readonly #hashes: Uint32Array;
  readonly #vectors: Int8Array;

  constructor({ fields, arrays }: StoredWords) {
    this.width = fields.width;
    this.meaningWidth = fields.meaningWidth;
    this.unit = fields.unit;
    this.#hashes = arrays.hashes;
    this.#vectors = arrays.vectors;
  }

  /** The row of a word key or, failing that, of the longest known word that it starts with. */
  rowOf(key: string, language: Language): number {
    let row = this.#find(hashWord(key, language));
    for (let length = key.length - 1; row === 0 && length >= SHORTEST_STEM; length--) {
      row = this.#find(hashWord(key.slice(0, length), language));
    }
    return row;
  }

  has(key: string, language: Language): boolean {
    return this.#find(hashWord(key, language)) > 0;
  }

  vector(row: number): Int8Array {
    return this.#vectors.subarray(row * this.width, (row + 1) * this.width);
  }

  #find(hash: number): number {
    let low = 0;
    let high = this.#hashes.length;
    while (low < high) {
      const middle = (low + high) >>> 1;
      if (this.#hashes[middle] < hash) low = middle + 1;
      else high = middle;
    }
    return this.#hashes[low] === hash ? low : 0;
  }
}

let shipped: WordTable | undefined;

export function loadWordTable(): WordTable {
  shipped ??= new WordTable(readModel<StoredWords>(packageFile("models/words.starsift"), "words"));
  return shipped;
}
