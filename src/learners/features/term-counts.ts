import { StarsiftError } from "../../errors.js";
import { hashText, mixBits } from "../../random.js";
import type { SparseMatrix } from "../sparse.js";

/** How often each document holds each term. A term is known only by its 32-bit hash, `keys[column]`. */
export interface TermCounts extends SparseMatrix {
  keys: Int32Array;
}

/** Keeps a matrix and its solver's tables inside a kernel's memory. */
const MOST_ENTRIES = 2 ** 27;
const FIRST_CAPACITY = 64;

function doubled<List extends Int32Array | Float32Array>(list: List): List {
  const larger = new (list.constructor as new (length: number) => List)(2 * list.length);
  larger.set(list);
  return larger;
}

/** Counts terms, document by document, without making a string or an object for any of them. */
export class TermCounter {
  /** Open addressing, at most half full. A slot is a key, its column plus one, and the column's last entry. */
  #slots = new Int32Array(3 * 2 * FIRST_CAPACITY);
  #keys = new Int32Array(FIRST_CAPACITY);
  #indices = new Int32Array(FIRST_CAPACITY);
  #values = new Float32Array(FIRST_CAPACITY);
  readonly #starts = [0];
  #rowStart = 0;
  #columns = 0;
  #entries = 0;

  add(hash: number): void {
    const key = hash | 0;
    const slots = this.#slots;
    const slot = this.#slotOf(key);
    if (slots[slot + 1] === 0) {
      this.#keys[this.#columns++] = key;
      slots[slot] = key;
      slots[slot + 1] = this.#columns;
    } else if (slots[slot + 2] >= this.#rowStart) {
      this.#values[slots[slot + 2]]++;
      return;
    }
    slots[slot + 2] = this.#entries;
    this.#indices[this.#entries] = slots[slot + 1] - 1;
    this.#values[this.#entries++] = 1;
    if (this.#entries === this.#indices.length) this.#growEntries();
    if (this.#columns === this.#keys.length) this.#growColumns();
  }

  endDocument(): void {
    this.#rowStart = this.#entries;
    this.#starts.push(this.#entries);
  }

  counts(): TermCounts {
    return {
      columns: this.#columns,
      starts: Int32Array.from(this.#starts),
      indices: this.#indices.subarray(0, this.#entries),
      values: this.#values.subarray(0, this.#entries),
      keys: this.#keys.subarray(0, this.#columns),
    };
  }

  #slotOf(key: number): number {
    const slots = this.#slots;
    const mask = 2 * this.#keys.length - 1;
    let place = mixBits(key) & mask;
    while (slots[3 * place + 1] !== 0 && slots[3 * place] !== key) place = (place + 1) & mask;
    return 3 * place;
  }

  #growEntries(): void {
    if (this.#entries >= MOST_ENTRIES) {
      const limit = `${MOST_ENTRIES.toLocaleString("en")} terms`;
      throw new StarsiftError("TOO_MUCH_TEXT", `The texts hold more than ${limit}: use a sample of them.`);
    }
    this.#indices = doubled(this.#indices);
    this.#values = doubled(this.#values);
  }

  #growColumns(): void {
    const old = this.#slots;
    this.#keys = doubled(this.#keys);
    this.#slots = new Int32Array(2 * old.length);
    for (let from = 0; from < old.length; from += 3) {
      if (old[from + 1] === 0) continue;
      const to = this.#slotOf(old[from]);
      for (let field = 0; field < 3; field++) this.#slots[to + field] = old[from + field];
    }
  }
}

/** Counts documents that are already lists of terms, such as words or `word/topic/bucket` triples. */
export function countTerms(documents: Iterable<Iterable<string>>): TermCounts {
  const counter = new TermCounter();
  for (const terms of documents) {
    for (const term of terms) counter.add(hashText(term));
    counter.endDocument();
  }
  return counter.counts();
}
