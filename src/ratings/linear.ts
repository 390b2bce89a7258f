import { addTo, entryOf } from "../collections.js";

/** Named numbers. A name that is left out is zero. */
export type Features = [name: string, value: number][];
export type Weights = ReadonlyMap<string, number>;

export interface Example {
  features: Features;
  target: number;
}

const SWEEPS = 300;

export function applyWeights(weights: Weights, features: Features): number {
  let sum = 0;
  for (const [name, value] of features) sum += (weights.get(name) ?? 0) * value;
  return sum;
}

/** Least squares, with each weight drawn towards its `prior` by `penalty`, so that a few examples change little. */
export function fitWeights(examples: Example[], prior: Weights, penalty: (name: string) => number): Weights {
  const products = new Map<string, Map<string, number>>();
  const pulls = new Map<string, number>();
  for (const { features, target } of examples) {
    for (const [name, value] of features) {
      addTo(pulls, name, value * target);
      const row = entryOf(products, name, () => new Map());
      for (const [other, otherValue] of features) addTo(row, other, value * otherValue);
    }
  }
  const weights = new Map(prior);
  // Gauss-Seidel on the normal equations, which the penalty keeps positive definite.
  for (let sweep = 0; sweep < SWEEPS; sweep++) {
    for (const [name, row] of products) {
      let pull = (pulls.get(name) ?? 0) + penalty(name) * (prior.get(name) ?? 0);
      for (const [other, product] of row) if (other !== name) pull -= product * (weights.get(other) ?? 0);
      weights.set(name, pull / ((row.get(name) ?? 0) + penalty(name)));
    }
  }
  return weights;
}
