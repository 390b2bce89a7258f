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

function valueAt(entry: i32): f64 {
  return load<f32>(values + ((entry as usize) << 2)) as f64;
}

function productAt(entry: i32): f64 {
  return realAt(weights, intAt(indices, entry)) * valueAt(entry);
}

function scoreRow(row: i32): f64 {
  // Two sums, so that each addition does not wait for the last.
  let even = bias;
  let odd: f64 = 0;
  let entry = intAt(starts, row);
  const last = intAt(starts, row + 1) - 1;
  for (; entry < last; entry += 2) {
    even += inline.always(productAt(entry));
    odd += inline.always(productAt(entry + 1));
  }
  return even + odd + (entry === last ? inline.always(productAt(entry)) : 0);
}

function setDual(row: i32, dual: f64): void {
  const step = dual - realAt(duals, row);
  setReal(duals, row, dual);
  bias += step;
  for (let entry = intAt(starts, row), end = intAt(starts, row + 1); entry < end; entry++) {
    const column = intAt(indices, entry);
    setReal(weights, column, realAt(weights, column) + step * inline.always(valueAt(entry)));
  }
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
  for (let row = 0; row < rows; row++) {
    let sum: f64 = 1;
    for (let entry = intAt(starts, row); entry < intAt(starts, row + 1); entry++)
      sum += valueAt(entry) * valueAt(entry);
    setReal(squares, row, sum);
  }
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
