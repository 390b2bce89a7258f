import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { csv, fileOf, jsonLines } from "../input/testing/files.js";
import { MOST_EXAMPLES, readLabels } from "./read-labels.js";

const label = (aspect, polarity = null, target = null) => ({ aspect, polarity, target, opinion: null });
const SOUP = {
  text: "Good soup, rude waiter.",
  review: null,
  labels: [label("food", "positive"), label("service", "negative")],
};
const NOTHING = { text: "We came on Monday.", review: null, labels: [] };

describe("readLabels", () => {
  it.each([
    ["nested.jsonl", jsonLines([SOUP, NOTHING])],
    [
      "long.csv",
      csv([
        ["Sentence", "Aspect", "Sentiment"],
        [SOUP.text, "food", "POS"],
        [NOTHING.text, "", ""],
        [SOUP.text, "service", "olumsuz"],
      ]),
    ],
    [
      "lists.csv",
      csv(
        [
          ["text", "category", "polarity"],
          [SOUP.text, "food; service", "1; -1"],
          [NOTHING.text, "none", ""],
        ],
        ";",
      ),
    ],
    [
      "wide.csv",
      csv([
        ["id", "text", "food", "service"],
        [1, SOUP.text, "positive", "negative"],
        [0, NOTHING.text, "", ""],
      ]),
    ],
    [
      "exported.csv",
      csv([
        ["text", "labels"],
        [SOUP.text, JSON.stringify(SOUP.labels)],
        [NOTHING.text, "[]"],
      ]),
    ],
  ])("reads the same labels from %s", async (name, content) => {
    expect(await readLabels(fileOf(name, content))).toEqual([SOUP, NOTHING]);
  });

  it("keeps targets and reviews, and the first spelling of a name", async () => {
    const rows = [
      { text: "a", review: 7, labels: [{ aspect: "Food", polarity: "conflict", target: { text: "soup" } }] },
      { text: "b", labels: ["food", "__proto__"] },
    ];
    expect(await readLabels(rows)).toEqual([
      { text: "a", review: "7", labels: [label("Food", "mixed", "soup")] },
      { text: "b", review: null, labels: [label("Food"), label("__proto__")] },
    ]);
  });

  it("takes a label column of polarities for what it is", async () => {
    expect((await readLabels([{ text: "Fine.", label: "positive" }]))[0].labels).toEqual([label(null, "positive")]);
  });

  it("finds the aspects that were written, in any order of rows", async () => {
    const row = fc.record({ text: fc.constantFrom("one", "two", "three"), aspect: fc.constantFrom("food", "price") });
    const property = fc.asyncProperty(fc.array(row, { minLength: 1 }), async (rows) => {
      const read = (await readLabels(rows)).flatMap(({ text, labels }) =>
        labels.map(({ aspect }) => `${text} ${aspect}`),
      );
      expect(read.sort()).toEqual(rows.map(({ text, aspect }) => `${text} ${aspect}`).sort());
    });
    await fc.assert(property, { seed: 1, numRuns: 30 });
  });

  it.each([
    [[{ words: "x", aspect: "food" }], /needs a column called text/],
    [[{ text: "x", stars: 3 }], /has no labels/],
    [[{ text: "", aspect: "food" }], /No row has both/],
    [[{ text: "x", aspect: "food", polarity: "meh" }], /row 1: "meh" is not a polarity/],
    [Array.from({ length: 101 }, (_, n) => ({ text: "x", aspect: `a${n}` })), /row 101: labels may name up to 100/],
    [new Array(MOST_EXAMPLES + 1).fill({ text: "x" }), /use a sample/],
  ])("says what is wrong with bad labels (%#)", async (rows, message) => {
    await expect(readLabels(rows)).rejects.toThrow(message);
  });
});
