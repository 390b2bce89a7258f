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
  /** The first row whose hash starts with each 16 bits, or with later ones. */
  readonly #firstRows = new Uint32Array(2 ** 16 + 1);

  constructor({ fields, arrays }: StoredWords) {
    this.width = fields.width;
    this.meaningWidth = fields.meaningWidth;
    this.unit = fields.unit;
    this.#hashes = arrays.hashes;
    this.#vectors = arrays.vectors;
    for (let start = 0, row = 0; start < this.#firstRows.length; start++) {
      while (row < arrays.hashes.length && arrays.hashes[row] >>> 16 < start) row++;
      this.#firstRows[start] = row;
    }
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
    return this.hasHash(hashWord(key, language));
  }

  hasHash(hash: number): boolean {
    return this.#find(hash) > 0;
  }

  vector(row: number): Int8Array {
    return this.#vectors.subarray(row * this.width, (row + 1) * this.width);
  }

  #find(hash: number): number {
    const end = this.#firstRows[(hash >>> 16) + 1];
    for (let row = this.#firstRows[hash >>> 16]; row < end; row++) if (this.#hashes[row] === hash) return row;
    return 0;
  }
}

let shipped: WordTable | undefined;

export function loadWordTable(): WordTable {
  shipped ??= new WordTable(readModel<StoredWords>(packageFile("models/words.starsift"), "words"));
  return shipped;
}
