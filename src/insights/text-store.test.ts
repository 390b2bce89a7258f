import { readdirSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { expect, it } from "vitest";
import { scratchFolder } from "../../tests/testing/scratch.js";
import { TextStore } from "./text-store.js";

const folder = scratchFolder();

it("gives back every string, from memory or from its file, and leaves no file behind", () => {
  const holds = (texts: string[]) => {
    const store = new TextStore(folder, 20);
    for (const text of texts) store.add(text);
    expect(texts.map((_, index) => store.get(index))).toEqual(texts);
    store.close();
    expect(readdirSync(folder)).toEqual([]);
  };
  fc.assert(fc.property(fc.array(fc.string({ unit: "grapheme" })), holds), { seed: 1, numRuns: 30 });
});

it("says so when its folder cannot be written", () => {
  expect(() => new TextStore(join(folder, "missing"), 1).add("text")).toThrow(/Cannot write a working file/);
});
