// What all samplers share: the corpus, the word counts, and the moves of one token in and out of them.

// A token is 32 bits: its word, two bits that each model uses in its own way, and its topic.
export const WORD_SHIFT: u32 = 11;
export const MARK_SHIFT: u32 = 9;
export const TOPIC_MASK: u32 = (1 << MARK_SHIFT) - 1;

// A row has four bytes for each topic, and is read in blocks of four topics.
export const BLOCK: usize = 16;
export const LONGEST_ROW: i32 = 4 << MARK_SHIFT;

/** i32: the tokens in each topic. */
export const totals = memory.data(LONGEST_ROW, 16);
/** f32: each topic's prior mass. It is infinite in the columns that pad a row, which makes their weight zero. */
export const totalPriors = memory.data(LONGEST_ROW, 16);
const smoothing = memory.data(16, 16);

// Four blocks, each with a one in its own lane. The whole numbers have a fifth block, of zeros.
const UNITS = memory.data<f32>([1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1], 64);
const WHOLE_UNITS = memory.data<i32>([1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0], 64);

/** f32: a row for each word, seed pseudo-counts included. Beta is added on reading, so that counts stay exact. */
export let wordCounts: usize = 0;
export let rowBytes: usize = 0;
export let topicCount: u32 = 0;
export let documentCount: u32 = 0;
let tokens: usize = 0;
let sentenceStarts: usize = 0;
let documentStarts: usize = 0;

export function setTopics(counts: usize, columns: u32, topics: u32, beta: f32): void {
  wordCounts = counts;
  rowBytes = columns << 2;
  topicCount = topics;
  v128.store(smoothing, f32x4.splat(beta));
}

export function setCorpus(tokensAt: usize, sentencesAt: usize, documentsAt: usize, documents: u32): void {
  tokens = tokensAt;
  sentenceStarts = sentencesAt;
  documentStarts = documentsAt;
  documentCount = documents;
}

// @inline
export function firstSentence(document: u32): u32 {
  return load<u32>(documentStarts + (document << 2));
}

/** The address of a sentence's first token. */
// @inline
export function firstToken(sentence: u32): usize {
  return tokens + (load<u32>(sentenceStarts + (sentence << 2)) << 2);
}

// @inline
export function markOf(token: u32): u32 {
  return (token >>> MARK_SHIFT) & 3;
}

// @inline
export function rowOf(token: u32): usize {
  return wordCounts + rowBytes * (token >>> WORD_SHIFT);
}

// @inline
export function betas(): v128 {
  return v128.load(smoothing);
}

// @inline
export function unit(lane: u32): v128 {
  return v128.load(lane << 4, UNITS);
}

// @inline
export function wholeUnit(lane: u32): v128 {
  return v128.load(lane << 4, WHOLE_UNITS);
}

// @inline
export function blockOf(topic: u32): usize {
  return (topic & ~3) << 2;
}

// @inline
export function stepped(block: v128, change: v128, step: i32): v128 {
  return step > 0 ? f32x4.add(block, change) : f32x4.sub(block, change);
}

/** Adds `step`, 1 or -1, to an f32 in a row. A whole block is written, or the next read of the block would stall. */
// @inline
export function bump(row: usize, topic: u32, step: i32): void {
  const at = row + blockOf(topic);
  v128.store(at, stepped(v128.load(at), unit(topic & 3), step));
}

/** Moves a token of the word whose counts are `row` into (1) or out of (-1) a topic. */
// @inline
export function moveWord(row: usize, topic: u32, step: i32): void {
  bump(row, topic, step);
  const at = blockOf(topic);
  const one = wholeUnit(topic & 3);
  v128.store(at, step > 0 ? i32x4.add(v128.load(at, totals), one) : i32x4.sub(v128.load(at, totals), one), totals);
}

// @inline
export function ones(): v128 {
  return v128.load32_splat(UNITS);
}

/** The tokens and the prior mass of the block of topics at byte `at`. */
// @inline
export function massesAt(at: usize): v128 {
  return f32x4.add(f32x4.convert_i32x4_s(v128.load(at, totals)), v128.load(at, totalPriors));
}

/** Adds every token to the word counts. */
export function countWords(): void {
  const end = firstToken(firstSentence(documentCount));
  for (let at = tokens; at < end; at += 4) moveWord(rowOf(load<u32>(at)), load<u32>(at) & TOPIC_MASK, 1);
}

/** Adds each sentence's tokens, by topic, to its f32 row of `table`. */
export function countSentences(table: usize): void {
  const sentences = firstSentence(documentCount);
  for (let sentence: u32 = 0, at = tokens; sentence < sentences; sentence++, table += rowBytes) {
    for (const end = firstToken(sentence + 1); at < end; at += 4) bump(table, load<u32>(at) & TOPIC_MASK, 1);
  }
}
