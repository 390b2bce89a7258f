// LDA's pairs of tokens, for rows of 8 or 16 topics. Rows stay in registers, and
// a draw is a mask of one topic, so that no branch and no address depends on a random outcome.
import { lastLane, PER_24_BITS, randomBits, runningSums } from "./draw";
import { alwaysPasses } from "./gibbs";
import { alphas, LdaCursor } from "./lda";
import {
  BLOCK, betas, inverseMasses, MARK_SHIFT, rowBytes, TOPIC_MASK, totals, unit, WORD_SHIFT, wholeUnit, wordCounts,
} from "./tables";

const SCALES = memory.data<f32>([PER_24_BITS, PER_24_BITS, PER_24_BITS, PER_24_BITS], 16);

/** The random bits for the Metropolis test of the pair at which `sampleInRegisters` stopped. */
export let stoppingBits: u32 = 0;

/** Marsaglia's xorshift in each lane. Every run seeds it afresh, long before its period ends. */
@inline function shuffled(bits: v128): v128 {
  const once = v128.xor(bits, i32x4.shl(bits, 13));
  const twice = v128.xor(once, i32x4.shr_u(once, 17));
  return v128.xor(twice, i32x4.shl(twice, 5));
}

@inline function withoutPair(counts: v128, oldA: u32, oldB: u32, block: u32): v128 {
  return i32x4.sub(counts, i32x4.add(wholeUnit(oldA, block), wholeUnit(oldB, block)));
}

@inline function inDocument(counts: usize, old: u32, block: u32): v128 {
  return i32x4.sub(v128.load(counts + (block << 4)), wholeUnit(old, block));
}

@inline function inWord(row: usize, old: u32, block: u32): v128 {
  return f32x4.sub(v128.load(row + (block << 4)), unit(old, block));
}

@inline function weigh(document: v128, word: v128, inverses: v128): v128 {
  const mixture = f32x4.add(f32x4.convert_i32x4_s(document), v128.load(alphas));
  return runningSums(f32x4.mul(f32x4.mul(mixture, f32x4.add(word, betas())), inverses));
}

/** Writes back one block with the token in the first topic that the point has not passed, and gives that as a mask. */
@inline function settle(counts: usize, document: v128, row: usize, word: v128, passedBefore: v128, passed: v128): v128 {
  const drawn = v128.xor(v128.shuffle<f32>(passedBefore, passed, 3, 4, 5, 6), passed);
  v128.store(counts, i32x4.sub(document, drawn));
  v128.store(row, f32x4.sub(word, f32x4.convert_i32x4_s(drawn)));
  return drawn;
}

@inline function topicAfter(passed0: v128, passed1: v128, passed2: v128, passed3: v128, wide: bool): u32 {
  const lower = i16x8.narrow_i32x4_s(passed0, passed1);
  if (!wide) return popcnt(i8x16.bitmask(lower)) >> 1;
  return popcnt(i8x16.bitmask(i8x16.narrow_i16x8_s(lower, i16x8.narrow_i32x4_s(passed2, passed3))));
}

/** `Row` is a type with a bit for each column, so that each width is compiled on its own. */
function samplePairs<Row>(a: LdaCursor, b: LdaCursor): bool {
  const wide = sizeof<Row>() > 1;
  const rowShift: u32 = wide ? 6 : 5;
  const rows = wordCounts;
  const gap = b.token - a.token;
  const end = a.token + min(a.end - a.token, b.end - b.token);
  let token = a.token;
  let countsA = a.counts;
  let countsB = b.counts;
  let bits = i32x4(randomBits() | 1, randomBits() | 1, randomBits() | 1, 1);
  let totals0 = v128.load(totals);
  let totals1 = v128.load(totals + 16);
  let totals2 = v128.load(totals + 32);
  let totals3 = v128.load(totals + 48);
  for (; token < end; token += 4) {
    const stateA = load<u32>(token);
    const stateB = load<u32>(token + gap);
    const rowA = rows + ((stateA >>> WORD_SHIFT) << rowShift);
    const rowB = rows + ((stateB >>> WORD_SHIFT) << rowShift);
    bits = shuffled(bits);
    if (rowA === rowB || u32(i32x4.extract_lane(bits, 0)) <= alwaysPasses) break;
    const shares = f32x4.mul(f32x4.convert_i32x4_s(i32x4.shr_u(bits, 8)), v128.load(SCALES));
    const oldA = stateA & TOPIC_MASK;
    const oldB = stateB & TOPIC_MASK;
    totals0 = withoutPair(totals0, oldA, oldB, 0);
    totals1 = withoutPair(totals1, oldA, oldB, 1);
    if (wide) totals2 = withoutPair(totals2, oldA, oldB, 2);
    if (wide) totals3 = withoutPair(totals3, oldA, oldB, 3);
    const inverses0 = inverseMasses(0, totals0);
    const inverses1 = inverseMasses(16, totals1);
    const inverses2 = inverseMasses(32, totals2);
    const inverses3 = inverseMasses(48, totals3);

    const documentA0 = inDocument(countsA, oldA, 0);
    const documentA1 = inDocument(countsA, oldA, 1);
    const documentA2 = wide ? inDocument(countsA, oldA, 2) : bits;
    const documentA3 = wide ? inDocument(countsA, oldA, 3) : bits;
    const wordA0 = inWord(rowA, oldA, 0);
    const wordA1 = inWord(rowA, oldA, 1);
    const wordA2 = wide ? inWord(rowA, oldA, 2) : bits;
    const wordA3 = wide ? inWord(rowA, oldA, 3) : bits;
    const sumsA0 = weigh(documentA0, wordA0, inverses0);
    const sumsA1 = f32x4.add(weigh(documentA1, wordA1, inverses1), lastLane(sumsA0));
    const sumsA2 = wide ? f32x4.add(weigh(documentA2, wordA2, inverses2), lastLane(sumsA1)) : sumsA1;
    const sumsA3 = wide ? f32x4.add(weigh(documentA3, wordA3, inverses3), lastLane(sumsA2)) : sumsA1;
    const pointA = f32x4.mul(lastLane(sumsA3), v128.shuffle<f32>(shares, shares, 1, 1, 1, 1));
    const passedA0 = f32x4.le(sumsA0, pointA);
    const passedA1 = f32x4.le(sumsA1, pointA);
    const passedA2 = f32x4.le(sumsA2, pointA);
    const passedA3 = f32x4.le(sumsA3, pointA);

    const documentB0 = inDocument(countsB, oldB, 0);
    const documentB1 = inDocument(countsB, oldB, 1);
    const documentB2 = wide ? inDocument(countsB, oldB, 2) : bits;
    const documentB3 = wide ? inDocument(countsB, oldB, 3) : bits;
    const wordB0 = inWord(rowB, oldB, 0);
    const wordB1 = inWord(rowB, oldB, 1);
    const wordB2 = wide ? inWord(rowB, oldB, 2) : bits;
    const wordB3 = wide ? inWord(rowB, oldB, 3) : bits;
    const sumsB0 = weigh(documentB0, wordB0, inverses0);
    const sumsB1 = f32x4.add(weigh(documentB1, wordB1, inverses1), lastLane(sumsB0));
    const sumsB2 = wide ? f32x4.add(weigh(documentB2, wordB2, inverses2), lastLane(sumsB1)) : sumsB1;
    const sumsB3 = wide ? f32x4.add(weigh(documentB3, wordB3, inverses3), lastLane(sumsB2)) : sumsB1;
    const pointB = f32x4.mul(lastLane(sumsB3), v128.shuffle<f32>(shares, shares, 2, 2, 2, 2));
    const passedB0 = f32x4.le(sumsB0, pointB);
    const passedB1 = f32x4.le(sumsB1, pointB);
    const passedB2 = f32x4.le(sumsB2, pointB);
    const passedB3 = f32x4.le(sumsB3, pointB);

    totals0 = i32x4.sub(totals0, settle(countsA, documentA0, rowA, wordA0, i32x4.splat(-1), passedA0));
    totals1 = i32x4.sub(totals1, settle(countsA + 16, documentA1, rowA + 16, wordA1, passedA0, passedA1));
    if (wide) totals2 = i32x4.sub(totals2, settle(countsA + 32, documentA2, rowA + 32, wordA2, passedA1, passedA2));
    if (wide) totals3 = i32x4.sub(totals3, settle(countsA + 48, documentA3, rowA + 48, wordA3, passedA2, passedA3));
    store<u32>(token, stateA - oldA + topicAfter(passedA0, passedA1, passedA2, passedA3, wide));
    countsA += (stateA & (1 << MARK_SHIFT)) >>> (MARK_SHIFT - rowShift);
    totals0 = i32x4.sub(totals0, settle(countsB, documentB0, rowB, wordB0, i32x4.splat(-1), passedB0));
    totals1 = i32x4.sub(totals1, settle(countsB + 16, documentB1, rowB + 16, wordB1, passedB0, passedB1));
    if (wide) totals2 = i32x4.sub(totals2, settle(countsB + 32, documentB2, rowB + 32, wordB2, passedB1, passedB2));
    if (wide) totals3 = i32x4.sub(totals3, settle(countsB + 48, documentB3, rowB + 48, wordB3, passedB2, passedB3));
    store<u32>(token + gap, stateB - oldB + topicAfter(passedB0, passedB1, passedB2, passedB3, wide));
    countsB += (stateB & (1 << MARK_SHIFT)) >>> (MARK_SHIFT - rowShift);
  }
  v128.store(totals, totals0);
  v128.store(totals + 16, totals1);
  v128.store(totals + 32, totals2);
  v128.store(totals + 48, totals3);
  stoppingBits = i32x4.extract_lane(bits, 0);
  a.token = token;
  b.token = token + gap;
  a.counts = countsA;
  b.counts = countsB;
  return token === end;
}

/** Gives true when a cursor has run out, and false at a pair that needs the Metropolis test. */
export function sampleInRegisters(a: LdaCursor, b: LdaCursor): bool {
  return rowBytes === 2 * BLOCK ? samplePairs<u8>(a, b) : samplePairs<u16>(a, b);
}
