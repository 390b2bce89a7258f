// LDA's pairs of tokens, for rows of 8 or 16 topics, with the loops over blocks written out. A draw is a mask of one
// topic, so that no branch and no address depends on a random outcome.
import { lastLane, PER_24_BITS, randomBits, runningSums } from "./draw";
import { alwaysPasses } from "./gibbs";
import { alphas, LdaCursor } from "./lda";
import {
  BLOCK,
  betas,
  MARK_SHIFT,
  massesAt,
  ones,
  rowBytes,
  TOPIC_MASK,
  totals,
  WORD_SHIFT,
  wordCounts,
} from "./tables";

// Fifteen zeros, a one, fifteen zeros: reading at an offset gives a row with a single one in it.
const LONE_ONE = memory.data(128, 128);
store<f32>(LONE_ONE + 60, 1);

const SCALE = memory.data<f32>([PER_24_BITS], 4);

/** f32, by topic: its mass when a run of pairs began, and the tokens that it has gained since. */
const openingMasses = memory.data(64, 64);
const gains = memory.data(64, 64);
/** Never read. V8 works a value out as late as it can, and runs out of registers unless a store here hurries it. */
const sink = memory.data(16, 16);

/** The random bits for the Metropolis test of the pair at which `sampleInRegisters` stopped. */
export let stoppingBits: u32 = 0;

/** Block `block` of a row that is one at `topic` and zero elsewhere. */
// @inline
function oneAt(topic: u32, block: u32): v128 {
  return v128.load(60 + (block << 4) - (topic << 2), LONE_ONE);
}

/** Marsaglia's xorshift in each lane. Every run seeds it afresh, long before its period ends. */
// @inline
function shuffled(bits: v128): v128 {
  const once = v128.xor(bits, i32x4.shl(bits, 13));
  const twice = v128.xor(once, i32x4.shr_u(once, 17));
  return v128.xor(twice, i32x4.shl(twice, 5));
}

/** Takes a token out of one block of its document and its word, and gives the product of the two with their priors. */
// @inline
function takeOut(counts: usize, row: usize, one: v128): v128 {
  const inDocument = f32x4.sub(v128.load(counts), one);
  const inWord = f32x4.sub(v128.load(row), one);
  v128.store(counts, inDocument);
  v128.store(row, inWord);
  return f32x4.mul(f32x4.add(inDocument, v128.load(alphas)), f32x4.add(inWord, betas()));
}

// @inline
function putBack(counts: usize, row: usize, drawn: v128): v128 {
  const one = v128.and(drawn, ones());
  v128.store(counts, f32x4.add(v128.load(counts), one));
  v128.store(row, f32x4.add(v128.load(row), one));
  return one;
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
  let gains0 = f32x4.splat(0);
  let gains1 = f32x4.splat(0);
  let gains2 = f32x4.splat(0);
  let gains3 = f32x4.splat(0);
  for (; token < end; token += 4) {
    const stateA = load<u32>(token);
    const stateB = load<u32>(token + gap);
    const rowA = rows + ((stateA >>> WORD_SHIFT) << rowShift);
    const rowB = rows + ((stateB >>> WORD_SHIFT) << rowShift);
    bits = shuffled(bits);
    if (rowA === rowB || u32(i32x4.extract_lane(bits, 0)) <= alwaysPasses) break;
    const oldA = stateA & TOPIC_MASK;
    const oldB = stateB & TOPIC_MASK;
    const oneA0 = oneAt(oldA, 0);
    const oneB0 = oneAt(oldB, 0);
    gains0 = f32x4.sub(gains0, f32x4.add(oneA0, oneB0));
    const inverses0 = f32x4.div(ones(), f32x4.add(gains0, v128.load(openingMasses)));
    const weightsA0 = f32x4.mul(takeOut(countsA, rowA, oneA0), inverses0);
    v128.store(sink, weightsA0);
    const weightsB0 = f32x4.mul(takeOut(countsB, rowB, oneB0), inverses0);
    v128.store(sink, weightsB0);
    const oneA1 = oneAt(oldA, 1);
    const oneB1 = oneAt(oldB, 1);
    gains1 = f32x4.sub(gains1, f32x4.add(oneA1, oneB1));
    const inverses1 = f32x4.div(ones(), f32x4.add(gains1, v128.load(openingMasses + 16)));
    const weightsA1 = f32x4.mul(takeOut(countsA + 16, rowA + 16, oneA1), inverses1);
    v128.store(sink, weightsA1);
    const weightsB1 = f32x4.mul(takeOut(countsB + 16, rowB + 16, oneB1), inverses1);
    v128.store(sink, weightsB1);
    const oneA2 = wide ? oneAt(oldA, 2) : bits;
    const oneB2 = wide ? oneAt(oldB, 2) : bits;
    if (wide) gains2 = f32x4.sub(gains2, f32x4.add(oneA2, oneB2));
    const inverses2 = wide ? f32x4.div(ones(), f32x4.add(gains2, v128.load(openingMasses + 32))) : bits;
    const weightsA2 = wide ? f32x4.mul(takeOut(countsA + 32, rowA + 32, oneA2), inverses2) : bits;
    if (wide) v128.store(sink, weightsA2);
    const weightsB2 = wide ? f32x4.mul(takeOut(countsB + 32, rowB + 32, oneB2), inverses2) : bits;
    if (wide) v128.store(sink, weightsB2);
    const oneA3 = wide ? oneAt(oldA, 3) : bits;
    const oneB3 = wide ? oneAt(oldB, 3) : bits;
    if (wide) gains3 = f32x4.sub(gains3, f32x4.add(oneA3, oneB3));
    const inverses3 = wide ? f32x4.div(ones(), f32x4.add(gains3, v128.load(openingMasses + 48))) : bits;
    const weightsA3 = wide ? f32x4.mul(takeOut(countsA + 48, rowA + 48, oneA3), inverses3) : bits;
    if (wide) v128.store(sink, weightsA3);
    const weightsB3 = wide ? f32x4.mul(takeOut(countsB + 48, rowB + 48, oneB3), inverses3) : bits;
    if (wide) v128.store(sink, weightsB3);
    // As in `samplePair`, the point picks a lane, and then a block within it.
    const shares = f32x4.mul(f32x4.convert_i32x4_s(i32x4.shr_u(bits, 8)), v128.load32_splat(SCALE));
    const upperA = wide ? f32x4.add(weightsA2, weightsA3) : bits;
    const lowerA = f32x4.add(weightsA0, weightsA1);
    const sumsA = runningSums(wide ? f32x4.add(lowerA, upperA) : lowerA);
    const pointA = f32x4.mul(lastLane(sumsA), v128.shuffle<f32>(shares, shares, 1, 1, 1, 1));
    const passedA = f32x4.le(sumsA, pointA);
    const laneA = v128.xor(v128.shuffle<f32>(i32x4.splat(-1), passedA, 3, 4, 5, 6), passedA);
    const middleA = wide ? f32x4.sub(sumsA, upperA) : sumsA;
    const fromA1 = v128.and(laneA, f32x4.le(f32x4.sub(middleA, weightsA1), pointA));
    const fromA2 = wide ? v128.and(laneA, f32x4.le(middleA, pointA)) : bits;
    const fromA3 = wide ? v128.and(laneA, f32x4.le(f32x4.sub(sumsA, weightsA3), pointA)) : bits;
    const drawnA0 = v128.xor(laneA, fromA1);
    const drawnA1 = wide ? v128.xor(fromA1, fromA2) : fromA1;
    const drawnA2 = v128.xor(fromA2, fromA3);
    const upperB = wide ? f32x4.add(weightsB2, weightsB3) : bits;
    const lowerB = f32x4.add(weightsB0, weightsB1);
    const sumsB = runningSums(wide ? f32x4.add(lowerB, upperB) : lowerB);
    const pointB = f32x4.mul(lastLane(sumsB), v128.shuffle<f32>(shares, shares, 2, 2, 2, 2));
    const passedB = f32x4.le(sumsB, pointB);
    const laneB = v128.xor(v128.shuffle<f32>(i32x4.splat(-1), passedB, 3, 4, 5, 6), passedB);
    const middleB = wide ? f32x4.sub(sumsB, upperB) : sumsB;
    const fromB1 = v128.and(laneB, f32x4.le(f32x4.sub(middleB, weightsB1), pointB));
    const fromB2 = wide ? v128.and(laneB, f32x4.le(middleB, pointB)) : bits;
    const fromB3 = wide ? v128.and(laneB, f32x4.le(f32x4.sub(sumsB, weightsB3), pointB)) : bits;
    const drawnB0 = v128.xor(laneB, fromB1);
    const drawnB1 = wide ? v128.xor(fromB1, fromB2) : fromB1;
    const drawnB2 = v128.xor(fromB2, fromB3);
    v128.store(sink, drawnA0);
    v128.store(sink, drawnB0);
    gains0 = f32x4.add(gains0, f32x4.add(putBack(countsA, rowA, drawnA0), putBack(countsB, rowB, drawnB0)));
    gains1 = f32x4.add(
      gains1,
      f32x4.add(putBack(countsA + 16, rowA + 16, drawnA1), putBack(countsB + 16, rowB + 16, drawnB1)),
    );
    if (wide)
      gains2 = f32x4.add(
        gains2,
        f32x4.add(putBack(countsA + 32, rowA + 32, drawnA2), putBack(countsB + 32, rowB + 32, drawnB2)),
      );
    if (wide)
      gains3 = f32x4.add(
        gains3,
        f32x4.add(putBack(countsA + 48, rowA + 48, fromA3), putBack(countsB + 48, rowB + 48, fromB3)),
      );
    store<u32>(token, stateA - oldA + topicOf(drawnA0, drawnA1, drawnA2, fromA3, wide));
    countsA += (stateA & (1 << MARK_SHIFT)) >>> (MARK_SHIFT - rowShift);
    store<u32>(token + gap, stateB - oldB + topicOf(drawnB0, drawnB1, drawnB2, fromB3, wide));
    countsB += (stateB & (1 << MARK_SHIFT)) >>> (MARK_SHIFT - rowShift);
  }
  v128.store(gains, gains0);
  v128.store(gains + 16, gains1);
  v128.store(gains + 32, gains2);
  v128.store(gains + 48, gains3);
  stoppingBits = i32x4.extract_lane(bits, 0);
  a.token = token;
  b.token = token + gap;
  a.counts = countsA;
  b.counts = countsB;
  return token === end;
}

// @inline
function topicOf(drawn0: v128, drawn1: v128, drawn2: v128, drawn3: v128, wide: bool): u32 {
  const lower = i16x8.narrow_i32x4_s(drawn0, drawn1);
  if (!wide) return ctz(i8x16.bitmask(lower)) >> 1;
  return ctz(i8x16.bitmask(i8x16.narrow_i16x8_s(lower, i16x8.narrow_i32x4_s(drawn2, drawn3))));
}

/** Gives true when a cursor has run out, and false at a pair that needs the Metropolis test. */
export function sampleInRegisters(a: LdaCursor, b: LdaCursor): bool {
  for (let at: usize = 0; at < rowBytes; at += BLOCK) v128.store(at, massesAt(at), openingMasses);
  const isDone = rowBytes === 2 * BLOCK ? samplePairs<u8>(a, b) : samplePairs<u16>(a, b);
  for (let at: usize = 0; at < rowBytes; at += BLOCK) {
    v128.store(at, i32x4.add(v128.load(at, totals), i32x4.trunc_sat_f32x4_s(v128.load(at, gains))), totals);
  }
  return isDone;
}
