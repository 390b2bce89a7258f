// Multi-Grain LDA (Titov and McDonald 2008). Local topics come first in a row, then global ones.
// A token's topic is drawn with its window summed out, and then its window given the topic: one exact joint draw.
// A sentence may use up to four windows, one in each SIMD lane. A token's mark says which it has.
import { lanesPassed, pointBelow, runningSums } from "./draw";
import { sweep } from "./gibbs";
import { findSentence, halveCorpus, SentenceCursor } from "./sentence-cursor";
import {
  BLOCK,
  blockOf,
  documentCount,
  firstSentence,
  MARK_SHIFT,
  markOf,
  ones,
  rowBytes,
  stepped,
  TOPIC_MASK,
  topicCount,
  unit,
  WORD_SHIFT,
} from "./tables";

const ZEROS = memory.data(64, 16);
const LANES = memory.data<i32>([0, 1, 2, 3], 16);

/** The priors, in every lane. `gamma` is zero in the lanes that no window uses, which makes their weight zero. */
@unmanaged
class Priors {
  local: v128;
  global: v128;
  localMass: v128;
  globalMass: v128;
  mix: v128;
  gamma: v128;
}

/** What a token of one grain in one window adds to the counts that have a lane for each window. */
@unmanaged
class Share {
  sentence: v128;
  local: v128;
  global: v128;
  document: v128;
}

/** For each window, the share of a local token and then of a global one. */
const SHARES = memory.data(8 * offsetof<Share>(), 16);
const PRIORS = memory.data(offsetof<Priors>(), 16);
let localTopics: u32 = 0;
/** The size of a row of local topics alone. */
let localBytes: usize = 0;
/** The block in which local topics end. */
let sharedBlock: usize = 0;

// The counts, all f32. Each document has three more windows than sentences.
/** For each document: a block with its global tokens in every lane, then a row of its global topics. */
let documentRows: usize = 0;
/** For each sentence: a block of its tokens by window. */
let sentenceBlocks: usize = 0;
/** For each document, and in it for each block of local topics: that block of each window, side by side. */
let windowRows: usize = 0;
// For each window: its local tokens, and its global tokens.
let localList: usize = 0;
let globalList: usize = 0;

// @inline
function priors(): Priors {
  return changetype<Priors>(PRIORS);
}

// @inline
function shareOf(window: u32, isGlobal: bool): Share {
  return changetype<Share>(SHARES + offsetof<Share>() * (2 * window + u32(isGlobal)));
}

// @inline
function sumOfLanes(lanes: v128): v128 {
  const pairs = f32x4.add(lanes, v128.shuffle<f32>(lanes, lanes, 1, 0, 3, 2));
  return f32x4.add(pairs, v128.shuffle<f32>(pairs, pairs, 2, 3, 0, 1));
}

// @inline
function shift(at: usize, change: v128, step: i32): v128 {
  const moved = stepped(v128.load(at), change, step);
  v128.store(at, moved);
  return moved;
}

@unmanaged
class MultiGrainCursor extends SentenceCursor {
  // The addresses of the counts. Those of windows start at the sentence's first.
  document: usize;
  sentence: usize;
  rows: usize;
  documentWindows: usize;
  /** How many windows the document has. */
  windows: usize;
  inLocal: usize;
  inGlobal: usize;
  // For the token that is out: its new window, each window's weight for a topic of either grain, and their sums.
  window: u32;
  localWeights: v128;
  globalWeights: v128;
  localPrior: v128;
  plainWeight: v128;

  // @inline
  enterDocument(document: u32): void {
    this.document = documentRows + (BLOCK + rowBytes) * document;
    this.windows = firstSentence(document + 1) - firstSentence(document) + 3;
    // `enterSentence` adds a block for each earlier window, those of earlier documents too.
    this.documentWindows = windowRows + (localBytes - BLOCK) * (firstSentence(document) + 3 * document);
  }

  // @inline
  enterSentence(sentence: u32): void {
    const window = sentence + 3 * (this.nextDocument - 1);
    this.sentence = sentenceBlocks + BLOCK * sentence;
    this.rows = this.documentWindows + BLOCK * window;
    this.inLocal = localList + (window << 2);
    this.inGlobal = globalList + (window << 2);
  }

  /** Moves a token into (1) or out of (-1) the counts. The windows are weighed when it is out. */
  // @inline
  move(topic: u32, window: u32, step: i32): void {
    const isGlobal = topic >= localTopics;
    const share = shareOf(window, isGlobal);
    const document = this.document;
    const inSentence = shift(this.sentence, share.sentence, step);
    const inLocal = shift(this.inLocal, share.local, step);
    const inGlobal = shift(this.inGlobal, share.global, step);
    const inDocument = shift(document, share.document, step);
    const block = blockOf(topic);
    const counts = select(document + BLOCK + block, this.windowBlocks(block) + BLOCK * window, isGlobal);
    shift(counts, unit(topic & 3), step);
    if (step > 0) return;

    const local = f32x4.add(inLocal, priors().mix);
    const global = f32x4.add(inGlobal, priors().mix);
    const windows = f32x4.div(f32x4.add(inSentence, priors().gamma), f32x4.add(local, global));
    const localWeights = f32x4.mul(windows, f32x4.div(local, f32x4.add(inLocal, priors().localMass)));
    const globalWeights = f32x4.mul(windows, f32x4.div(global, f32x4.add(inDocument, priors().globalMass)));
    this.localWeights = localWeights;
    this.globalWeights = globalWeights;
    this.localPrior = f32x4.mul(sumOfLanes(localWeights), priors().local);
    this.plainWeight = sumOfLanes(globalWeights);
  }

  // @inline
  take(step: i32 = -1): bool {
    if (this.token === this.end && !findSentence<MultiGrainCursor>(this)) return false;
    const state = load<u32>(this.token);
    this.move(state & TOPIC_MASK, markOf(state), step);
    return true;
  }

  /** Where the sentence's windows have their blocks of the local topics at byte `at`. */
  // @inline
  windowBlocks(at: usize): usize {
    return this.rows + at * this.windows;
  }

  // @inline
  windowWeight(window: u32): v128 {
    return v128.load32_splat(changetype<usize>(this) + offsetof<MultiGrainCursor>("localWeights") + (window << 2));
  }

  // @inline
  mixture(at: usize): v128 {
    const blocks = this.windowBlocks(at);
    let local = f32x4.add(f32x4.mul(v128.load(blocks), this.windowWeight(0)), this.localPrior);
    local = f32x4.add(local, f32x4.mul(v128.load(blocks, 16), this.windowWeight(1)));
    local = f32x4.add(local, f32x4.mul(v128.load(blocks, 32), this.windowWeight(2)));
    local = f32x4.add(local, f32x4.mul(v128.load(blocks, 48), this.windowWeight(3)));
    if (at !== sharedBlock) return local;
    const global = f32x4.mul(f32x4.add(v128.load(this.plainCounts() + at), priors().global), this.plainWeight);
    return v128.bitselect(local, global, i32x4.lt_s(v128.load(LANES), i32x4.splat(localTopics & 3)));
  }

  // @inline
  plainFrom(): usize {
    return localBytes;
  }

  // @inline
  plainCounts(): usize {
    return this.document + BLOCK;
  }

  // @inline
  plainPrior(): v128 {
    return priors().global;
  }

  // @inline
  drawMark(topic: u32): void {
    // A global topic counts nothing in any window, so one formula serves both grains, and no branch hangs on the draw.
    const isGlobal = topic >= localTopics;
    const cell = select(ZEROS, this.windowBlocks(blockOf(topic)) + ((topic & 3) << 2), isGlobal);
    let counts = v128.load32_lane(cell, v128.load32_zero(cell), 1, 16);
    counts = v128.load32_lane(cell, v128.load32_lane(cell, counts, 2, 32), 3, 48);
    const grain = offsetof<MultiGrainCursor>("localWeights") + BLOCK * u32(isGlobal);
    const sums = runningSums(f32x4.mul(v128.load(changetype<usize>(this) + grain), f32x4.add(counts, priors().local)));
    this.window = lanesPassed(sums, pointBelow(sums));
  }

  // @inline
  put(topic: u32): void {
    const window = this.window;
    this.move(topic, window, 1);
    const token = this.token;
    store<u32>(token, ((load<u32>(token) >>> WORD_SHIFT) << WORD_SHIFT) | (window << MARK_SHIFT) | topic);
    this.token = token + 4;
  }
}

const FIRST = memory.data(offsetof<MultiGrainCursor>(), 16);
const SECOND = memory.data(offsetof<MultiGrainCursor>(), 16);

/** Lays out the counts in `tables`, which are zeroed, and counts every token. */
export function beginMultiGrain(
  tables: usize,
  local: u32,
  windowSize: i32,
  localAlpha: f32,
  globalAlpha: f32,
  mix: f32,
  gamma: f32,
): void {
  localTopics = local;
  const globalTopics = topicCount - local;
  priors().local = f32x4.splat(localAlpha);
  priors().global = f32x4.splat(globalAlpha);
  priors().localMass = f32x4.splat(f32(local) * localAlpha);
  priors().globalMass = f32x4.splat(f32(globalTopics) * globalAlpha);
  priors().mix = f32x4.splat(mix);
  priors().gamma = v128.and(f32x4.splat(gamma), i32x4.lt_s(v128.load(LANES), i32x4.splat(windowSize)));

  for (let window: u32 = 0; window < 4; window++) {
    const ofLocal = shareOf(window, false);
    const ofGlobal = shareOf(window, true);
    ofLocal.sentence = ofLocal.local = ofGlobal.sentence = ofGlobal.global = unit(window);
    ofGlobal.document = ones();
  }

  const sentences = firstSentence(documentCount);
  const windows = sentences + 3 * documentCount;
  localBytes = blockOf(local + 3);
  sharedBlock = blockOf(local);
  documentRows = tables;
  sentenceBlocks = documentRows + (BLOCK + rowBytes) * documentCount;
  windowRows = sentenceBlocks + BLOCK * sentences;
  localList = windowRows + localBytes * windows;
  globalList = localList + (windows << 2);
  const cursor = changetype<MultiGrainCursor>(FIRST);
  for (cursor.walk(0, documentCount); cursor.take(1); ) cursor.token += 4;
}

export function sweepMultiGrain(): void {
  const a = changetype<MultiGrainCursor>(FIRST);
  const b = changetype<MultiGrainCursor>(SECOND);
  halveCorpus(a, b);
  sweep<MultiGrainCursor>(a, b);
}
