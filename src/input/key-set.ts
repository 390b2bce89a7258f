import { hashText } from "../random.js";

/** A set of strings that keeps only 64-bit hashes: a few dozen bytes each, and no cap on their number. */
export class KeySet {
  /** Pairs of hash halves, by open addressing. The second half is odd, so zero marks a free slot. */
  private slots = new Uint32Array(1024);
  private size = 0;

  /** Whether the key was new. */
  add(key: string): boolean {
    if (!this.insert(hashText(key, 1) >>> 0, (hashText(key, 2) | 1) >>> 0)) return false;
    if (++this.size * 3 > this.slots.length) this.grow();
    return true;
  }

  private insert(first: number, second: number): boolean {
    const { slots } = this;
    const mask = slots.length - 1;
    let at = (first << 1) & mask;
    for (; slots[at + 1] !== 0; at = (at + 2) & mask) {
      if (slots[at] === first && slots[at + 1] === second) return false;
    }
    slots[at] = first;
    slots[at + 1] = second;
    return true;
  }

  private grow(): void {
    const old = this.slots;
    this.slots = new Uint32Array(old.length * 2);
    for (let at = 0; at < old.length; at += 2) if (old[at + 1] !== 0) this.insert(old[at], old[at + 1]);
  }
}
