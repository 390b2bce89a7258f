export interface Peeked<Item> {
  head: Item[];
  /** Whether `head` is all there is. */
  complete: boolean;
  /** Everything from the start. It takes the items out of `head` as it goes. */
  all: AsyncIterable<Item>;
}

/** Looks at the start of a stream, until the items' weights add up to `budget`, without using it up. */
export async function peek<Item>(
  items: AsyncIterable<Item>,
  budget: number,
  weigh: (item: Item) => number,
): Promise<Peeked<Item>> {
  const iterator = items[Symbol.asyncIterator]();
  const head: Item[] = [];
  let complete = false;
  for (let weight = 0; weight < budget && !complete; ) {
    const next = await iterator.next();
    if (next.done) complete = true;
    else {
      head.push(next.value);
      weight += weigh(next.value);
    }
  }
  const replay: AsyncIterator<Item> = {
    next: async () => (head.length > 0 ? { value: head.shift() as Item } : iterator.next()),
    return: async () => (await iterator.return?.()) ?? { done: true, value: undefined },
  };
  return { head, complete, all: { [Symbol.asyncIterator]: () => replay } };
}

export function lengthOf(item: { length: number }): number {
  return item.length;
}
