// The Segmented Topic Model (Du, Buntine and Jin 2010), by the table-indicator sampler (Chen, Du and Buntine 2011).
// A token's topic is drawn with its seating summed out, and then whether it opens a table: one exact joint draw.
import { drawTopic, uniform, weigh } from "./draw";
import {
  BLOCK, blockOf, bump, clear, documentCount, firstSentence, firstToken, LONGEST_ROW, moveWord, rowBytes, rowOf,
  TOPIC_MASK, topicCount, wholeUnit,
} from "./tables";

/** u32: the sentence's tokens in each topic, times 256, plus its tables. This indexes the seating weights. */
const seatings = memory.data(LONGEST_ROW, 16);
// f32, by topic: the sentence's weights for joining and opening a table, and the latter times the document's say.
const joining = memory.data(LONGEST_ROW, 16);
const opening = memory.data(LONGEST_ROW, 16);
const openWeights = memory.data(LONGEST_ROW, 16);
/** i32: the document's tables in each topic. */
const documentTables = memory.data(LONGEST_ROW, 16);

const TOKEN: u32 = 256;

let seatingWeights: usize = 0;
let alpha: f32 = 0;
let discount: f32 = 0;
let concentration: f32 = 0;
let tablesInDocument: i32 = 0;

/** Sets one topic's weights from its seating. */
@inline function seat(topic: u32, seating: u32): void {
  store<u32>(topic << 2, seating, seatings);
  const at = blockOf(topic);
  const lane = i32x4.neg(wholeUnit(topic & 3, 0));
  const weights = seatingWeights + (seating << 3);
  v128.store(at, v128.bitselect(v128.load32_splat(weights), v128.load(at, joining), lane), joining);
  v128.store(at, v128.bitselect(v128.load32_splat(weights, 4), v128.load(at, opening), lane), opening);
}

@inline function addTables(topic: u32, tables: i32): void {
  const at = blockOf(topic);
  const change = v128.and(i32x4.splat(tables), i32x4.neg(wholeUnit(topic & 3, 0)));
  v128.store(at, i32x4.add(v128.load(at, documentTables), change), documentTables);
}

/** `tables` is the sentence's u8 row of table counts. */
function sampleSentence(start: usize, end: usize, tables: usize): void {
  let own: i32 = 0;
  for (let at: usize = 0; at < rowBytes; at += BLOCK) {
    v128.store(at, widen(tables + (at >> 2)), seatings);
    v128.store(at, f32x4.splat(0), joining);
    v128.store(at, v128.load32_splat(seatingWeights, 4), opening);
  }
  for (let token = start; token < end; token += 4) {
    const topic = load<u32>(token) & TOPIC_MASK;
    const seating = load<u32>(topic << 2, seatings);
    own += select(seating, 0, seating < TOKEN);
    seat(topic, seating + TOKEN);
  }
  const others = tablesInDocument - own;
  const mass = f32(topicCount) * alpha;
  const alphas = f32x4.splat(alpha);
  for (let token = start; token < end; token += 4) {
    const state = load<u32>(token);
    const old = state & TOPIC_MASK;
    const seating = load<u32>(old << 2, seatings);
    const heads = i32(uniform() * f32(i32(seating / TOKEN)) < f32(i32(seating % TOKEN)));
    // The head of a topic's only table cannot leave others sitting at it.
    if (heads & i32(seating % TOKEN === 1) & i32(seating >= 2 * TOKEN)) continue;
    const row = rowOf(state);
    moveWord(row, old, -1);
    seat(old, seating - TOKEN - heads);
    addTables(old, -heads);
    own -= heads;

    const scale = (concentration + discount * f32(own)) / (mass + f32(others + own));
    const scales = f32x4.splat(scale);
    let sums = f32x4.splat(0);
    for (let at: usize = 0; at < rowBytes; at += BLOCK) {
      const parent = f32x4.add(f32x4.convert_i32x4_s(v128.load(at, documentTables)), alphas);
      const open = f32x4.mul(f32x4.mul(v128.load(at, opening), parent), scales);
      v128.store(at, open, openWeights);
      sums = weigh(row, at, f32x4.add(v128.load(at, joining), open), sums);
    }
    const topic = drawTopic(sums, old);
    const join = load<f32>(topic << 2, joining);
    const opens = i32(uniform() * (join + load<f32>(topic << 2, openWeights)) >= join);

    moveWord(row, topic, 1);
    seat(topic, load<u32>(topic << 2, seatings) + TOKEN + opens);
    addTables(topic, opens);
    own += opens;
    store<u32>(token, state - old + topic);
  }
  tablesInDocument = others + own;
  for (let topic: u32 = 0; topic < topicCount; topic++) store<u8>(tables + topic, load<u8>(topic << 2, seatings));
}

@inline function widen(bytes: usize): v128 {
  return i32x4.extend_low_i16x8_u(i16x8.extend_low_i8x16_u(v128.load32_zero(bytes)));
}

/** `tables` has a u8 row for each sentence; `weights` has a pair of f32, to join and to open, for each seating. */
export function sweepSegmented(tables: usize, weights: usize, documentAlpha: f32, a: f32, b: f32): void {
  seatingWeights = weights;
  alpha = documentAlpha;
  discount = a;
  concentration = b;
  const columns = rowBytes >> 2;
  for (let document: u32 = 0; document < documentCount; document++) {
    const first = firstSentence(document);
    const end = firstSentence(document + 1);
    let all = i32x4.splat(0);
    for (let at: usize = 0; at < rowBytes; at += BLOCK) {
      let sums = i32x4.splat(0);
      for (let sentence = first; sentence < end; sentence++) {
        sums = i32x4.add(sums, widen(tables + columns * sentence + (at >> 2)));
      }
      v128.store(at, sums, documentTables);
      all = i32x4.add(all, sums);
    }
    tablesInDocument =
      i32x4.extract_lane(all, 0) + i32x4.extract_lane(all, 1) + i32x4.extract_lane(all, 2) + i32x4.extract_lane(all, 3);
    for (let sentence = first; sentence < end; sentence++) {
      sampleSentence(firstToken(sentence), firstToken(sentence + 1), tables + columns * sentence);
    }
  }
}
