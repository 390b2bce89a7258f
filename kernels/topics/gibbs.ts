// The Gibbs step of every model.
//
// A draw is one long chain of dependent instructions, during which the processor idles. So two cursors walk the two
// halves of the corpus, and their tokens are drawn side by side, each as if the other were absent. Two such tokens
// affect each other only if they land in the same topic; a Metropolis test for that keeps the chain exact.
import { lanesPassed, pointBelow, randomBits, runningSums } from "./draw";
import {
  BLOCK,
  betas,
  LONGEST_ROW,
  massesAt,
  moveWord,
  ones,
  rowBytes,
  rowOf,
  TOPIC_MASK,
  topicCount,
  totalPriors,
  totals,
} from "./tables";

/**
 * A place in the corpus. Each model extends it with the counts of the document there, and with:
 * - `take(): bool`, which finds the next token that may move and takes it out of those counts;
 * - `mixture(at): v128`, the document's weights for the block of topics at byte `at`;
 * - `put(topic)`, which draws whatever else the token has, counts it again and steps past it.
 *
 * If it has `plainFrom()`, the weights from that byte on are `(plainCounts() + plainPrior()) × plainWeight`, which a
 * tighter loop reads. If it has `drawMark(topic)`, that comes before `put`, so that two cursors' draws overlap.
 */
@unmanaged
export class Cursor {
  token: usize;
  end: usize;
}

// Weights are summed down each lane, block after block, and only the four lane totals are summed across.
const firstSums = memory.data(LONGEST_ROW + 16, 16);
const secondSums = memory.data(LONGEST_ROW + 16, 16);

// @inline
function weigh(row: usize, at: usize, mixture: v128, beta: v128, inverses: v128, sums: v128): v128 {
  return f32x4.add(sums, f32x4.mul(mixture, f32x4.mul(f32x4.add(v128.load(row + at), beta), inverses)));
}

// @inline
function plainMixture(counts: usize, prior: v128, weight: v128): v128 {
  return f32x4.mul(f32x4.add(v128.load(counts), prior), weight);
}

/** The point as seen from the start of each lane. */
// @inline
function withinLanes(point: v128, acrossLanes: v128): v128 {
  return f32x4.sub(point, v128.shuffle<f32>(f32x4.splat(0), acrossLanes, 3, 4, 5, 6));
}

// @inline
function countPassed(blocks: v128, sums: v128, point: v128): v128 {
  return i32x4.sub(blocks, f32x4.le(sums, point));
}

/** Rounding can, very rarely, carry a draw past the last topic. The token then stays where it was. */
// @inline
function topicAt(lane: u32, blocks: v128, table: usize, old: u32): u32 {
  v128.store(table + LONGEST_ROW, blocks);
  const topic = (load<u32>(table + LONGEST_ROW + (lane << 2)) << 2) + lane;
  return select(topic, old, topic < topicCount);
}

/** How much likelier the words of two tokens are in topics `a` and `b` than they would be one at a time. */
function coupling(a: u32, b: u32, rowA: usize, rowB: usize): f64 {
  if (a !== b) return 1;
  const inTopic = load<i32>(a << 2, totals);
  const mass = f64(inTopic) + load<f32>(a << 2, totalPriors);
  const inWord = f64(load<f32>(rowA + (a << 2))) + f32x4.extract_lane(betas(), 0);
  return (mass / (mass + 1)) * (rowA === rowB ? (inWord + 1) / inWord : 1);
}

/** Random bits above this pass the Metropolis test of any two different words. */
export let alwaysPasses: u32 = 0;

export function prepareTest(): void {
  let leastMass = f64.MAX_VALUE;
  for (let topic: u32 = 0; topic < topicCount; topic++)
    leastMass = min<f64>(leastMass, load<f32>(topic << 2, totalPriors));
  alwaysPasses = u32(4294967295.0 / (leastMass + 1));
}

/** Resamples the tokens that two cursors have taken. `testBits` decide the Metropolis test. */
// @inline
export function samplePair<Place>(a: Place, b: Place, testBits: u32): void {
  const oldA = load<u32>(a.token) & TOPIC_MASK;
  const oldB = load<u32>(b.token) & TOPIC_MASK;
  const rowA = rowOf(load<u32>(a.token));
  const rowB = rowOf(load<u32>(b.token));
  const bytes = rowBytes;
  moveWord(rowA, oldA, -1);
  moveWord(rowB, oldB, -1);
  let sumsA = f32x4.splat(0);
  let sumsB = sumsA;
  const one = ones();
  const beta = betas();
  const plainFrom = isDefined(a.plainFrom) ? a.plainFrom() : bytes;
  let at: usize = 0;
  do {
    const inverses = f32x4.div(one, massesAt(at));
    sumsA = weigh(rowA, at, a.mixture(at), beta, inverses, sumsA);
    sumsB = weigh(rowB, at, b.mixture(at), beta, inverses, sumsB);
    v128.store(at, sumsA, firstSums);
    v128.store(at, sumsB, secondSums);
    at += BLOCK;
  } while (at < plainFrom);
  if (isDefined(a.plainFrom)) {
    const prior = a.plainPrior();
    const countsA = a.plainCounts();
    const countsB = b.plainCounts();
    const weightA = a.plainWeight;
    const weightB = b.plainWeight;
    for (; at < bytes; at += BLOCK) {
      const inverses = f32x4.div(one, massesAt(at));
      sumsA = weigh(rowA, at, plainMixture(countsA + at, prior, weightA), beta, inverses, sumsA);
      sumsB = weigh(rowB, at, plainMixture(countsB + at, prior, weightB), beta, inverses, sumsB);
      v128.store(at, sumsA, firstSums);
      v128.store(at, sumsB, secondSums);
    }
  }
  sumsA = runningSums(sumsA);
  sumsB = runningSums(sumsB);
  const pointA = pointBelow(sumsA);
  const pointB = pointBelow(sumsB);
  const withinA = withinLanes(pointA, sumsA);
  const withinB = withinLanes(pointB, sumsB);
  let blocksA = i32x4.splat(0);
  let blocksB = blocksA;
  at = 0;
  do {
    blocksA = countPassed(blocksA, v128.load(at, firstSums), withinA);
    blocksB = countPassed(blocksB, v128.load(at, secondSums), withinB);
    at += BLOCK;
  } while (at < bytes);
  let topicA = topicAt(lanesPassed(sumsA, pointA), blocksA, firstSums, oldA);
  let topicB = topicAt(lanesPassed(sumsB, pointB), blocksB, secondSums, oldB);
  if (testBits <= alwaysPasses || rowA === rowB) {
    const acceptance =
      inline.always(coupling(topicA, topicB, rowA, rowB)) / inline.always(coupling(oldA, oldB, rowA, rowB));
    if (f64(testBits) < 4294967296.0 * (1 - acceptance)) {
      topicA = oldA;
      topicB = oldB;
    }
  }
  if (isDefined(a.drawMark)) {
    a.drawMark(topicA);
    b.drawMark(topicB);
  }
  moveWord(rowA, topicA, 1);
  moveWord(rowB, topicB, 1);
  a.put(topicA);
  b.put(topicB);
}

// @inline
function anyMixture<Place>(place: Place, at: usize): v128 {
  if (isDefined(place.plainFrom)) {
    if (at >= place.plainFrom()) return plainMixture(place.plainCounts() + at, place.plainPrior(), place.plainWeight);
  }
  return place.mixture(at);
}

/** Resamples the token that a cursor has taken, and all its later ones, one at a time. */
export function sampleRest<Place>(place: Place): void {
  do {
    const old = load<u32>(place.token) & TOPIC_MASK;
    const row = rowOf(load<u32>(place.token));
    moveWord(row, old, -1);
    let sums = f32x4.splat(0);
    for (let at: usize = 0; at < rowBytes; at += BLOCK) {
      sums = weigh(row, at, anyMixture<Place>(place, at), betas(), f32x4.div(ones(), massesAt(at)), sums);
      v128.store(at, sums, firstSums);
    }
    sums = runningSums(sums);
    const point = pointBelow(sums);
    const within = withinLanes(point, sums);
    let blocks = i32x4.splat(0);
    for (let at: usize = 0; at < rowBytes; at += BLOCK) blocks = countPassed(blocks, v128.load(at, firstSums), within);
    const topic = topicAt(lanesPassed(sums, point), blocks, firstSums, old);
    if (isDefined(place.drawMark)) place.drawMark(topic);
    moveWord(row, topic, 1);
    place.put(topic);
  } while (place.take());
}

/** Resamples every token that is left to the two cursors, which never share a document. */
// @inline
export function sweep<Place>(a: Place, b: Place): void {
  while (a.take()) {
    if (!b.take()) {
      sampleRest<Place>(a);
      return;
    }
    samplePair<Place>(a, b, randomBits());
  }
  if (b.take()) sampleRest<Place>(b);
}
