import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { crossValidate } from "./cross-validate.js";
import { classReport, matchScore, verdictOf, verdictScore } from "./label-scores.js";
import { starScores, topTen } from "./star-scores.js";

const stars = (aspects, overall = null) => ({ overall, aspects: new Map(Object.entries(aspects)) });

describe("label scores", () => {
  it("match a table worked out by hand", () => {
    const report = classReport(["a", "b", "b", "b"], ["a", "a", "b", null]);
    expect(report).toMatchObject({ accuracy: 0.5, majority: 0.75 });
    expect(report.classes.b).toEqual({ precision: 1, recall: 1 / 3, f1: 0.5, support: 3 });
    expect(report.macroF1).toBeCloseTo((0.5 + 2 / 3) / 2);
    expect(report.confusion).toEqual({
      rows: ["b", "a"],
      columns: ["b", "a", null],
      counts: [
        [1, 1, 1],
        [0, 1, 0],
      ],
    });
  });

  it("swap precision and recall when truth and answer swap", () => {
    const items = fc.array(fc.constantFrom("a", "b", "c"));
    const property = fc.property(fc.array(fc.tuple(items, items)), (pairs) => {
      const [first, second] = [0, 1].map((side) => pairs.map((pair) => pair[side]));
      const { precision, recall, f1 } = matchScore(first, second);
      expect(matchScore(second, first)).toMatchObject({ precision: recall, recall: precision, f1 });
    });
    fc.assert(property, { seed: 1 });
  });

  it.each([
    [["positive", "neutral", "neutral"], "positive"],
    [["positive", "negative"], "mixed"],
    [["neutral"], "neutral"],
    [[null], null],
  ])("take %j for %s", (polarities, verdict) => {
    expect(verdictOf(polarities.map((polarity) => ({ polarity })))).toBe(verdict);
  });

  it("do not judge the polarity of an aspect that was labelled without one", () => {
    const truth = [
      { aspect: "a", polarity: "positive" },
      { aspect: "b", polarity: null },
    ];
    const found = ["a", "b", "c"].map((aspect) => ({ aspect, polarity: "positive" }));
    expect(verdictScore([truth], [found])).toMatchObject({ precision: 0.5, recall: 1 });
  });
});

describe("star scores", () => {
  it("match figures worked out by hand, with the overall stars for what is not rated", () => {
    const truth = [stars({ a: 1, b: 3 }), stars({ a: 5, b: 4 }), stars({ a: 3, b: 3 })];
    const found = [stars({ a: 2, b: 4 }), stars({ a: 4 }, 5), stars({ a: 3, b: 4 })];
    const scores = starScores(truth, found, ["a", "b"], true);
    expect(scores).toMatchObject({ cases: 3, rhoAspect: 0, coverage: 5 / 6, map10: null });
    expect(scores.l1).toBeCloseTo(5 / 6);
    expect(scores.rhoReview).toBeCloseTo(1);
  });

  it("weigh a miss at the top of the ten most", () => {
    const truth = Array.from({ length: 20 }, (_, place) => 20 - place);
    expect(topTen(truth, truth)).toEqual({ map10: 1, precision10: 1 });
    expect(topTen(truth, truth.toReversed())).toEqual({ map10: 0, precision10: 0 });
    expect(topTen(truth, truth.with(19, 11.5)).map10).toBeCloseTo(0.9);
    const first = topTen(truth, truth.with(19, 99));
    expect(first.precision10).toBe(0.9);
    expect(first.map10).toBeCloseTo([1, 2, 3, 4, 5, 6, 7, 8, 9].reduce((sum, hits) => sum + hits / (hits + 1), 0) / 10);
  });
});

describe("crossValidate", () => {
  it("answers each item in its place, from training that lacks its group", async () => {
    const property = fc.asyncProperty(fc.integer({ min: 10, max: 40 }), fc.nat(), async (groups, seed) => {
      const items = Array.from({ length: 60 }, (_, id) => ({ id, group: String(id % groups) }));
      const answers = await crossValidate(
        items,
        ({ group }) => group,
        { seed },
        (training, tested) =>
          tested.map(({ id, group }) => (training.some((other) => other.group === group) ? -1 : id)),
      );
      expect(answers).toEqual([...items.keys()]);
    });
    await fc.assert(property, { seed: 1, numRuns: 20 });
  });
});
