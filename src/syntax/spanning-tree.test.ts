import fc from "fast-check";
import { expect, test } from "vitest";
import { bestTree } from "./spanning-tree.js";
import { expectTree } from "./testing/expect-tree.js";
import { NO_HEAD } from "./tree.js";

function* everyHeadList(length: number, heads: number[] = []): Generator<number[]> {
  if (heads.length === length) yield heads;
  else for (let head = NO_HEAD; head < length; head++) yield* everyHeadList(length, [...heads, head]);
}

/** One root, and every word between a head and its dependent descends from that head. */
function isProjectiveTree(heads: number[]): boolean {
  const descends = (word: number, from: number, steps = heads.length): boolean =>
    word === from || (word !== NO_HEAD && steps > 0 && descends(heads[word], from, steps - 1));
  const isBetween = (word: number, a: number, b: number) => word > Math.min(a, b) && word < Math.max(a, b);
  return (
    heads.filter((head) => head === NO_HEAD).length === 1 &&
    heads.every(
      (head, word) => descends(word, NO_HEAD) && heads.every((_, k) => !isBetween(k, word, head) || descends(k, head)),
    )
  );
}

test("no projective tree scores higher", () => {
  for (let length = 1; length <= 5; length++) {
    const trees = [...everyHeadList(length)].filter(isProjectiveTree);
    const size = { minLength: length * length, maxLength: length * length };
    fc.assert(
      fc.property(fc.array(fc.integer({ min: -20, max: 20 }), size), (scores) => {
        const total = (heads: number[]) =>
          heads.reduce((sum, head, word) => sum + scores[word * length + (head === NO_HEAD ? word : head)], 0);
        const found = bestTree(Float32Array.from(scores), length);
        expect(isProjectiveTree(found)).toBe(true);
        expect(total(found)).toBe(Math.max(...trees.map(total)));
      }),
      { seed: 1, numRuns: 60 },
    );
  }
});

test.each([Number.NaN, -Infinity, 0])("scores of %d still give a tree", (score) => {
  expectTree({ words: bestTree(new Float32Array(49).fill(score), 7).map((head) => ({ head })) });
});
