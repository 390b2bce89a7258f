import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { indexOfLargest, sigmoid } from "../statistics.js";
import { accuracy } from "./class-scores.js";
import { classProbabilities, fitClassifier, fitScorers } from "./classifier.js";
import { LEARNER_NAMES } from "./learner-names.js";
import { candidatesOf, learners, scoreRows } from "./learners.js";
import { searchSettings } from "./search.js";
import { fromDense, selectRows } from "./sparse.js";
import { problem, QUICK, tables } from "./testing/problems.js";

describe.each(LEARNER_NAMES)("%s", (learner) => {
  const fixed = "trees" in learners[learner].ranges ? { trees: 40 } : {};
  const [settings] = candidatesOf(learner, fixed);
  const fit = (matrix, labels, seed = 1) => fitScorers(matrix, labels, { learner, settings, seed })[0];
  const labelsOf = (cells) => cells.map((_, row) => row % 2);

  it("learns a rule that holds for new rows", () => {
    const [train, test] = [1, 2].map((seed) => problem(400, seed, (cells) => Number(cells[0] > cells[1])));
    const predicted = scoreRows(fit(train.matrix, train.labels), test.matrix).map((score) => Number(score > 0));
    expect(accuracy(test.labels, predicted)).toBeGreaterThan(0.95);
  });

  it("tells negative values from positive ones", () => {
    const cells = Array.from({ length: 200 }, (_, row) => [row % 2 ? -1 : 1]);
    const [below, above] = scoreRows(fit(fromDense(cells), labelsOf(cells)), fromDense([[-1], [1]]));
    expect([below > 0, above > 0]).toEqual([true, false]);
  });

  it("gives the same plain data for the same seed, and leaves its input alone", () => {
    fc.assert(
      fc.property(tables, fc.nat(), (cells, seed) => {
        const matrix = fromDense(cells);
        expect(structuredClone(fit(matrix, labelsOf(cells), seed))).toEqual(fit(matrix, labelsOf(cells), seed));
        expect(matrix).toEqual(fromDense(cells));
      }),
      QUICK,
    );
  });

  it("gives a row the same finite score alone as in a batch", () => {
    fc.assert(
      fc.property(tables, (cells) => {
        const matrix = fromDense(cells);
        const scorer = fit(matrix, labelsOf(cells));
        const scores = [...scoreRows(scorer, matrix)];
        expect(scores.every(Number.isFinite)).toBe(true);
        expect(cells.map((_, row) => scoreRows(scorer, selectRows(matrix, [row]))[0])).toEqual(scores);
      }),
      QUICK,
    );
  });

  it("is not changed by columns that are always zero", () => {
    fc.assert(
      fc.property(tables, (cells) => {
        const [narrow, wide] = [cells, cells.map((row) => [0, ...row, 0])].map(fromDense);
        expect(scoreRows(fit(wide, labelsOf(cells)), wide)).toEqual(scoreRows(fit(narrow, labelsOf(cells)), narrow));
      }),
      QUICK,
    );
  });

  it("favours the larger class when there are no features", () => {
    const matrix = fromDense(Array.from({ length: 30 }, () => []));
    const labels = Array.from({ length: 30 }, (_, row) => Number(row > 5));
    expect(scoreRows(fit(matrix, labels), matrix)[0]).toBeGreaterThan(0);
  });

  it("gives probabilities that come true as often as they say", async () => {
    const rule = (cells, draw) => Number(draw < sigmoid(cells[0] - cells[1] - 0.5));
    const [train, test] = [problem(1500, 1, rule, 4), problem(6000, 2, rule, 4)];
    const [best] = await searchSettings(train, { learner, settings, folds: 3 });
    const shares = classProbabilities(fitClassifier(train.matrix, train.labels, best), test.matrix);
    for (const third of [0, 1, 2]) {
      const rows = [...shares.keys()].filter((row) => Math.floor(3 * shares[row][1]) === third);
      const excess = rows.reduce((sum, row) => sum + shares[row][1] - test.labels[row], 0);
      expect(Math.abs(excess / rows.length)).toBeLessThan(0.07);
    }
  });

  it("learns three classes, with probabilities that add up to one", async () => {
    const { matrix, labels } = problem(300, 3, (cells) => (cells[0] > 0 ? 2 : Number(cells[1] > 0)));
    const [best] = await searchSettings({ matrix, labels }, { learner, settings, folds: 3 });
    const shares = classProbabilities(fitClassifier(matrix, labels, best), matrix);
    expect(accuracy(labels, shares.map(indexOfLargest))).toBeGreaterThan(0.9);
    for (const row of shares) expect(row[0] + row[1] + row[2]).toBeCloseTo(1, 10);
  });
});

describe("candidatesOf", () => {
  it("searches only what is not fixed", () => {
    expect(candidatesOf("svm", { cost: 3 })).toEqual([{ cost: 3 }]);
    expect(candidatesOf("forest", { trees: 7 }).map(({ trees }) => trees)).toEqual([7, 7]);
  });

  it.each([{ trees: 0 }, { depth: 2.5 }, { depth: 40 }, { rate: Number.NaN }, { constructor: 1 }])(
    "refuses %o",
    (fixed) => {
      expect(() => candidatesOf("catboost", fixed)).toThrow(expect.objectContaining({ code: "OPTION_INVALID" }));
    },
  );
});
