import type { Language } from "../languages/language.js";
import { hashText, mixBits } from "../random.js";
import { wordKey } from "./word-key.js";
import { hashWord, type WordTable } from "./word-table.js";

export const FEATURE_BUCKETS = 65_536;

/** A token as a network sees it. The trainer is fed the same numbers. */
export interface WordFeatures {
  /** Its row in the word table. */
  row: number;
  /** Hashed pieces of its spelling, which carry Turkish suffixes and words that the table lacks. */
  pieces: number[];
}

function caseOf(token: string): string {
  if (/^\p{Lu}\p{Lu}/u.test(token)) return "upper";
  return /^\p{Lu}/u.test(token) ? "title" : "lower";
}

/** With `cased`, capitals are a feature too; without, they make no difference. */
export function wordFeatures(token: string, language: Language, table: WordTable, cased: boolean): WordFeatures {
  const key = wordKey(token);
  const pieces: number[] = [];
  const add = (piece: string, kind: number): void => {
    pieces.push(mixBits(hashWord(piece, language) + kind) % FEATURE_BUCKETS);
  };
  add(key, 0);
  for (let length = 3; length <= Math.min(6, key.length); length++) add(key.slice(0, length), 1);
  for (let length = 1; length <= Math.min(5, key.length - 1); length++) add(key.slice(-length), 2);
  for (let start = 2; start + 4 < key.length; start++) add(key.slice(start, start + 4), 3);
  if (cased) pieces.push(hashText(caseOf(token)) % FEATURE_BUCKETS);
  return { row: table.rowOf(key, language), pieces };
}
