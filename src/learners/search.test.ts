import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { fitCalibration } from "./calibration.js";
import { classScores, macroF1 } from "./class-scores.js";
import { countTerms } from "./features/term-counts.js";
import { groupedFolds, stratifiedFolds } from "./folds.js";
import { scoreFold, searchSettings } from "./search.js";
import { problem, QUICK } from "./testing/problems.js";

describe("folds", () => {
  const labelLists = fc.array(fc.nat(6), { minLength: 30, maxLength: 80 }).filter((labels) => new Set(labels).size > 3);

  it("test each row once, and share out each label evenly", () => {
    fc.assert(
      fc.property(labelLists, fc.nat(), (labels, seed) => {
        const folds = stratifiedFolds(labels, 4, seed);
        const ascending = (rows) => rows.toSorted((a, b) => a - b);
        expect(ascending(folds.flatMap(({ test }) => test))).toEqual([...labels.keys()]);
        for (const { train, test } of folds) expect(ascending([...train, ...test])).toEqual([...labels.keys()]);
        for (const label of new Set(labels)) {
          const sizes = folds.map(({ test }) => test.filter((row) => labels[row] === label).length);
          expect(Math.max(...sizes) - Math.min(...sizes)).toBeLessThanOrEqual(1);
        }
      }),
      QUICK,
    );
  });

  it("keep a group on one side", () => {
    fc.assert(
      fc.property(labelLists, (groups) => {
        for (const { train, test } of groupedFolds(groups, 3, 1)) {
          expect(train.filter((row) => test.some((other) => groups[other] === groups[row]))).toEqual([]);
        }
      }),
      QUICK,
    );
  });
});

describe("class scores", () => {
  it("follow their definitions", () => {
    const [truth, predicted] = [[..."aaab"], [..."aabc"]];
    expect(classScores(truth, predicted).get("a")).toEqual({ precision: 1, recall: 2 / 3, f1: 0.8, support: 3 });
    expect(macroF1(truth, predicted)).toBeCloseTo(0.8 / 3);
  });
});

describe("fitCalibration", () => {
  const scores = Float64Array.of(-1, -1, 1, 1);

  it("meets Platt's targets where scores separate the classes", () => {
    expect(fitCalibration(scores, scores).slope).toBeCloseTo(Math.log(3), 3);
  });

  it("does not turn backward scores round", () => {
    expect(fitCalibration(scores, scores.toReversed())).toEqual({ slope: 0, intercept: 0 });
  });
});

describe("searchSettings", () => {
  const examples = problem(200, 1, (cells, draw) => Number(cells[0] + draw > cells[1] + 0.5));

  it("ranks the candidates, alike on any number of threads", async () => {
    const trials = await searchSettings(examples, { learner: "svm" });
    expect(trials.map(({ macroF1 }) => macroF1)).toEqual(trials.map(({ macroF1 }) => macroF1).sort((a, b) => b - a));
    expect(await searchSettings(examples, { learner: "svm", threads: 2 })).toEqual(trials);
  });

  it("fits features without the rows that it tests", () => {
    const fold = { train: [0, 1], test: [2, 3] };
    const recipe = { learner: "logistic", settings: { cost: 1 }, seed: 1 };
    const firstScoreBeside = (other) => {
      const matrix = countTerms([["good", "room"], ["bad", "room"], ["good", "view"], other]);
      return scoreFold({ fold, recipe }, { matrix, labels: [1, 0, 1, 0], features: { weighting: "tfidf" } })[0][0];
    };
    expect(firstScoreBeside(["good", "view"])).toBe(firstScoreBeside(["other"]));
  });

  it.each([
    ["ONE_CLASS", () => 1],
    ["TOO_FEW_ROWS", (_, row) => Number(row < 3)],
    ["LABELS_MISSING", (label, row) => (row ? label : undefined)],
  ])("refuses with %s", async (code, relabel) => {
    const labels = examples.labels.map(relabel);
    await expect(searchSettings({ ...examples, labels }, { learner: "svm" })).rejects.toMatchObject({ code });
  });
});
