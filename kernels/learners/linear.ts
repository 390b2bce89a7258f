// Dual coordinate descent. The weights are always the sum over rows of dual × row, and the bias the sum of the duals.
import { intAt, realAt, setInt, setReal } from "./tables";

let starts: usize = 0;
let indices: usize = 0;
let values: usize = 0;
let targets: usize = 0;
let duals: usize = 0;
let squares: usize = 0;
let order: usize = 0;
let weights: usize = 0;
let bias: f64 = 0;
let totalViolation: f64 = 0;
let worstViolation: f64 = 0;

function offsetOf(index: i32): usize {
  return (index as usize) << 2;
}

/** The weights of four entries. `indices` holds byte offsets into the weights by now. */
function gather(table: usize, entries: usize): v128 {
  let four = v128.load32_zero(table + load<u32>(entries));
  four = v128.load32_lane(table + load<u32>(entries, 4), four, 1);
  four = v128.load32_lane(table + load<u32>(entries, 8), four, 2);
  return v128.load32_lane(table + load<u32>(entries, 12), four, 3);
}

function scoreRow(row: i32): f64 {
  const table = weights;
  const toValue = values - indices;
  const end = indices + offsetOf(intAt(starts, row + 1));
  let entry = indices + offsetOf(intAt(starts, row));
  let sums = f32x4.splat(0);
  for (; entry + 16 <= end; entry += 16) {
    sums = f32x4.add(sums, f32x4.mul(inline.always(gather(table, entry)), v128.load(entry + toValue)));
  }
  sums = f32x4.add(sums, f32x4.shuffle(sums, sums, 2, 3, 0, 1));
  let sum = f32x4.extract_lane(sums, 0) + f32x4.extract_lane(sums, 1);
  for (; entry < end; entry += 4) sum += load<f32>(table + load<u32>(entry)) * load<f32>(entry + toValue);
  return bias + (sum as f64);
}

function setDual(row: i32, dual: f64): void {
  const change = dual - realAt(duals, row);
  setReal(duals, row, dual);
  bias += change;
  const step = change as f32;
  const steps = f32x4.splat(step);
  const table = weights;
  const toValue = values - indices;
  const end = indices + offsetOf(intAt(starts, row + 1));
  let entry = indices + offsetOf(intAt(starts, row));
  // A row's columns are distinct, so four of them can change at once.
  for (; entry + 16 <= end; entry += 16) {
    const four = f32x4.add(inline.always(gather(table, entry)), f32x4.mul(steps, v128.load(entry + toValue)));
    v128.store32_lane(table + load<u32>(entry), four, 0);
    v128.store32_lane(table + load<u32>(entry, 4), four, 1);
    v128.store32_lane(table + load<u32>(entry, 8), four, 2);
    v128.store32_lane(table + load<u32>(entry, 12), four, 3);
  }
  for (; entry < end; entry += 4) {
    const weight = table + load<u32>(entry);
    store<f32>(weight, load<f32>(weight) + step * load<f32>(entry + toValue));
  }
}

function prepareRow(row: i32): void {
  let sum: f64 = 1;
  for (let entry = intAt(starts, row), end = intAt(starts, row + 1); entry < end; entry++) {
    const value = load<f32>(values + offsetOf(entry)) as f64;
    sum += value * value;
    setInt(indices, entry, intAt(indices, entry) << 2);
  }
  setReal(squares, row, sum);
}

export function openLinear(
  rows: i32,
  startsAt: usize,
  indicesAt: usize,
  valuesAt: usize,
  targetsAt: usize,
  dualsAt: usize,
  squaresAt: usize,
  orderAt: usize,
  weightsAt: usize,
): void {
  starts = startsAt;
  indices = indicesAt;
  values = valuesAt;
  targets = targetsAt;
  duals = dualsAt;
  squares = squaresAt;
  order = orderAt;
  weights = weightsAt;
  for (let row = 0; row < rows; row++) prepareRow(row);
}

/**
 * One pass over the first `active` rows of `order`, for the SVM (Hsieh et al. 2008) and SVR (Ho and Lin 2012). Both
 * minimise ½‖w‖² − Σ target × dual + ε Σ |dual| + ½ ridge Σ dual² over |dual| ≤ bound; with `signed`, a dual also
 * keeps its target's sign. Rows that sit more than `slack` inside a bound leave `order`. Gives the number that stay.
 */
export function sweepMargins(active: i32, slack: f64, bound: f64, epsilon: f64, ridge: f64, signed: bool): i32 {
  totalViolation = 0;
  worstViolation = 0;
  let kept = 0;
  for (let place = 0; place < active; place++) {
    const row = intAt(order, place);
    const dual = realAt(duals, row);
    const target = realAt(targets, row);
    const lowest = signed && target > 0 ? 0 : -bound;
    const highest = signed && target < 0 ? 0 : bound;
    const slope = scoreRow(row) - target + ridge * dual;
    const upwards = dual < highest ? -slope - (dual >= 0 ? epsilon : -epsilon) : f64.NEGATIVE_INFINITY;
    const downwards = dual > lowest ? slope + (dual > 0 ? epsilon : -epsilon) : f64.NEGATIVE_INFINITY;
    const violation = max(upwards, downwards);
    if (violation < -slack) continue;
    setInt(order, kept++, row);
    if (violation <= 0) continue;
    totalViolation += violation;
    worstViolation = max(worstViolation, violation);
    const curvature = realAt(squares, row) + ridge;
    const free = dual - slope / curvature;
    const shrunk = copysign(max(abs(free) - epsilon / curvature, 0), free);
    setDual(row, min(max(shrunk, lowest), highest));
  }
  return kept;
}

/** The same pass for logistic regression (Yu, Huang and Lin 2011), where |dual| = cost × sigmoid(logit). */
export function sweepLogistic(active: i32, cost: f64): i32 {
  totalViolation = 0;
  for (let place = 0; place < active; place++) {
    const row = intAt(order, place);
    const sign = realAt(targets, row);
    const before = sign * realAt(duals, row);
    const square = realAt(squares, row);
    const margin = sign * scoreRow(row);
    // Solves logit + margin + square × (after − before) = 0. The left side is convex below 0 and concave above, so
    // Newton's steps cannot overshoot once they start between 0 and the root.
    const offset = margin - square * before;
    let logit = max(min(0, -offset), -offset - square * cost);
    let after = before;
    for (let step = 0; step < 50; step++) {
      const share = 1 / (1 + Math.exp(-logit));
      after = cost * share;
      const residual = logit + offset + square * after;
      if (abs(residual) < 1e-8) break;
      logit -= residual / (1 + square * after * (1 - share));
    }
    totalViolation += abs(after - before) * square;
    setDual(row, sign * after);
  }
  return active;
}

export function linearBias(): f64 {
  return bias;
}

export function sweepViolation(): f64 {
  return totalViolation;
}

export function sweepWorst(): f64 {
  return worstViolation;
}
