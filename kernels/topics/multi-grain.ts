// Multi-Grain LDA (Titov and McDonald 2008). Local topics come first in a row, then global ones.
// A token's topic is drawn with its windows summed out, and then its window given the topic: one exact joint draw.
import { drawTopic, uniform, weigh } from "./draw";
import {
  BLOCK, bump, clear, count, documentCount, firstSentence, firstToken, LONGEST_ROW, moveWord, rowBytes, rowOf,
  TOPIC_MASK, topicCount, WINDOW_SHIFT, WORD_SHIFT,
} from "./tables";

const WINDOW_MASK: u32 = (1 << (WORD_SHIFT - WINDOW_SHIFT)) - 1;
const LANES = memory.data<i32>([0, 1, 2, 3], 16);

// A window's record, all f32: its local tokens, its global tokens, and its tokens in each topic.
const IN_LOCAL: usize = 0;
const IN_GLOBAL: usize = 4;
const IN_TOPICS: usize = 16;

/** f32: the document's tokens in each topic, of which only the global ones are read. */
const documentCounts = memory.data(LONGEST_ROW, 16);
// For each window that the sentence may use, eight bytes: the sentence's tokens in it, and its weight by grain.
const sentenceCounts = memory.data(64, 16);
const windowWeights = memory.data(64, 16);


let recordBytes: usize = 0;
let localTopics: u32 = 0;
let span: u32 = 0;
let localAlpha: f32 = 0;
let globalAlpha: f32 = 0;
let mix: f32 = 0;
let gamma: f32 = 0;
let globalTokens: i32 = 0;

@inline function windowOf(state: u32): u32 {
  return (state >>> WINDOW_SHIFT) & WINDOW_MASK;
}

/** `first` is the record of the first window that the token's sentence may use. */
@inline function moveInDocument(first: usize, window: u32, topic: u32, step: i32): void {
  const record = first + recordBytes * window;
  const isGlobal = i32(topic >= localTopics);
  count(record + (isGlobal << 2), step);
  bump(record + IN_TOPICS, topic, step);
  bump(documentCounts, topic, step);
  globalTokens += isGlobal * step;
}

/** Fills `windowWeights`, and gives the sum of the global ones. */
@inline function weighWindows(first: usize): f32 {
  const localMass = f32(localTopics) * localAlpha;
  let globalWeight: f32 = 0;
  for (let at: usize = 0, record = first; at < span << 3; at += 8, record += recordBytes) {
    const local = load<f32>(record, IN_LOCAL);
    const localShare = local + mix;
    const globalShare = load<f32>(record, IN_GLOBAL) + mix;
    const weight = (load<f32>(at, sentenceCounts) + gamma) / (localShare + globalShare);
    store<f32>(at, weight * (localShare / (local + localMass)), windowWeights + IN_LOCAL);
    store<f32>(at, weight * globalShare, windowWeights + IN_GLOBAL);
    globalWeight += weight * globalShare;
  }
  return globalWeight;
}

@inline function weighTopics(row: usize, first: usize): v128 {
  const globalMass = f32(topicCount - localTopics) * globalAlpha;
  const globalScale = f32x4.splat(weighWindows(first) / (f32(globalTokens) + globalMass));
  const localAlphas = f32x4.splat(localAlpha);
  const globalAlphas = f32x4.splat(globalAlpha);
  let sums = f32x4.splat(0);
  for (let at: usize = 0; at < rowBytes; at += BLOCK) {
    let mixture = f32x4.mul(f32x4.add(v128.load(at, documentCounts), globalAlphas), globalScale);
    const localLeft = i32(localTopics) - i32(at >> 2);
    if (localLeft > 0) {
      let local = f32x4.splat(0);
      for (let window: usize = 0, record = first + at; window < span << 3; window += 8, record += recordBytes) {
        const counts = f32x4.add(v128.load(record, IN_TOPICS), localAlphas);
        local = f32x4.add(local, f32x4.mul(counts, v128.load32_splat(window, windowWeights + IN_LOCAL)));
      }
      mixture = v128.bitselect(local, mixture, i32x4.lt_s(v128.load(LANES), i32x4.splat(localLeft)));
    }
    sums = weigh(row, at, mixture, sums);
  }
  return sums;
}

@inline function drawWindow(first: usize, topic: u32): u32 {
  const isGlobal = i32(topic >= localTopics);
  // A global topic's count in a window has no say, and multiplying it away saves a branch.
  const say = f32(isGlobal ^ 1);
  let total: f32 = 0;
  for (let at: usize = 0, cell = first + (topic << 2); at < span << 3; at += 8, cell += recordBytes) {
    total += load<f32>(at + (isGlobal << 2), windowWeights) * (load<f32>(cell, IN_TOPICS) * say + localAlpha);
    store<f32>(at, total, windowWeights);
  }
  const point = uniform() * total;
  let window: u32 = 0;
  for (let at: usize = 8; at < span << 3; at += 8) window += u32(load<f32>(at - 8, windowWeights) <= point);
  return window;
}

function sampleSentence(start: usize, end: usize, first: usize): void {
  clear(sentenceCounts, 64);
  for (let token = start; token < end; token += 4) count(sentenceCounts + (windowOf(load<u32>(token)) << 3), 1);
  for (let token = start; token < end; token += 4) {
    const state = load<u32>(token);
    const old = state & TOPIC_MASK;
    const row = rowOf(state);
    moveWord(row, old, -1);
    moveInDocument(first, windowOf(state), old, -1);
    count(sentenceCounts + (windowOf(state) << 3), -1);

    const topic = drawTopic(weighTopics(row, first), old);
    const window = drawWindow(first, topic);

    moveWord(row, topic, 1);
    moveInDocument(first, window, topic, 1);
    count(sentenceCounts + (window << 3), 1);
    store<u32>(token, ((state >>> WORD_SHIFT) << WORD_SHIFT) | (window << WINDOW_SHIFT) | topic);
  }
}

/** `windows` has room for a row and a block for each window of the longest document. */
export function sweepMultiGrain(
  windows: usize,
  local: u32,
  windowSize: u32,
  alphaLocal: f32,
  alphaGlobal: f32,
  alphaMix: f32,
  windowPrior: f32,
): void {
  recordBytes = IN_TOPICS + rowBytes;
  localTopics = local;
  span = windowSize;
  localAlpha = alphaLocal;
  globalAlpha = alphaGlobal;
  mix = alphaMix;
  gamma = windowPrior;
  for (let document: u32 = 0; document < documentCount; document++) {
    const opening = firstSentence(document);
    const sentences = firstSentence(document + 1) - opening;
    clear(windows, recordBytes * (sentences + span - 1));
    clear(documentCounts, rowBytes);
    globalTokens = 0;
    for (let index: u32 = 0; index < sentences; index++) {
      const end = firstToken(opening + index + 1);
      for (let token = firstToken(opening + index); token < end; token += 4) {
        moveInDocument(windows + recordBytes * index, windowOf(load<u32>(token)), load<u32>(token) & TOPIC_MASK, 1);
      }
    }
    for (let index: u32 = 0; index < sentences; index++) {
      sampleSentence(firstToken(opening + index), firstToken(opening + index + 1), windows + recordBytes * index);
    }
  }
}
