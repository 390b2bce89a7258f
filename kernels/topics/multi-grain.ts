// Multi-Grain LDA (Titov and McDonald 2008). Local topics come first in a row, then global ones.
// A token's topic is drawn with its window summed out, and then its window given the topic: one exact joint draw.
// A sentence may use up to four windows, one in each SIMD lane. A token's mark says which it has.
import { lanesPassed, lastLane, pointBelow, runningSums } from "./draw";
import { sweep } from "./gibbs";
import { findSentence, halveCorpus, SentenceCursor } from "./sentence-cursor";
import { BLOCK, bump, clear, firstToken, MARK_SHIFT, markOf, rowBytes, TOPIC_MASK, topicCount, WORD_SHIFT } from "./tables";

const LANES = memory.data<i32>([0, 1, 2, 3], 16);

/** The priors, in every lane. `gamma` is zero in the lanes that no window uses, which makes their weight zero. */
@unmanaged class Priors {
  local: v128;
  global: v128;
  localMass: v128;
  globalMass: v128;
  mix: v128;
  gamma: v128;
}

const PRIORS = memory.data(offsetof<Priors>(), 16);
let localTopics: u32 = 0;

@inline function priors(): Priors {
  return changetype<Priors>(PRIORS);
}

@unmanaged class MultiGrainCursor extends SentenceCursor {
  /** The address of the document's f32 counts: a row for its global topics, then those of its windows. */
  document: usize;
  opening: u32;
  windowCount: u32;
  globalTokens: i32;
  // From the sentence's first window on: rows of local topics, and lists of local and of global tokens.
  rows: usize;
  inLocal: usize;
  inGlobal: usize;
  /** The sentence's tokens in each window. It and the lists are written a whole block at a time. */
  inSentence: v128;
  // For the token that is out: each window's weight for a topic of either grain, and their sums.
  localWeights: v128;
  globalWeights: v128;
  localPrior: v128;
  globalWeight: v128;

  enterDocument(first: u32, end: u32): void {
    this.opening = first;
    this.windowCount = end - first + 3;
    this.globalTokens = 0;
    clear(this.document, rowBytes + (rowBytes + 8) * this.windowCount);
    for (let sentence = first; sentence < end; sentence++) {
      this.findWindows(sentence);
      for (let token = firstToken(sentence), last = firstToken(sentence + 1); token < last; token += 4) {
        this.move(load<u32>(token) & TOPIC_MASK, markOf(load<u32>(token)), 1);
      }
    }
  }

  enterSentence(sentence: u32): void {
    this.findWindows(sentence);
    this.inSentence = f32x4.splat(0);
    for (let token = this.token; token < this.end; token += 4) this.moveInSentence(markOf(load<u32>(token)), 1);
  }

  @inline findWindows(sentence: u32): void {
    const window = sentence - this.opening;
    this.rows = this.document + rowBytes * (1 + window);
    this.inLocal = this.document + rowBytes * (1 + this.windowCount) + (window << 2);
    this.inGlobal = this.inLocal + (this.windowCount << 2);
  }

  @inline move(topic: u32, window: u32, step: i32): void {
    const isGlobal = i32(topic >= localTopics);
    bump(select(this.document, this.rows + rowBytes * window, isGlobal), topic, step);
    bump(select(this.inGlobal, this.inLocal, isGlobal), window, step);
    this.globalTokens += isGlobal * step;
  }

  @inline moveInSentence(window: u32, step: i32): void {
    bump(changetype<usize>(this) + offsetof<MultiGrainCursor>("inSentence"), window, step);
  }

  @inline take(): bool {
    if (this.token === this.end && !findSentence<MultiGrainCursor>(this)) return false;
    const state = load<u32>(this.token);
    this.move(state & TOPIC_MASK, markOf(state), -1);
    this.moveInSentence(markOf(state), -1);

    const inLocal = v128.load(this.inLocal);
    const local = f32x4.add(inLocal, priors().mix);
    const global = f32x4.add(v128.load(this.inGlobal), priors().mix);
    const windows = f32x4.div(f32x4.add(this.inSentence, priors().gamma), f32x4.add(local, global));
    const globalMass = f32x4.add(f32x4.convert_i32x4_s(i32x4.splat(this.globalTokens)), priors().globalMass);
    const localWeights = f32x4.mul(windows, f32x4.div(local, f32x4.add(inLocal, priors().localMass)));
    const globalWeights = f32x4.mul(windows, f32x4.div(global, globalMass));
    this.localWeights = localWeights;
    this.globalWeights = globalWeights;
    this.localPrior = f32x4.mul(lastLane(runningSums(localWeights)), priors().local);
    this.globalWeight = lastLane(runningSums(globalWeights));
    return true;
  }

  @inline windowMixture(at: usize, window: u32): v128 {
    const weight = v128.load32_splat(changetype<usize>(this) + offsetof<MultiGrainCursor>("localWeights") + (window << 2));
    return f32x4.mul(v128.load(this.rows + at + rowBytes * window), weight);
  }

  @inline mixture(at: usize): v128 {
    const localLeft = i32(localTopics - (u32(at) >> 2));
    let mixture = f32x4.mul(f32x4.add(v128.load(this.document + at), priors().global), this.globalWeight);
    if (localLeft > 0) {
      const near = f32x4.add(this.windowMixture(at, 0), this.windowMixture(at, 1));
      const far = f32x4.add(this.windowMixture(at, 2), this.windowMixture(at, 3));
      const local = f32x4.add(f32x4.add(near, far), this.localPrior);
      mixture = localLeft >= 4 ? local : v128.bitselect(local, mixture, i32x4.lt_s(v128.load(LANES), i32x4.splat(localLeft)));
    }
    return mixture;
  }

  @inline put(topic: u32): void {
    // Windows hold no global topics, so one formula serves both grains, and no branch hangs on the draw.
    const cell = this.rows + (topic << 2);
    const bytes = rowBytes;
    let counts = v128.load32_lane(cell + bytes, v128.load32_zero(cell), 1);
    counts = v128.load32_lane(cell + 3 * bytes, v128.load32_lane(cell + 2 * bytes, counts, 2), 3);
    const grain = offsetof<MultiGrainCursor>("localWeights") + BLOCK * u32(topic >= localTopics);
    const sums = runningSums(f32x4.mul(v128.load(changetype<usize>(this) + grain), f32x4.add(counts, priors().local)));
    const window = lanesPassed(sums, pointBelow(sums));
    this.move(topic, window, 1);
    this.moveInSentence(window, 1);
    store<u32>(this.token, ((load<u32>(this.token) >>> WORD_SHIFT) << WORD_SHIFT) | (window << MARK_SHIFT) | topic);
    this.token += 4;
  }
}

const FIRST = memory.data(offsetof<MultiGrainCursor>(), 16);
const SECOND = memory.data(offsetof<MultiGrainCursor>(), 16);

/** `scratch` has two halves of `halfBytes`, each with room for the counts of the longest document. */
export function sweepMultiGrain(
  scratch: usize,
  halfBytes: usize,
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
  const a = changetype<MultiGrainCursor>(FIRST);
  const b = changetype<MultiGrainCursor>(SECOND);
  a.document = scratch;
  b.document = scratch + halfBytes;
  halveCorpus(a, b);
  sweep<MultiGrainCursor>(a, b);
}
