// LDA (Griffiths and Steyvers 2004). Local LDA (Brody and Elhadad 2010) is the same with sentences for documents.
import { drawTopic, pointInLanes, weigh } from "./draw";
import {
  BLOCK, betas, bump, clear, countTopics, documentCount, firstSentence, firstToken, LONGEST_ROW, moveWord, rowBytes,
  TOPIC_MASK, topicCount, totalPriors, totals, unit, WORD_SHIFT, wholeUnit, wordCounts, rowOf,
} from "./tables";

const documentCounts = memory.data(LONGEST_ROW, 16);

function sampleInMemory(start: usize, end: usize, alphas: v128): void {
  clear(documentCounts, rowBytes);
  countTopics(start, end, documentCounts);
  for (let token = start; token < end; token += 4) {
    const state = load<u32>(token);
    const old = state & TOPIC_MASK;
    const row = rowOf(state);
    moveWord(row, old, -1);
    bump(documentCounts, old, -1);
    let sums = f32x4.splat(0);
    for (let at: usize = 0; at < rowBytes; at += BLOCK) {
      sums = weigh(row, at, f32x4.add(v128.load(at, documentCounts), alphas), sums);
    }
    const topic = drawTopic(sums, old);
    moveWord(row, topic, 1);
    bump(documentCounts, topic, 1);
    store<u32>(token, state - old + topic);
  }
}

/** Takes a document's `counts` out of one block of the totals, and gives what is left with its prior mass. */
@inline function leaveTotals(block: u32, counts: v128): v128 {
  const rest = i32x4.sub(v128.load(totals + (block << 4)), counts);
  v128.store(totals + (block << 4), rest);
  return f32x4.add(f32x4.convert_i32x4_s(rest), v128.load(totalPriors + (block << 4)));
}

@inline function rejoinTotals(block: u32, counts: v128): void {
  v128.store(totals + (block << 4), i32x4.add(v128.load(totals + (block << 4)), counts));
}

/** One block's weights for a token in topic `old`, which `counts` and `row` still include. */
@inline function weightsWithout(old: u32, block: u32, row: usize, counts: v128, rest: v128, alphas: v128): v128 {
  const inDocument = f32x4.convert_i32x4_s(i32x4.sub(counts, wholeUnit(old, block)));
  const inWord = f32x4.add(f32x4.sub(v128.load(row + (block << 4)), unit(old, block)), betas());
  return f32x4.div(f32x4.mul(f32x4.add(inDocument, alphas), inWord), f32x4.add(inDocument, rest));
}

@inline function moved(old: u32, topic: u32, block: u32, row: usize, counts: v128): v128 {
  const at = row + (block << 4);
  v128.store(at, f32x4.add(f32x4.sub(v128.load(at), unit(old, block)), unit(topic, block)));
  return i32x4.add(i32x4.sub(counts, wholeUnit(old, block)), wholeUnit(topic, block));
}

/**
 * The same sampler for rows of 8 topics, or 16 if `wide`, which is a constant once inlined. The document's counts
 * stay in registers, and a token that keeps its topic writes nothing, so that the next one need not wait for it.
 */
@inline function sampleInRegisters(start: usize, end: usize, alphas: v128, wide: bool): void {
  let counts0 = i32x4.splat(0);
  let counts1 = counts0;
  let counts2 = counts0;
  let counts3 = counts0;
  for (let token = start; token < end; token += 4) {
    const topic = load<u32>(token) & TOPIC_MASK;
    counts0 = i32x4.add(counts0, wholeUnit(topic, 0));
    counts1 = i32x4.add(counts1, wholeUnit(topic, 1));
    if (wide) {
      counts2 = i32x4.add(counts2, wholeUnit(topic, 2));
      counts3 = i32x4.add(counts3, wholeUnit(topic, 3));
    }
  }
  const rest0 = leaveTotals(0, counts0);
  const rest1 = leaveTotals(1, counts1);
  const rest2 = wide ? leaveTotals(2, counts2) : rest0;
  const rest3 = wide ? leaveTotals(3, counts3) : rest0;
  const rows = wordCounts;
  for (let token = start; token < end; token += 4) {
    const state = load<u32>(token);
    const old = state & TOPIC_MASK;
    const row = rows + ((state >>> WORD_SHIFT) << (wide ? 6 : 5));
    const sums0 = weightsWithout(old, 0, row, counts0, rest0, alphas);
    const sums1 = f32x4.add(sums0, weightsWithout(old, 1, row, counts1, rest1, alphas));
    const sums2 = wide ? f32x4.add(sums1, weightsWithout(old, 2, row, counts2, rest2, alphas)) : sums1;
    const sums3 = wide ? f32x4.add(sums2, weightsWithout(old, 3, row, counts3, rest3, alphas)) : sums1;
    const point = pointInLanes(sums3);
    const lower = i16x8.narrow_i32x4_s(f32x4.le(sums0, point), f32x4.le(sums1, point));
    const upper = wide ? i16x8.narrow_i32x4_s(f32x4.le(sums2, point), f32x4.le(sums3, point)) : lower;
    // The outcomes before the point, each counted twice in a narrow row: four to a lane either way.
    const place = u32(popcnt(i8x16.bitmask(wide ? i8x16.narrow_i16x8_s(lower, upper) : lower)));
    const topic = ((place & 3) << (wide ? 2 : 1)) + (place >>> 2);
    if (topic === old || topic >= topicCount) continue;
    store<u32>(token, state - old + topic);
    counts0 = moved(old, topic, 0, row, counts0);
    counts1 = moved(old, topic, 1, row, counts1);
    if (wide) {
      counts2 = moved(old, topic, 2, row, counts2);
      counts3 = moved(old, topic, 3, row, counts3);
    }
  }
  rejoinTotals(0, counts0);
  rejoinTotals(1, counts1);
  if (wide) {
    rejoinTotals(2, counts2);
    rejoinTotals(3, counts3);
  }
}

export function sweepLda(alpha: f32, bySentence: bool): void {
  const alphas = f32x4.splat(alpha);
  const parts = bySentence ? firstSentence(documentCount) : documentCount;
  let start = firstToken(0);
  for (let next: u32 = 1; next <= parts; next++) {
    const end = firstToken(bySentence ? next : firstSentence(next));
    if (rowBytes === 2 * BLOCK) sampleInRegisters(start, end, alphas, false);
    else if (rowBytes === 4 * BLOCK) sampleInRegisters(start, end, alphas, true);
    else sampleInMemory(start, end, alphas);
    start = end;
  }
}
