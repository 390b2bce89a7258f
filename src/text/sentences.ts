import { type LanguageData, languageData } from "../languages/index.js";
import type { Language } from "../languages/language.js";
import { fold } from "./fold.js";
import { isWord, type Span, tokenize } from "./tokens.js";

export interface TokenizedSentence {
  start: number;
  end: number;
  /** Never empty. Offsets index the whole text. */
  tokens: Span[];
}

export interface SplitText {
  text: string;
  sentences: TokenizedSentence[];
}

/** A run of text with no stops is cut into pieces of at most this many tokens. */
export const LONGEST_SENTENCE = 80;

const STOP = /^[.!?…]+$/;
const CLOSING = /^[^\p{L}\p{N}([{“‘*#$€£₺+-]/u;
const BREAK = /[\n\r\u2028\u2029]|<\/?(?:br|p|li|div)\b/i;
const WEB_SUFFIX = /^(?:com|net|org|co|io|tr|uk)$/i;

function isStop(tokens: Span[], index: number, language: LanguageData): boolean {
  const { text, start, end } = tokens[index];
  if (text !== ".") return STOP.test(text);
  const before: Span | undefined = tokens[index - 1];
  const after: Span | undefined = tokens[index + 1];
  if (!after || before?.end !== start) return true;
  if (after.start === end && WEB_SUFFIX.test(after.text)) return false;
  if (/^\d{1,2}$/.test(before.text)) return !language.ordinalsTakeStop || /^\p{Lu}\p{Ll}/u.test(after.text);
  if (/^\p{L}$/u.test(before.text)) {
    // "e.g." and "a.m." go on unless a capitalised word follows.
    const isDotted = tokens[index - 2]?.text === "." || (after.start === end && after.text.length === 1);
    if (isDotted) return after.start > end && /^\p{Lu}/u.test(after.text);
  }
  return !language.abbreviations.has(fold(before.text));
}

/** Where to cut an overlong run: after its last comma or the like, unless that leaves a short piece. */
function pauseBefore(tokens: Span[], limit: number): number {
  for (let cut = limit; cut > limit - LONGEST_SENTENCE / 2; cut--) {
    if (!isWord(tokens[cut - 1].text)) return cut;
  }
  return limit;
}

/** Cuts text into sentences and tokens. Every token lands in exactly one sentence. */
export function splitText(text: string, language: Language): SplitText {
  const tokens = tokenize(text);
  const sentences: TokenizedSentence[] = [];
  let first = 0;
  let stopped = false;
  const endBefore = (next: number): void => {
    sentences.push({ start: tokens[first].start, end: tokens[next - 1].end, tokens: tokens.slice(first, next) });
    first = next;
    stopped = false;
  };
  for (let index = 0; index < tokens.length; index++) {
    const token = tokens[index];
    if (index > first) {
      const gap = text.slice(tokens[index - 1].end, token.start);
      // Closing quotes, brackets and emoji belong to the sentence that they follow.
      const trails = stopped && CLOSING.test(token.text) && (gap === "" || !/^["']/.test(token.text));
      if ((stopped && !trails) || (gap !== " " && BREAK.test(gap))) endBefore(index);
      else if (index - first === LONGEST_SENTENCE) endBefore(pauseBefore(tokens, index));
    }
    stopped ||= index > first && isStop(tokens, index, languageData[language]);
  }
  if (first < tokens.length) endBefore(tokens.length);
  return { text, sentences };
}
