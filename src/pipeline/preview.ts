import type { Review } from "../input/review.js";
import { pause, unlessAborted } from "./interruptible.js";
import { Spool } from "./spool.js";

/** Lets the start of a stream be looked at before the whole of it is read. What was seen waits in a spool. */
export class Preview {
  readonly #input: AsyncIterator<Review[]>;
  readonly #seen: Spool<Review[]>;
  readonly #signal?: AbortSignal;
  #ended = false;
  #taken = 0;
  #characters = 0;

  constructor(input: AsyncIterable<Review[]>, folder: string | undefined, signal?: AbortSignal) {
    this.#input = input[Symbol.asyncIterator]();
    this.#seen = new Spool(folder);
    this.#signal = signal;
  }

  /** How many reviews have been taken from the input so far. */
  get taken(): number {
    return this.#taken;
  }

  /** How many characters of text the input has, counting no further than `limit`. */
  async characters(limit: number): Promise<number> {
    while (this.#characters < limit && !this.#ended) await this.#look();
    return Math.min(limit, this.#characters);
  }

  /** The first `count` reviews for which `pick` gives something. */
  async first<Item>(count: number, pick: (review: Review) => Item | undefined): Promise<Item[]> {
    const items: Item[] = [];
    const hasEnough = (reviews: Review[]): boolean =>
      reviews.some((review) => {
        const item = pick(review);
        return item !== undefined && items.push(item) === count;
      });
    if (count === 0) return items;
    for (const reviews of this.#seen) if (hasEnough(reviews)) return items;
    while (!this.#ended) if (hasEnough(await this.#look())) break;
    return items;
  }

  /** Every review, from the first. */
  async *all(): AsyncGenerator<Review[]> {
    yield* this.#seen;
    this.#seen.close();
    for (let reviews = await this.#next(); reviews; reviews = await this.#next()) yield reviews;
  }

  close(): void {
    this.#seen.close();
    // Not awaited: an input that has gone quiet closes only when it next speaks.
    this.#input.return?.().catch(() => {});
  }

  async #look(): Promise<Review[]> {
    const reviews = await this.#next();
    if (reviews) this.#seen.add(reviews);
    return reviews ?? [];
  }

  async #next(): Promise<Review[] | undefined> {
    if (this.#ended) return undefined;
    await pause(this.#signal);
    const { done, value } = await unlessAborted(this.#input.next(), this.#signal);
    this.#ended = Boolean(done);
    if (done) return undefined;
    this.#taken += value.length;
    for (const { text } of value) this.#characters += text.length;
    return value;
  }
}
