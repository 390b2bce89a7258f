import { expect } from "vitest";
import { NO_HEAD } from "../tree.js";

/** One root, which every word reaches. */
export function expectTree({ words }: { words: { head: number }[] }): void {
  expect(words.filter(({ head }) => head === NO_HEAD)).toHaveLength(1);
  const reachesRoot = (index: number, steps: number): boolean =>
    index === NO_HEAD || (steps > 0 && reachesRoot(words[index].head, steps - 1));
  expect(words.every((_, index) => reachesRoot(index, words.length))).toBe(true);
}
