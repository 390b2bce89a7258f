// Finds splits from histograms. A column's bins run from its largest values down, and hold only rows that are not zero,
// so the running sum over them is the far side of each possible split, and the leaf's total gives the near side.
import { intAt, realAt, setInt, setReal } from "./tables";

/** A plain row is one vector: gradient, hessian, 1. */
const PLAIN: usize = 16;
/** An ordered row is four, with a lane for each supporting model: body gradient, body count, tail gradient, tail count. */
const ORDERED: usize = 64;

let columnBins: usize = 0;
let binRows: usize = 0;
let rows: usize = 0;
let statistics: usize = 0;
let leafOf: usize = 0;
let totals: usize = 0;
let running: usize = 0;
let stamps: usize = 0;
let touched: usize = 0;
let scores: usize = 0;
let bestBins: usize = 0;
let winners: usize = 0;
let children: usize = 0;
let stamp = 0;

export function openTrees(
  columnBinsAt: usize,
  binRowsAt: usize,
  rowsAt: usize,
  statisticsAt: usize,
  leafOfAt: usize,
  totalsAt: usize,
  runningAt: usize,
  stampsAt: usize,
  touchedAt: usize,
  scoresAt: usize,
  bestBinsAt: usize,
  winnersAt: usize,
  childrenAt: usize,
): void {
  columnBins = columnBinsAt;
  binRows = binRowsAt;
  rows = rowsAt;
  statistics = statisticsAt;
  leafOf = leafOfAt;
  totals = totalsAt;
  running = runningAt;
  stamps = stampsAt;
  touched = touchedAt;
  scores = scoresAt;
  bestBins = bestBinsAt;
  winners = winnersAt;
  children = childrenAt;
}

function addVector(to: usize, from: usize, keep: v128): void {
  v128.store(to, f32x4.add(v128.and(v128.load(to), keep), v128.load(from)));
}

/** Adds a row to a leaf's sums, which are first cleared unless `keep` is all ones. */
function addRow(sums: usize, leaf: i32, row: i32, width: usize, keep: v128): void {
  const to = sums + (leaf as usize) * width;
  const from = statistics + (row as usize) * width;
  inline.always(addVector(to, from, keep));
  if (width === PLAIN) return;
  inline.always(addVector(to + 16, from + 16, keep));
  inline.always(addVector(to + 32, from + 32, keep));
  inline.always(addVector(to + 48, from + 48, keep));
}

/** Adds a bin to the running sums, lists the leaves that it reached in `touched`, and gives their number. */
function addBin(bin: i32, columnStamp: i32, width: usize): i32 {
  const now = ++stamp;
  let count = 0;
  for (let entry = intAt(binRows, bin), end = intAt(binRows, bin + 1); entry < end; entry++) {
    const row = intAt(rows, entry);
    const leaf = intAt(leafOf, row);
    const seen = intAt(stamps, leaf);
    setInt(stamps, leaf, now);
    setInt(touched, count, leaf);
    count += i32(seen !== now);
    inline.always(addRow(running, leaf, row, width, i32x4.splat(-i32(seen > columnStamp))));
  }
  return count;
}

/** Sums every row into the total of its leaf, and restarts the stamps so that they cannot overflow. */
export function startTree(rowCount: i32, mostLeaves: i32, width: usize): void {
  memory.fill(stamps, 0, (mostLeaves as usize) << 2);
  stamp = 0;
  memory.fill(totals, 0, (mostLeaves as usize) * width);
  for (let row = 0; row < rowCount; row++) addRow(totals, intAt(leafOf, row), row, width, i32x4.splat(-1));
}

/** For the leaves that have a child and split on `column`, moves the far rows to the child and adds up its total. */
export function moveRows(column: i32, width: usize): void {
  const endBin = intAt(columnBins, column + 1);
  for (let bin = intAt(columnBins, column); bin < endBin; bin++) {
    for (let entry = intAt(binRows, bin), end = intAt(binRows, bin + 1); entry < end; entry++) {
      const row = intAt(rows, entry);
      const leaf = intAt(leafOf, row);
      const child = intAt(children, leaf);
      if (child === 0 || intAt(bestBins, leaf) < bin || intAt(bestBins, leaf) >= endBin) continue;
      setInt(leafOf, row, child);
      addRow(totals, child, row, width, i32x4.splat(-1));
    }
  }
}

/**
 * Finds each leaf's best bin among `count` columns by second-order gain, which for unit hessians is the fall in
 * variance or Gini impurity. Lists the leaves that gain in `winners`, and gives their number. Leaf 0 never splits.
 */
export function findLeafSplits(columns: usize, count: i32, ridge: f64, fewestRows: f32): i32 {
  let found = 0;
  for (let place = 0; place < count; place++) {
    const column = intAt(columns, place);
    const columnStamp = stamp;
    for (let bin = intAt(columnBins, column), end = intAt(columnBins, column + 1); bin < end; bin++) {
      const reached = inline.always(addBin(bin, columnStamp, PLAIN));
      for (let index = 0; index < reached; index++) {
        const leaf = intAt(touched, index);
        const far = running + (leaf as usize) * PLAIN;
        const all = totals + (leaf as usize) * PLAIN;
        const farRows = load<f32>(far, 8);
        if (leaf === 0 || farRows < fewestRows || load<f32>(all, 8) - farRows < fewestRows) continue;
        const gradient = load<f32>(all) as f64;
        const hessian = load<f32>(all, 4) as f64;
        const farGradient = load<f32>(far) as f64;
        const farHessian = load<f32>(far, 4) as f64;
        const nearGradient = gradient - farGradient;
        const gain =
          (farGradient * farGradient) / (farHessian + ridge) +
          (nearGradient * nearGradient) / (max(hessian - farHessian, 0) + ridge) -
          (gradient * gradient) / (hessian + ridge);
        const best = realAt(scores, leaf);
        if (gain <= best + 1e-7) continue;
        if (best === 0) setInt(winners, found++, leaf);
        setReal(scores, leaf, gain);
        setInt(bestBins, leaf, bin);
      }
    }
  }
  for (let index = 0; index < found; index++) setReal(scores, intAt(winners, index), 0);
  return found;
}

/** For steps fitted on the body: their products with the tail's gradients in lanes 0 and 1, their squares in 2 and 3. */
function agreement(bodyGradient: v128, bodyRows: v128, tailGradient: v128, tailRows: v128, ridge: v128): v128 {
  const step = f32x4.div(bodyGradient, f32x4.add(bodyRows, ridge));
  const products = f32x4.mul(step, tailGradient);
  const squares = f32x4.mul(f32x4.mul(step, step), tailRows);
  return f32x4.add(f32x4.shuffle(products, squares, 0, 1, 4, 5), f32x4.shuffle(products, squares, 2, 3, 6, 7));
}

function agreementAt(sums: usize, ridge: v128): v128 {
  return inline.always(
    agreement(v128.load(sums), v128.load(sums, 16), v128.load(sums, 32), v128.load(sums, 48), ridge),
  );
}

function rest(all: usize, far: usize, offset: usize): v128 {
  return f32x4.sub(v128.load(all + offset), v128.load(far + offset));
}

/**
 * Finds the one bin that best splits all `leaves` at once, or -1. Its score is CatBoost's: the cosine between the
 * gradients of later rows and the steps that earlier rows alone would give them.
 */
export function findSharedSplit(columns: usize, count: i32, leaves: i32, ridge: f32): i32 {
  // `scores` holds each leaf's agreement unsplit, then the same under the split being tried.
  const size = (leaves as usize) << 4;
  const tried = scores + size;
  const ridges = f32x4.splat(ridge);
  let unsplit = f32x4.splat(0);
  for (let leaf: usize = 0; leaf < (leaves as usize); leaf++) {
    const own = agreementAt(totals + leaf * ORDERED, ridges);
    v128.store(scores + (leaf << 4), own);
    unsplit = f32x4.add(unsplit, own);
  }
  let best = f32.NEGATIVE_INFINITY;
  let bestBin = -1;
  for (let place = 0; place < count; place++) {
    const column = intAt(columns, place);
    const columnStamp = stamp;
    let sum = unsplit;
    for (let at: usize = 0; at < size; at += 16) v128.store(tried + at, v128.load(scores + at));
    for (let bin = intAt(columnBins, column), end = intAt(columnBins, column + 1); bin < end; bin++) {
      const reached = inline.always(addBin(bin, columnStamp, ORDERED));
      for (let index = 0; index < reached; index++) {
        const leaf = intAt(touched, index) as usize;
        const far = running + leaf * ORDERED;
        const all = totals + leaf * ORDERED;
        const near = inline.always(
          agreement(rest(all, far, 0), rest(all, far, 16), rest(all, far, 32), rest(all, far, 48), ridges),
        );
        const both = f32x4.add(near, inline.always(agreementAt(far, ridges)));
        sum = f32x4.add(sum, f32x4.sub(both, v128.load(tried + (leaf << 4))));
        v128.store(tried + (leaf << 4), both);
      }
      const squares = max(f32x4.extract_lane(sum, 2) + f32x4.extract_lane(sum, 3), 0);
      const cosine = (f32x4.extract_lane(sum, 0) + f32x4.extract_lane(sum, 1)) / sqrt<f32>(squares + 1e-6);
      if (cosine > best) {
        best = cosine;
        bestBin = bin;
      }
    }
  }
  return bestBin;
}
