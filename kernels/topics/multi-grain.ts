// Multi-Grain LDA (Titov and McDonald 2008). Local topics come first in a row, then global ones.
// A token's topic is drawn with its window summed out, and then its window given the topic: one exact joint draw.
// A sentence may use up to four windows, one in each SIMD lane. A token's mark says which it has.
import { lanesPassed, pointBelow, runningSums } from "./draw";
import { sweep } from "./gibbs";
import { findSentence, halveCorpus, SentenceCursor } from "./sentence-cursor";
import {
  BLOCK,
  blockOf,
  bump,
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

const ZEROS = memory.data(16, 16);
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

const PRIORS = memory.data(offsetof<Priors>(), 16);
let localTopics: u32 = 0;
/** The size of a row of local topics alone. */
let localBytes: usize = 0;

// The counts, all f32. Each document has three more windows than sentences.
/** For each document: a block with its global tokens in every lane, then a row of its global topics. */
let documentRows: usize = 0;
/** For each sentence: a block of its tokens by window. */
let sentenceBlocks: usize = 0;
// For each window: a row of its local topics, its local tokens, its global tokens.
let windowRows: usize = 0;
let localList: usize = 0;
let globalList: usize = 0;

// @inline
function priors(): Priors {
  return changetype<Priors>(PRIORS);
}

// @inline
function globalMask(topic: u32): v128 {
  return i32x4.splat(i32(localTopics - 1 - topic) >> 31);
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
  inLocal: usize;
  inGlobal: usize;
  // For the token that is out: each window's weight for a topic of either grain, and their sums.
  localWeights: v128;
  globalWeights: v128;
  localPrior: v128;
  globalWeight: v128;

  // @inline
  enterDocument(document: u32): void {
    this.document = documentRows + (BLOCK + rowBytes) * document;
  }

  // @inline
  enterSentence(sentence: u32): void {
    const window = sentence + 3 * (this.nextDocument - 1);
    this.sentence = sentenceBlocks + BLOCK * sentence;
    this.rows = windowRows + localBytes * window;
    this.inLocal = localList + (window << 2);
    this.inGlobal = globalList + (window << 2);
  }

  /** Moves a token into (1) or out of (-1) the counts. The windows are weighed when it is out. */
  // @inline
  move(topic: u32, window: u32, step: i32): void {
    const isGlobal = globalMask(topic);
    const one = unit(window);
    const inSentence = shift(this.sentence, one, step);
    const inLocal = shift(this.inLocal, v128.andnot(one, isGlobal), step);
    const inGlobal = shift(this.inGlobal, v128.and(one, isGlobal), step);
    const inDocument = shift(this.document, v128.and(ones(), isGlobal), step);
    bump(select(this.document + BLOCK, this.rows + localBytes * window, topic >= localTopics), topic, step);
    if (step > 0) return;

    const local = f32x4.add(inLocal, priors().mix);
    const global = f32x4.add(inGlobal, priors().mix);
    const windows = f32x4.div(f32x4.add(inSentence, priors().gamma), f32x4.add(local, global));
    const localWeights = f32x4.mul(windows, f32x4.div(local, f32x4.add(inLocal, priors().localMass)));
    const globalWeights = f32x4.mul(windows, f32x4.div(global, f32x4.add(inDocument, priors().globalMass)));
    this.localWeights = localWeights;
    this.globalWeights = globalWeights;
    this.localPrior = f32x4.mul(sumOfLanes(localWeights), priors().local);
    this.globalWeight = sumOfLanes(globalWeights);
  }

  // @inline
  take(step: i32 = -1): bool {
    if (this.token === this.end && !findSentence<MultiGrainCursor>(this)) return false;
    const state = load<u32>(this.token);
    this.move(state & TOPIC_MASK, markOf(state), step);
    return true;
  }

  // @inline
  windowMixture(at: usize, window: u32): v128 {
    const weight = v128.load32_splat(
      changetype<usize>(this) + offsetof<MultiGrainCursor>("localWeights") + (window << 2),
    );
    return f32x4.mul(v128.load(this.rows + at + localBytes * window), weight);
  }

  // @inline
  mixture(at: usize): v128 {
    const localLeft = i32(localTopics - (u32(at) >> 2));
    let mixture = f32x4.mul(f32x4.add(v128.load(this.document + at, BLOCK), priors().global), this.globalWeight);
    if (localLeft > 0) {
      const near = f32x4.add(this.windowMixture(at, 0), this.windowMixture(at, 1));
      const far = f32x4.add(this.windowMixture(at, 2), this.windowMixture(at, 3));
      const local = f32x4.add(f32x4.add(near, far), this.localPrior);
      mixture =
        localLeft >= 4 ? local : v128.bitselect(local, mixture, i32x4.lt_s(v128.load(LANES), i32x4.splat(localLeft)));
    }
    return mixture;
  }

  // @inline
  put(topic: u32): void {
    // A global topic counts nothing in any window, so one formula serves both grains, and no branch hangs on the draw.
    const isGlobal = topic >= localTopics;
    const cell = select(ZEROS, this.rows + (topic << 2), isGlobal);
    const bytes = select<usize>(0, localBytes, isGlobal);
    let counts = v128.load32_lane(cell + bytes, v128.load32_zero(cell), 1);
    counts = v128.load32_lane(cell + 3 * bytes, v128.load32_lane(cell + 2 * bytes, counts, 2), 3);
    const grain = offsetof<MultiGrainCursor>("localWeights") + BLOCK * u32(isGlobal);
    const sums = runningSums(f32x4.mul(v128.load(changetype<usize>(this) + grain), f32x4.add(counts, priors().local)));
    const window = lanesPassed(sums, pointBelow(sums));
    this.move(topic, window, 1);
    store<u32>(this.token, ((load<u32>(this.token) >>> WORD_SHIFT) << WORD_SHIFT) | (window << MARK_SHIFT) | topic);
    this.token += 4;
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

  const sentences = firstSentence(documentCount);
  const windows = sentences + 3 * documentCount;
  localBytes = blockOf(local + 3);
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
