/** Shares out the differences in stars among the remarks that reviews make. */
import { entryOf } from "../collections.js";
import { USUAL_STARS } from "../ratings/features.js";

export interface CostRow<Subject> {
  stars: number;
  trust: number;
  /** Each subject that the review remarks on, with its `remarkWeight`: negative for a complaint. */
  remarks: [Subject, number][];
}

export interface Costs<Subject> {
  /** Stars for each unit of weight, for the subjects in the rows. Never negative. */
  own: Map<Subject, number>;
  /** The same for a typical complaint and a typical piece of praise. */
  negative: number;
  positive: number;
}

const USUAL_COST = { negative: 0.6, positive: 0.2 };
/** About how many lone remarks it takes to move a cost half-way from the typical one. */
const PRIOR_WEIGHT = 4;
const SWEEPS = 12;

/** The weight of one of a review's `count` complaints or praises. Ten complaints do not cost ten times as much as one. */
export function remarkWeight(count: number): number {
  return 1 / Math.sqrt(count);
}

/** Non-negative ridge regression by coordinate descent. `columns` list (row, value) pairs. */
function fit<Key>(
  rows: CostRow<unknown>[],
  columns: Map<Key, [number, number][]>,
  prior: (key: Key) => number,
): Map<Key, number> {
  const costs = new Map([...columns.keys()].map((key) => [key, prior(key)]));
  const residuals = rows.map((row) => row.stars - USUAL_STARS);
  for (const [key, column] of columns) for (const [row, value] of column) residuals[row] -= value * prior(key);
  const trust = rows.reduce((sum, row) => sum + row.trust, 0);
  for (let sweep = 0; sweep < SWEEPS && rows.length > 1; sweep++) {
    let base = residuals.reduce((sum, residual, row) => sum + residual * rows[row].trust, 0) / trust;
    for (const [key, column] of columns) {
      const cost = costs.get(key) ?? 0;
      let slope = PRIOR_WEIGHT * (prior(key) - cost);
      let curve = PRIOR_WEIGHT;
      let total = 0;
      for (const [row, value] of column) {
        const weighted = rows[row].trust * value;
        slope += weighted * (residuals[row] - base);
        curve += weighted * value;
        total += weighted;
      }
      // The base moves with each cost, which saves many sweeps for subjects that most reviews share.
      const step = Math.max(-cost, slope / (curve - total ** 2 / trust));
      for (const [row, value] of column) residuals[row] -= value * step;
      base -= (step * total) / trust;
      costs.set(key, cost + step);
    }
  }
  return costs;
}

/** What each subject costs or wins by itself, with the other remarks of the same reviews allowed for. */
export function fitCosts<Subject>(rows: CostRow<Subject>[]): Costs<Subject> {
  const subjects = new Map<Subject, [number, number][]>();
  const sides = new Map<"negative" | "positive", [number, number][]>([
    ["negative", []],
    ["positive", []],
  ]);
  rows.forEach(({ remarks }, row) => {
    const sums = { negative: 0, positive: 0 };
    for (const [subject, weight] of remarks) {
      entryOf(subjects, subject, () => []).push([row, weight]);
      sums[weight < 0 ? "negative" : "positive"] += weight;
    }
    for (const [side, column] of sides) column.push([row, sums[side]]);
  });
  const typical = fit(rows, sides, (side) => USUAL_COST[side]);
  const negative = typical.get("negative") ?? 0;
  const positive = typical.get("positive") ?? 0;
  const own = fit(rows, subjects, (subject) => ((subjects.get(subject)?.[0][1] ?? 0) < 0 ? negative : positive));
  return { own, negative, positive };
}
