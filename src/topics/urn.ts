/** A Pólya urn. The logs that `observe` gives add up to the Dirichlet-multinomial likelihood of what it saw. */
export class Urn {
  readonly #counts: Float64Array;
  readonly #prior: number;
  #mass: number;

  constructor(outcomes: number, prior: number) {
    this.#counts = new Float64Array(outcomes);
    this.#prior = prior;
    this.#mass = outcomes * prior;
  }

  add(outcome: number, count: number): void {
    this.#counts[outcome] += count;
    this.#mass += count;
  }

  /** The log probability of `outcome` after all earlier ones. */
  observe(outcome: number): number {
    return Math.log((this.#counts[outcome]++ + this.#prior) / this.#mass++);
  }

  empty(): void {
    this.#counts.fill(0);
    this.#mass = this.#counts.length * this.#prior;
  }
}
