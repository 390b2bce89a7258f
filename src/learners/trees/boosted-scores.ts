import { sigmoid } from "../../statistics.js";

export type BoostingSettings = Record<"trees" | "depth" | "rate" | "ridge" | "columnShare", number>;

/** Below this many columns to a level, sampling them saves nothing and costs accuracy. */
const FEWEST_SAMPLED_COLUMNS = 100;

export function columnParts({ columnShare }: BoostingSettings): (columns: number) => number {
  return (columns) => Math.min(1 / columnShare, columns / FEWEST_SAMPLED_COLUMNS);
}

/** The log-odds that the trees so far give to `rows`, with leaf values fitted on the first `body` of them alone. */
export class BoostedScores {
  /** Where every row starts: the smoothed log-odds of the body. */
  readonly bias: number;
  /** Of the log-likelihood, by place in `rows`. */
  readonly gradients: Float64Array;
  readonly hessians: Float64Array;
  readonly #scores: Float64Array;
  readonly #isPositive: Uint8Array;

  constructor(
    signs: Float64Array,
    readonly rows: Int32Array,
    readonly body: number,
  ) {
    this.#isPositive = Uint8Array.from(rows, (row) => (signs[row] > 0 ? 1 : 0));
    const positives = this.#isPositive.subarray(0, body).reduce((sum, one) => sum + one, 0);
    this.bias = Math.log((positives + 1) / (body - positives + 1));
    this.#scores = new Float64Array(rows.length);
    this.gradients = new Float64Array(rows.length);
    this.hessians = new Float64Array(rows.length);
    for (let place = 0; place < rows.length; place++) this.#raise(place, this.bias);
  }

  /** Takes one shrunken Newton step in each leaf of a new tree, and gives the steps. */
  addTree(leafOf: Int32Array, leaves: number, { rate, ridge }: BoostingSettings): Float64Array {
    const { rows, gradients, hessians } = this;
    const steps = new Float64Array(leaves);
    const curvatures = new Float64Array(leaves).fill(ridge);
    for (let place = 0; place < this.body; place++) {
      const leaf = leafOf[rows[place]];
      steps[leaf] += gradients[place];
      curvatures[leaf] += hessians[place];
    }
    for (let leaf = 0; leaf < leaves; leaf++) steps[leaf] *= rate / curvatures[leaf];
    for (let place = 0; place < rows.length; place++) this.#raise(place, steps[leafOf[rows[place]]]);
    return steps;
  }

  #raise(place: number, step: number): void {
    this.#scores[place] += step;
    const probability = sigmoid(this.#scores[place]);
    this.gradients[place] = this.#isPositive[place] - probability;
    this.hessians[place] = probability * (1 - probability);
  }
}
