import { type Random, seededRandom } from "./random.js";

/** An even sample of a stream of unknown length. The same stream gives the same sample. */
export class Reservoir<Item> {
  readonly items: Item[] = [];
  seen = 0;

  constructor(
    private readonly size: number,
    private readonly random: Random = seededRandom(0),
  ) {}

  /** `make` is called only if the item is kept. */
  offer(make: () => Item): void {
    const place = this.seen < this.size ? this.seen : Math.floor(this.random() * (this.seen + 1));
    this.seen++;
    if (place < this.size) this.items[place] = make();
  }
}
