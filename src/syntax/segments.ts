/** Cuts text into the sentences and syntactic words of Universal Dependencies. */
import { languageData } from "../languages/index.js";
import type { Language } from "../languages/language.js";
import { fold } from "../text/fold.js";
import { LONGEST_SENTENCE, splitText } from "../text/sentences.js";
import type { Span } from "../text/tokens.js";
import { spellings } from "./spelling.js";
import type { MultiwordToken } from "./tree.js";

export interface Segment {
  words: Span[];
  multiwordTokens: MultiwordToken[];
}

/** In one sentence. Sentences that run on may pass the splitter's limit, but not this one. */
export const MOST_TOKENS = 2 * LONGEST_SENTENCE;

const LONGEST_SPLIT_TOKEN = 64;
const ABBREVIATION = /\p{L}\.$/u;
const ELLIPSIS = /^(?:\.{2,}|…)$/;
/** What `tokenize` passes over, other than spaces and the controls that act as spaces. */
const UNSEEN = /(?:[^\s\p{Cc}]|[\x80-\x84\x86-\x9f]){1,1000}/gu;
/** After these, `its` is `it's` with no apostrophe. */
const AFTER_IT_IS =
  / (?:an?|the|not|so|just|too|really|been|like|all|pretty|always|still|because|ok|in|on|to|worth)\b/iy;

function spanOf(text: string, start: number, end: number): Span {
  return { start, end, text: text.slice(start, end) };
}

function joinTokens(text: string, tokens: Span[], language: Language): Span[] {
  const { joined } = spellings[language];
  const result: Span[] = [];
  for (let index = 0; index < tokens.length; index++) {
    const token = tokens[index];
    joined.lastIndex = token.start;
    const end = text[token.end] !== " " && joined.test(text) ? joined.lastIndex : token.end;
    const first = index;
    while (tokens[index + 1]?.start < end) index++;
    result.push(index === first ? token : spanOf(text, token.start, tokens[index].end));
  }
  return result;
}

function splitWords(text: string, tokens: Span[], language: Language): Segment {
  const { clitic, unit } = spellings[language];
  const segment: Segment = { words: [], multiwordTokens: [] };
  for (const token of tokens) {
    const form = token.text.length > LONGEST_SPLIT_TOKEN ? "" : token.text;
    AFTER_IT_IS.lastIndex = token.end;
    const isItIs = form.length === 3 && form.toLowerCase() === "its" && language === "en" && AFTER_IT_IS.test(text);
    const cliticStart = isItIs ? 2 : clitic?.(form);
    const cut = cliticStart || (form[0] <= "9" ? unit?.exec(form)?.index : undefined);
    const first = segment.words.length;
    if (cliticStart) segment.multiwordTokens.push({ ...token, first, last: first + 1 });
    if (cut)
      segment.words.push(spanOf(text, token.start, token.start + cut), spanOf(text, token.start + cut, token.end));
    else segment.words.push(token);
  }
  return segment;
}

/** The words of a sentence that `splitText` found. */
export function segmentSentence(text: string, tokens: Span[], language: Language): Segment {
  return splitWords(text, joinTokens(text, tokens, language), language);
}

/** Gives invisible characters to the token that they touch, so that the tokens spell the whole text. */
function restoreUnseen(text: string, tokens: Span[]): Span[] {
  const result: Span[] = [];
  const fill = (from: number, to: number): void => {
    if (to === from || (to === from + 1 && text[from] === " ")) return;
    for (const { index, 0: unseen } of text.slice(from, to).matchAll(UNSEEN)) {
      const start = index === 0 ? (result.pop()?.start ?? from) : from + index;
      result.push(spanOf(text, start, from + index + unseen.length));
    }
  };
  let reached = 0;
  for (const { start, end } of tokens) {
    fill(reached, start);
    result.push(spanOf(text, start, end));
    reached = end;
  }
  fill(reached, text.length);
  return result;
}

/** Whether a sentence runs on where `splitText`, which cuts wherever an opinion might end, ended it. */
function runsOn(text: string, before: Span, after: Span, language: Language): boolean {
  if (!/^ *$/.test(text.slice(before.end, after.start))) return false;
  if (ELLIPSIS.test(before.text)) return true;
  const opensSentence = /^\p{Lu}\p{Ll}*$/u.test(after.text) && languageData[language].stopWords.has(fold(after.text));
  return ABBREVIATION.test(before.text) && !opensSentence;
}

/** The sentences of raw text, each of a bounded length. Every character but spaces and controls is in one word. */
export function segmentText(text: string, language: Language): Segment[] {
  // Hiding `<` keeps what looks like an HTML tag.
  const { sentences } = splitText(text.replaceAll("<", "‹"), language);
  const starts = new Set(sentences.map(({ start }) => start));
  const found = sentences.flatMap(({ tokens }) => tokens);
  const groups: Span[][] = [];
  for (const token of restoreUnseen(text, joinTokens(text, found, language))) {
    const group = groups.at(-1) ?? [];
    const before = group.at(-1);
    const hasEnded = !before || (starts.has(token.start) && !runsOn(text, before, token, language));
    if (hasEnded || group.length === MOST_TOKENS) groups.push([token]);
    else group.push(token);
  }
  return groups.map((tokens) => splitWords(text, tokens, language));
}
