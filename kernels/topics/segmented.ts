// The Segmented Topic Model (Du, Buntine and Jin 2010), by the table-indicator sampler (Chen, Du and Buntine 2011).
// A token's topic is drawn with its seating summed out, and then whether it opens a table: one exact joint draw.
// Each sentence has a u16 row of seatings: for each topic, its tokens times 256 plus its tables.
import { randomBits, uniform } from "./draw";
import { sweep } from "./gibbs";
import { findSentence, halveCorpus, SentenceCursor } from "./sentence-cursor";
import { BLOCK, blockOf, firstSentence, LONGEST_ROW, rowBytes, TOPIC_MASK, topicCount, wholeUnit } from "./tables";

const TOKEN: u32 = 256;
const TABLES = memory.data<u32>([255, 255, 255, 255], 16);
const alphas = memory.data(16, 16);

let allSeatings: usize = 0;
let seatingWeights: usize = 0;
let alphaMass: f32 = 0;
let discount: f32 = 0;
let concentration: f32 = 0;

// @inline
function seatingsOf(sentence: u32): usize {
  return allSeatings + (rowBytes >> 1) * sentence;
}

// @inline
function tablesAt(seatings: usize, at: usize): v128 {
  return v128.and(v128.load16x4_u(seatings + (at >> 1)), v128.load(TABLES));
}

// @inline
function sumOf(lanes: v128): i32 {
  const pairs = i32x4.add(lanes, v128.shuffle<i32>(lanes, lanes, 2, 3, 0, 1));
  return i32x4.extract_lane(pairs, 0) + i32x4.extract_lane(pairs, 1);
}

/** The address of the weights, to join and to open a table, of the seating at address `seating`. */
// @inline
function weightsOf(seating: usize): usize {
  return seatingWeights + (u32(load<u16>(seating)) << 3);
}

/** It is followed in memory by an i32 row of the document's tables in each topic. */
@unmanaged
class SegmentedCursor extends SentenceCursor {
  seatings: usize;
  inSentence: i32;
  inDocument: i32;
  /** For the token that is out: the part of the weight of a new table that all topics share. */
  scale: v128;

  // @inline
  documentTables(): usize {
    return changetype<usize>(this) + offsetof<SegmentedCursor>();
  }

  enterDocument(document: u32): void {
    const first = firstSentence(document);
    const end = firstSentence(document + 1);
    this.inDocument = 0;
    for (let at: usize = 0; at < rowBytes; at += BLOCK) {
      let sums = i32x4.splat(0);
      for (let sentence = first; sentence < end; sentence++) sums = i32x4.add(sums, tablesAt(seatingsOf(sentence), at));
      v128.store(this.documentTables() + at, sums);
      this.inDocument += sumOf(sums);
    }
  }

  enterSentence(sentence: u32): void {
    this.seatings = seatingsOf(sentence);
    let sums = i32x4.splat(0);
    for (let at: usize = 0; at < rowBytes; at += BLOCK) sums = i32x4.add(sums, tablesAt(this.seatings, at));
    this.inSentence = sumOf(sums);
  }

  /** Moves a token into (1) or out of (-1) a topic, with `tables` tables: 0 or 1. */
  // @inline
  move(topic: u32, tables: i32, step: i32): void {
    const seating = this.seatings + (topic << 1);
    store<u16>(seating, i32(load<u16>(seating)) + step * (i32(TOKEN) + tables));
    const at = this.documentTables() + blockOf(topic);
    const change = wholeUnit(select(topic & 3, 4, tables));
    v128.store(at, step > 0 ? i32x4.add(v128.load(at), change) : i32x4.sub(v128.load(at), change));
    this.inSentence += step * tables;
    this.inDocument += step * tables;
  }

  // @inline
  take(): bool {
    for (; this.token < this.end || findSentence<SegmentedCursor>(this); this.token += 4) {
      const topic = load<u32>(this.token) & TOPIC_MASK;
      const tables = u32(load<u8>(this.seatings + (topic << 1)));
      const tokens = u32(load<u8>(this.seatings + (topic << 1), 1));
      const heads = i32(((randomBits() >>> 8) * tokens) >>> 24 < tables);
      // The head of a topic's only table cannot leave others sitting at it.
      if (heads & i32(tables === 1) & i32(tokens > 1)) continue;
      this.move(topic, heads, -1);
      const inSentence = this.inSentence;
      const inDocument = this.inDocument;
      this.scale = f32x4.splat((concentration + discount * f32(inSentence)) / (alphaMass + f32(inDocument)));
      return true;
    }
    return false;
  }

  // @inline
  mixture(at: usize): v128 {
    const seatings = this.seatings + (at >> 1);
    const lower = v128.load64_lane(weightsOf(seatings + 2), v128.load64_zero(weightsOf(seatings)), 1);
    const upper = v128.load64_lane(weightsOf(seatings + 6), v128.load64_zero(weightsOf(seatings + 4)), 1);
    const parent = f32x4.add(f32x4.convert_i32x4_s(v128.load(this.documentTables() + at)), v128.load(alphas));
    const open = f32x4.mul(v128.shuffle<f32>(lower, upper, 1, 3, 5, 7), f32x4.mul(parent, this.scale));
    return f32x4.add(v128.shuffle<f32>(lower, upper, 0, 2, 4, 6), open);
  }

  // @inline
  put(topic: u32): void {
    const weights = weightsOf(this.seatings + (topic << 1));
    const inDocument = load<i32>(this.documentTables() + (topic << 2));
    const open = load<f32>(weights, 4) * f32x4.extract_lane(this.scale, 0) * (f32(inDocument) + load<f32>(alphas));
    const join = load<f32>(weights);
    this.move(topic, i32(uniform() * (join + open) >= join), 1);
    store<u32>(this.token, (load<u32>(this.token) & ~TOPIC_MASK) | topic);
    this.token += 4;
  }
}

const FIRST = memory.data(offsetof<SegmentedCursor>() + LONGEST_ROW, 16);
const SECOND = memory.data(offsetof<SegmentedCursor>() + LONGEST_ROW, 16);

/** `weights` has a pair of f32, to join and to open a table, for each seating. */
export function sweepSegmented(seatings: usize, weights: usize, alpha: f32, a: f32, b: f32): void {
  allSeatings = seatings;
  seatingWeights = weights;
  alphaMass = f32(topicCount) * alpha;
  discount = a;
  concentration = b;
  v128.store(alphas, f32x4.splat(alpha));
  const first = changetype<SegmentedCursor>(FIRST);
  const second = changetype<SegmentedCursor>(SECOND);
  halveCorpus(first, second);
  sweep<SegmentedCursor>(first, second);
}
