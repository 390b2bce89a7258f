import { hashText, mixBits } from "../random.js";
import { fold } from "../text/fold.js";

/** How many MinHash values stand for a text. */
export const HASHES = 32;
/** Shorter texts are stock phrases, which strangers write alike. */
const FEWEST_WORDS = 15;
const READ_LENGTH = 4000;
const MULTIPLIERS = Int32Array.from({ length: HASHES }, (_, index) => mixBits(index + 1) | 1);

/** For each longer text, a sketch of its word pairs: two sketches agree in about the share of pairs that the texts do. */
export class Fingerprints {
  /** The row of each sketch. */
  readonly rows: number[] = [];
  values = new Uint16Array(HASHES * 64);
  /** Whether any review had text, however short. */
  sawText = false;
  private readonly least = new Int32Array(HASHES);

  add(row: number, text: string): void {
    if (text === "") return;
    this.sawText = true;
    const words = fold(text.slice(0, READ_LENGTH)).match(/[\p{L}\p{N}]+/gu) ?? [];
    if (words.length < FEWEST_WORDS) return;
    const hashes = words.map((word) => hashText(word));
    if (hashes.length < 4 * FEWEST_WORDS && new Set(hashes).size < FEWEST_WORDS * 0.8) return;
    const least = this.least.fill(2 ** 31 - 1);
    for (let at = 1; at < hashes.length; at++) {
      const pair = mixBits(hashes[at] + Math.imul(hashes[at - 1], 31));
      for (let index = 0; index < HASHES; index++)
        least[index] = Math.min(least[index], Math.imul(pair, MULTIPLIERS[index]));
    }
    const start = this.rows.length * HASHES;
    if (start === this.values.length) {
      const larger = new Uint16Array(2 * start);
      larger.set(this.values);
      this.values = larger;
    }
    this.values.set(least, start);
    this.rows.push(row);
  }

  /** The share of two sketches that agrees. */
  similarity(first: number, second: number): number {
    let same = 0;
    for (let index = 0; index < HASHES; index++) {
      if (this.values[first * HASHES + index] === this.values[second * HASHES + index]) same++;
    }
    return same / HASHES;
  }
}
