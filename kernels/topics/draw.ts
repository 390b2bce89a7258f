// Drawing a topic. Weights are summed down each SIMD lane, block after block, and only the four lane totals are
// summed across. Outcomes therefore stand in the order 0, 4, 8, …, 1, 5, 9, …
import { BLOCK, LONGEST_ROW, rowBytes, topicCount, wordProbabilities } from "./tables";

const laneSums = memory.data(LONGEST_ROW, 16);
const passed = memory.data(32, 16);
const UPPER_LANES = memory.data<i32>([0, 0, -1, -1], 16);

let state: u64 = 0;

export function setSeed(seed: u32): void {
  state = u64(seed) * 0x9e3779b97f4a7c15;
}

/** A number in [0, 1), from the top 24 bits of Knuth's 64-bit linear congruential generator. */
@inline export function uniform(): f32 {
  state = state * 6364136223846793005 + 1442695040888963407;
  return f32(i32(state >>> 40)) * f32(1.0 / 16777216);
}

/** A uniform point in the total weight, as seen from the start of each lane: negative in the lanes beyond it. */
@inline export function pointInLanes(laneTotals: v128): v128 {
  const previous = i64x2.shl(laneTotals, 32);
  const pairs = f32x4.add(laneTotals, previous);
  const lower = v128.shuffle<f32>(pairs, pairs, 1, 1, 1, 1);
  const total = f32x4.add(lower, v128.shuffle<f32>(pairs, pairs, 3, 3, 3, 3));
  const before = f32x4.add(previous, v128.and(lower, v128.load(UPPER_LANES)));
  return f32x4.sub(f32x4.mul(total, f32x4.splat(uniform())), before);
}

/** Weighs the four topics at byte `at` for a word, given their `mixture`, and gives the new running `sums`. */
@inline export function weigh(row: usize, at: usize, mixture: v128, sums: v128): v128 {
  const next = f32x4.add(sums, f32x4.mul(mixture, wordProbabilities(row, at)));
  v128.store(at, next, laneSums);
  return next;
}

/** Draws once every block is weighed. Rounding can, very rarely, pass the last topic: the `current` one then stays. */
@inline export function drawTopic(laneTotals: v128, current: u32): u32 {
  const point = pointInLanes(laneTotals);
  const lane = ctz(~i32x4.bitmask(f32x4.le(laneTotals, point))) & 3;
  let blocks = i32x4.splat(0);
  let at: usize = 0;
  do {
    blocks = i32x4.sub(blocks, f32x4.le(v128.load(at, laneSums), point));
    at += BLOCK;
  } while (at < rowBytes);
  v128.store(passed, blocks);
  const topic = (load<u32>(lane << 2, passed) << 2) + lane;
  return select(topic, current, topic < topicCount);
}
