/** A run of tokens: the first, and one past the last. */
export interface TokenRange {
  from: number;
  to: number;
}

/** Some numbers for each token of a sentence: `width` columns, from `offset`, of rows that are `stride` long. */
export class TokenTable {
  readonly tokens: number;

  constructor(
    readonly values: Float32Array,
    readonly width: number,
    readonly offset = 0,
    readonly stride = width,
  ) {
    this.tokens = values.length / stride;
  }

  at(token: number, column: number): number {
    return this.values[token * this.stride + this.offset + column];
  }

  /** A view of one token's numbers. */
  row(token: number): Float32Array {
    const start = token * this.stride + this.offset;
    return this.values.subarray(start, start + this.width);
  }

  /** A view of some of its columns. */
  columns(first: number, width: number): TokenTable {
    return new TokenTable(this.values, width, this.offset + first, this.stride);
  }

  mean({ from, to }: TokenRange): number[] {
    const means = new Array<number>(this.width).fill(0);
    for (let token = from; token < to; token++) {
      for (let column = 0; column < this.width; column++) means[column] += this.at(token, column) / (to - from);
    }
    return means;
  }

  /** The softmax of one column over the tokens: where in the sentence its evidence lies. */
  attention(column: number): number[] {
    const logits: number[] = [];
    for (let token = 0; token < this.tokens; token++) logits.push(this.at(token, column));
    return softmax(logits);
  }

  weightedSum(weights: number[], column: number): number {
    let sum = 0;
    for (let token = 0; token < this.tokens; token++) sum += weights[token] * this.at(token, column);
    return sum;
  }
}

export function softmax(logits: number[]): number[] {
  const highest = Math.max(...logits);
  const weights = logits.map((logit) => Math.exp(logit - highest));
  const total = weights.reduce((sum, weight) => sum + weight);
  return weights.map((weight) => weight / total);
}
