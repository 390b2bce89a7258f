// Random numbers, and sums across SIMD lanes.
const UPPER_LANES = memory.data<i32>([0, 0, -1, -1], 16);

export const PER_24_BITS: f32 = 1.0 / 16777216;

let state: u64 = 0;

export function setSeed(seed: u32): void {
  state = u64(seed) * 0x9e3779b97f4a7c15;
}

/** The top half of Knuth's 64-bit linear congruential generator. */
// @inline
export function randomBits(): u32 {
  const next = state * 6364136223846793005 + 1442695040888963407;
  state = next;
  return u32(next >>> 32);
}

/** A number in [0, 1). */
// @inline
export function uniform(): f32 {
  const top = i32(randomBits() >>> 8);
  return f32(top) * PER_24_BITS;
}

/** Running sums across the lanes. They never fall, even by rounding, and a zero leaves them as they were. */
// @inline
export function runningSums(weights: v128): v128 {
  const pairs = f32x4.add(weights, i64x2.shl(weights, 32));
  return f32x4.add(pairs, v128.and(v128.shuffle<f32>(pairs, pairs, 1, 1, 1, 1), v128.load(UPPER_LANES)));
}

// @inline
export function lastLane(lanes: v128): v128 {
  return v128.shuffle<f32>(lanes, lanes, 3, 3, 3, 3);
}

/** A uniform point below the last of the running `sums`, in every lane. */
// @inline
export function pointBelow(sums: v128): v128 {
  return f32x4.mul(lastLane(sums), f32x4.splat(uniform()));
}

// @inline
export function lanesPassed(sums: v128, point: v128): u32 {
  return popcnt(i32x4.bitmask(f32x4.le(sums, point)));
}
