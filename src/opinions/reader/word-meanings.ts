import { type Language, perLanguage } from "../../languages/language.js";
import { wordKey } from "../../network/word-key.js";
import { loadWordTable } from "../../network/word-table.js";
import { rememberWords } from "../../text/remember-words.js";

/** `right` may be longer, and is read from `offset`. */
export function dot(left: Float32Array, right: Float32Array, offset = 0): number {
  let sum = 0;
  for (let i = 0; i < left.length; i++) sum += left[i] * right[offset + i];
  return sum;
}

/** Zeros stay zeros. */
export function unit(vector: Float32Array): Float32Array {
  const length = Math.sqrt(dot(vector, vector)) || 1;
  return vector.map((value) => value / length);
}

/** The unit vector in which the words point together, or zeros where none is known. */
export function meaningOf(words: string[], language: Language): Float32Array {
  const table = loadWordTable();
  const sum = new Float32Array(table.width);
  for (const word of words) {
    const vector = table.vector(table.rowOf(wordKey(word), language));
    for (let i = 0; i < sum.length; i++) sum[i] += vector[i];
  }
  return unit(sum);
}

export const meaningOfWord = perLanguage((language) => rememberWords((word) => meaningOf([word], language)));
