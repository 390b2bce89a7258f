import { TextStore } from "../insights/text-store.js";

/** Holds JSON values for a later pass: in a file under `folder`, or in memory where there is none. */
export class Spool<Item> {
  readonly #store: TextStore;
  #length = 0;

  constructor(folder: string | undefined) {
    this.#store = new TextStore(folder);
  }

  add(item: Item): void {
    this.#store.add(JSON.stringify(item));
    this.#length++;
  }

  *[Symbol.iterator](): Generator<Item> {
    for (let index = 0; index < this.#length; index++) yield JSON.parse(this.#store.get(index)) as Item;
  }

  /** Frees the memory and the disk space. It may be called twice. */
  close(): void {
    this.#store.close();
  }
}
