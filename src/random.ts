/** Draws numbers in [0, 1). */
export type Random = () => number;

/** Scrambles 32 bits, so that neighbouring inputs give unrelated outputs. */
export function mixBits(value: number): number {
  let bits = Math.imul(value ^ (value >>> 16), 0x21f0aaad);
  bits = Math.imul(bits ^ (bits >>> 15), 0x735a2d97);
  return (bits ^ (bits >>> 15)) >>> 0;
}

/** 32-bit FNV-1a over UTF-16 code units. Saved models depend on these values. */
export function hashText(text: string, seed = 0): number {
  let hash = 0x811c9dc5 ^ seed;
  for (let i = 0; i < text.length; i++) hash = Math.imul(hash ^ text.charCodeAt(i), 0x01000193);
  return hash >>> 0;
}

/** SplitMix32: the same seed gives the same draws on every machine. */
export function seededRandom(seed: number): Random {
  let state = mixBits(seed);
  return () => {
    state = (state + 0x9e3779b9) | 0;
    return mixBits(state) / 2 ** 32;
  };
}

/** Shuffles in place. */
export function shuffle<List extends { length: number; [index: number]: unknown }>(items: List, random: Random): List {
  for (let last = items.length - 1; last > 0; last--) {
    const other = Math.floor(random() * (last + 1));
    const item = items[last];
    items[last] = items[other];
    items[other] = item;
  }
  return items;
}
