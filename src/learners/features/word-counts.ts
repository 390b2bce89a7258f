/**
 * Counts the terms of raw text in one scan. It folds a code unit at a time and makes no strings, which is several times
 * faster than `tokenize` and `fold`. Saved models depend on the keys that it gives.
 */
import { mixBits } from "../../random.js";
import { fold } from "../../text/fold.js";
import { TermCounter, type TermCounts } from "./term-counts.js";

export interface WordOptions {
  /** Whether each two neighbouring words are a term too, which catches "not good". */
  pairs: boolean;
  /** If above 0, a word's first letters, up to this many, are a term too, and stand for it in pairs. */
  stemLength: number;
}

const [UNKNOWN, BREAK, SILENT, PICTURE] = [0, 1, 2, 3];
const [START, PRIME] = [0x811c9dc5 | 0, 0x01000193];
const LAST_DIGIT = 0x39;
/** For each code unit, its folded letter or digit, or else one of the four kinds above. Filled as they are met. */
const folded = new Uint16Array(2 ** 16);

function foldUnit(unit: number): number {
  const character = String.fromCharCode(unit);
  if (/[\p{M}\u00ad'’‘`´]/u.test(character)) return SILENT;
  if (/[\p{Extended_Pictographic}\p{Cs}]/u.test(character)) return PICTURE;
  return /[\p{L}\p{N}]/u.test(character) ? fold(character).charCodeAt(0) || SILENT : BREAK;
}

function countText(text: string, counter: TermCounter, { pairs, stemLength }: WordOptions): void {
  let word = START;
  let stem = START;
  let previous = START;
  let length = 0;
  let last = 0;
  let beforeLast = 0;
  for (let index = 0; index <= text.length; index++) {
    const unit = index < text.length ? text.charCodeAt(index) : 0;
    if (folded[unit] === UNKNOWN) folded[unit] = foldUnit(unit);
    const letter = folded[unit];
    if (letter > PICTURE) {
      // "gooood" is "good".
      if (letter === last && letter === beforeLast && letter > LAST_DIGIT) continue;
      beforeLast = last;
      last = letter;
      word = Math.imul(word ^ letter, PRIME);
      if (++length <= stemLength) stem = ~word;
      continue;
    }
    if (letter === SILENT) continue;
    if (length > 0) {
      counter.add(word);
      if (stemLength > 0) counter.add(stem);
      const current = stemLength > 0 ? stem : word;
      if (pairs && previous !== START) counter.add((mixBits(previous) + current) | 0);
      previous = current;
      word = START;
      length = last = 0;
    }
    if (letter === PICTURE) {
      const point = text.codePointAt(index) as number;
      counter.add(mixBits(point));
      if (point > 0xffff) index++;
    }
  }
  counter.endDocument();
}

/** Words, numbers and emoji are terms. Punctuation, case and accents are not seen. */
export function countWords(texts: Iterable<string>, options: WordOptions): TermCounts {
  const counter = new TermCounter();
  for (const text of texts) countText(text, counter, options);
  return counter.counts();
}
