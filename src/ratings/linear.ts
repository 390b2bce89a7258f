/** Named numbers. A name that is left out is zero. */
export type Features = [name: string, value: number][];
export type Weights = ReadonlyMap<string, number>;

export interface Example {
  features: Features;
  target: number;
}

const MOST_SWEEPS = 300;
const SETTLED = 1e-7;

export function applyWeights(weights: Weights, features: Features): number {
  let sum = 0;
  for (const [name, value] of features) sum += (weights.get(name) ?? 0) * value;
  return sum;
}

/** Least squares, with each weight drawn towards its `prior` by `penalty`, so that a few examples change little. */
export function fitWeights(examples: Example[], prior: Weights, penalty: (name: string) => number): Weights {
  const names = [...new Set(examples.flatMap(({ features }) => features.map(([name]) => name)))];
  const places = new Map(names.map((name, place) => [name, place]));
  const weights = Float64Array.from(names, (name) => prior.get(name) ?? 0);
  const pulls = weights.map((weight, place) => weight * penalty(names[place]));
  const products = names.map((name, place) => new Float64Array(names.length).fill(penalty(name), place, place + 1));
  for (const { features, target } of examples) {
    const own = features.map(([name]) => places.get(name) as number);
    for (let i = 0; i < own.length; i++) {
      pulls[own[i]] += features[i][1] * target;
      for (let j = 0; j < own.length; j++) products[own[i]][own[j]] += features[i][1] * features[j][1];
    }
  }
  // Gauss-Seidel on the normal equations, which the penalty keeps positive definite.
  for (let sweep = 0, largestStep = 1; sweep < MOST_SWEEPS && largestStep > SETTLED; sweep++) {
    largestStep = 0;
    for (let place = 0; place < names.length; place++) {
      const row = products[place];
      let residual = pulls[place];
      for (let other = 0; other < row.length; other++) residual -= row[other] * weights[other];
      weights[place] += residual / row[place];
      largestStep = Math.max(largestStep, Math.abs(residual / row[place]));
    }
  }
  return new Map([...prior, ...names.map((name, place): [string, number] => [name, weights[place]])]);
}
