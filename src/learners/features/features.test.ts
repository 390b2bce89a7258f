import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { hashText } from "../../random.js";
import { rowCount } from "../sparse.js";
import { QUICK } from "../testing/problems.js";
import { lengthEveningRows } from "./even-lengths.js";
import { applyFeatures, fitFeatures } from "./feature-space.js";
import { countTerms } from "./term-counts.js";
import { countWords } from "./word-counts.js";

function rowOf({ starts, indices, values }, keys, row) {
  const own = [...indices.subarray(starts[row], starts[row + 1])];
  return new Map(own.map((column, place) => [keys[column], values[starts[row] + place]]));
}

const byKey = (entries) => new Map(entries.map(([term, value]) => [hashText(term) | 0, value]));

describe("countTerms", () => {
  it("counts as a Map does, while its tables grow", () => {
    const documents = fc.array(fc.array(fc.nat(400).map(String), { maxLength: 150, size: "max" }));
    fc.assert(
      fc.property(documents, (lists) => {
        const counts = countTerms(lists);
        expect(rowCount(counts)).toBe(lists.length);
        for (const [row, terms] of lists.entries()) {
          const expected = terms.map((term) => [term, terms.filter((other) => other === term).length]);
          expect(rowOf(counts, counts.keys, row)).toEqual(byKey(expected));
        }
      }),
      QUICK,
    );
  });
});

describe("features", () => {
  const counts = countTerms([["a", "a", "b"], ["a", "c"], []]);
  const weigh = (options, terms) => {
    const space = fitFeatures(counts, options);
    return rowOf(applyFeatures(space, countTerms([terms])), space.keys, 0);
  };
  const unit = (...values) => values.map((value) => expect.closeTo(value / Math.hypot(...values), 6));

  it.each([
    ["bow", [2, 1]],
    ["binary", unit(1, 1)],
    ["tfidf", unit((1 + Math.log(2)) * (1 + Math.log(4 / 3)), 1 + Math.log(4 / 2))],
  ])("weighs by %s, and leaves out unknown terms", (weighting, [a, b]) => {
    expect(weigh({ weighting }, ["a", "b", "new", "a"])).toEqual(byKey(Object.entries({ a, b })));
  });

  it.each([{ fewestDocuments: 2 }, { mostTerms: 1 }])("keeps the commonest terms under %o", (limit) => {
    expect(weigh({ weighting: "bow", ...limit }, ["a", "b", "c"])).toEqual(byKey([["a", 1]]));
  });
});

describe("countWords", () => {
  const termsOf = (text, options = { pairs: true, stemLength: 0 }) => [...countWords([text], options).keys];

  it.each([
    ["ÇALIŞMIYOR, İyi değil!!!", "calismiyor iyi degil"],
    ["Weren’t... gooooood", "werent good"],
    ["cafe\u0301 “ok”", "cafe ok"],
  ])("reads %s as %s", (written, plain) => {
    expect(termsOf(written)).toEqual(termsOf(plain));
  });

  it("keeps a word's key, on which saved models depend", () => {
    expect(termsOf("Good")).toEqual([hashText("good") | 0]);
  });

  it("tells apart numbers, emoji and the order of words", () => {
    expect(new Set(["100", "1000", "👍", "👎"].flatMap((text) => termsOf(text))).size).toBe(4);
    expect(termsOf("not good").sort()).not.toEqual(termsOf("good not").sort());
  });

  it("lets inflections meet in a stem", () => {
    const [one, other] = ["yemekler", "yemekleri"].map((text) => termsOf(text, { pairs: false, stemLength: 5 }));
    expect(one.filter((key) => other.includes(key))).toHaveLength(1);
  });

  it("counts a text alike whatever comes before it", () => {
    fc.assert(
      fc.property(fc.string({ unit: "binary" }), fc.string({ unit: "grapheme" }), (before, text) => {
        const [both, alone] = [[before, text], [text]].map((texts) =>
          countWords(texts, { pairs: true, stemLength: 5 }),
        );
        expect(rowOf(both, both.keys, 1)).toEqual(rowOf(alone, alone.keys, 0));
      }),
      QUICK,
    );
  });
});

describe("lengthEveningRows", () => {
  const labels = [0, 0, 0, 0, 1, 1, 1, 1];
  const withLengths = (...lengths) =>
    countTerms(labels.map((label, row) => Array.from({ length: lengths[label] }, (_, word) => `${row} ${word}`)));

  it("adds nothing where lengths are alike", () => {
    expect(lengthEveningRows(withLengths(10, 20), labels).labels).toEqual([]);
  });

  it("gives each class rows of the other's length", () => {
    const extra = lengthEveningRows(withLengths(20, 5), labels);
    const sizes = extra.labels.map((label, row) => [label, extra.counts.starts[row + 1] - extra.counts.starts[row]]);
    expect(sizes).toEqual(
      expect.arrayContaining([
        [0, 5],
        [1, 20],
      ]),
    );
  });
});
