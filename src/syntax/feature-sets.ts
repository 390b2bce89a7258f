import { mixBits } from "../random.js";
import { parseFeatures } from "./tree.js";

/** The same for a set of numbers in any order, and small enough for V8 to hold without allocating. */
function addToKey(key: number, value: number): number {
  return key ^ (mixBits(value + 1) >>> 2);
}

/** The combinations of features that one tag may carry. Choosing among them keeps a word's features consistent. */
export class FeatureSets {
  readonly #sets: { column: string; values: number[] }[];
  readonly #columnsByKey: Map<number, string>;
  /** The values that are in any set. */
  readonly #values: number[];

  /** `values` lists every `Name=Value`, in the order of the network's scores. */
  constructor(columns: string[], values: string[]) {
    this.#sets = columns.map((column) => ({
      column,
      values: Array.from(parseFeatures(column), (pair) => values.indexOf(pair.join("="))),
    }));
    this.#columnsByKey = new Map(this.#sets.map((set) => [set.values.reduce(addToKey, 0), set.column]));
    this.#values = [...new Set(this.#sets.flatMap((set) => set.values))];
  }

  /** The set whose values have the highest total score. Their scores begin at `start`. */
  best(scores: Float32Array, start: number): string {
    // Most often the values that score above 0 make a set, and no other can beat it.
    let key = 0;
    for (const value of this.#values) if (scores[start + value] > 0) key = addToKey(key, value);
    let best = this.#columnsByKey.get(key);
    if (best !== undefined) return best;
    let bestScore = -Infinity;
    for (const { column, values } of this.#sets) {
      let score = 0;
      for (let i = 0; i < values.length; i++) score += scores[start + values[i]];
      if (score > bestScore) {
        best = column;
        bestScore = score;
      }
    }
    return best ?? "_";
  }
}
