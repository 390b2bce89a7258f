/** Standard errors on either side of a 95% interval. */
export const Z_95 = 1.96;

export function clamp(value: number, min: number, max: number): number {
  return Math.min(max, Math.max(min, value));
}

export function round(value: number, digits: number): number {
  const factor = 10 ** digits;
  // Adding zero turns -0 into 0.
  return Math.round(value * factor) / factor + 0;
}

/** Weighted running sums, from which a mean and its error follow. */
export class Moments {
  count = 0;
  weight = 0;
  private sum = 0;
  private squares = 0;

  add(value: number, weight = 1): void {
    this.count++;
    this.weight += weight;
    this.sum += weight * value;
    this.squares += weight * value * value;
  }

  /** These values without `part` of them. */
  without(part: Moments): Moments {
    const rest = new Moments();
    rest.count = this.count - part.count;
    rest.weight = this.weight - part.weight;
    rest.sum = this.sum - part.sum;
    rest.squares = this.squares - part.squares;
    return rest;
  }

  /** The mean, as if `priorWeight` more values had been `prior`. With no values it is `prior`. */
  mean(prior = 0, priorWeight = 0): number {
    const weight = this.weight + priorWeight;
    return weight > 1e-9 ? (this.sum + prior * priorWeight) / weight : prior;
  }

  /** The sample variance, as if `priorWeight` more values had varied by `prior`. With one value it is `prior`. */
  variance(prior = 0, priorWeight = 0): number {
    const scatter = Math.max(0, this.squares - this.sum * this.mean());
    const freedom = Math.max(0, this.weight - 1) + priorWeight;
    return freedom > 0 ? (scatter + prior * priorWeight) / freedom : prior;
  }
}

/** The log-likelihood ratio of a count against its expected value, under a Poisson law. */
export function countSurprise(observed: number, expected: number): number {
  return observed > 0 ? observed * Math.log(observed / expected) - observed + expected : expected;
}

/** The log-likelihood ratio of `hits` in `trials` against a known share. */
export function shareSurprise(hits: number, trials: number, share: number): number {
  return countSurprise(hits, trials * share) + countSurprise(trials - hits, trials * (1 - share));
}

export function sigmoid(value: number): number {
  return 1 / (1 + Math.exp(-value));
}

export function mean(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

/** The earliest wins a tie. */
export function indexOfLargest(values: readonly number[]): number {
  return values.indexOf(Math.max(...values));
}

/** Pearson's correlation, or 0 where either side does not vary. */
export function correlation(first: readonly number[], second: readonly number[]): number {
  const [xs, ys] = [first, second].map((values) => {
    const middle = mean(values);
    return values.map((value) => value - middle);
  });
  const dot = (a: number[], b: number[]): number => a.reduce((sum, value, at) => sum + value * b[at], 0);
  const spread = Math.sqrt(dot(xs, xs) * dot(ys, ys));
  return spread > 1e-12 ? dot(xs, ys) / spread : 0;
}
