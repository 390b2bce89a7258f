/** The value under `key`, which is made and stored if there is none. */
export function entryOf<Key, Value>(map: Map<Key, Value>, key: Key, make: () => Value): Value {
  let value = map.get(key);
  if (value === undefined) {
    value = make();
    map.set(key, value);
  }
  return value;
}

export function addTo<Key>(counts: Map<Key, number>, key: Key, amount = 1): void {
  counts.set(key, (counts.get(key) ?? 0) + amount);
}

export function countEach<Key>(keys: Iterable<Key>): Map<Key, number> {
  const counts = new Map<Key, number>();
  for (const key of keys) addTo(counts, key);
  return counts;
}

/** The key with the highest count; the earliest wins a tie. */
export function commonest<Key>(counts: Map<Key, number>): Key | null {
  let best: [Key, number] | null = null;
  for (const entry of counts) if (!best || entry[1] > best[1]) best = entry;
  return best ? best[0] : null;
}

/** A copy that does not keep alive the larger string that `text` was cut from. */
export function detached(text: string): string {
  return ` ${text}`.slice(1);
}

/** Numbers names in order of first appearance. */
export class Names {
  readonly list: string[] = [];
  private readonly numbers = new Map<string, number>();

  add(name: string): number {
    const known = this.numbers.get(name);
    if (known !== undefined) return known;
    const own = detached(name);
    this.numbers.set(own, this.list.length);
    return this.list.push(own) - 1;
  }

  find(name: string): number | undefined {
    return this.numbers.get(name);
  }
}

/** The positions that hold each key from 0 to `size - 1`, kept in two flat arrays. Negative keys are left out. */
export class Buckets {
  private readonly starts: Int32Array;
  /** Every bucket in turn. */
  readonly members: Int32Array;

  /** Within a bucket, positions come in the given `order`, or else rising. */
  constructor(
    keys: ArrayLike<number>,
    readonly size: number,
    order?: ArrayLike<number>,
  ) {
    const count = (order ?? keys).length;
    this.starts = new Int32Array(size + 1);
    for (let at = 0; at < count; at++) {
      const key = keys[order ? order[at] : at];
      if (key >= 0) this.starts[key + 1]++;
    }
    for (let key = 0; key < size; key++) this.starts[key + 1] += this.starts[key];
    this.members = new Int32Array(this.starts[size]);
    const next = this.starts.slice();
    for (let at = 0; at < count; at++) {
      const position = order ? order[at] : at;
      if (keys[position] >= 0) this.members[next[keys[position]]++] = position;
    }
  }

  count(key: number): number {
    return this.starts[key + 1] - this.starts[key];
  }

  of(key: number): Int32Array {
    return this.members.subarray(this.starts[key], this.starts[key + 1]);
  }
}
