import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { seededRandom } from "../../random.js";
import { fromDense } from "../sparse.js";
import { problem, QUICK, tables } from "../testing/problems.js";
import { solveDual } from "./dual-descent.js";
import { scoreLinear } from "./linear-model.js";
import { fitPRank, predictPRank } from "./prank.js";
import { fitSvr } from "./svr.js";

const LOSSES = {
  logistic: (score, target) => Math.log1p(Math.exp(-score * target)),
  "squared-hinge": (score, target) => Math.max(0, 1 - score * target) ** 2,
  "epsilon-insensitive": (score, target) => Math.max(0, Math.abs(score - target) - 0.2),
};

describe("solveDual", () => {
  // The objectives are convex, so a point that no small step improves is the optimum.
  it.each(Object.keys(LOSSES))("reaches the minimum of the %s objective", (loss) => {
    fc.assert(
      fc.property(tables, fc.constantFrom(0.1, 1, 10), (cells, cost) => {
        const matrix = fromDense(cells);
        const targets = Float64Array.from(cells, (_, row) => (row % 3 ? 1 : -1));
        const objective = ({ weights, bias }) =>
          weights.reduce((sum, weight) => sum + weight ** 2, bias ** 2) / 2 +
          cost *
            scoreLinear({ weights, bias }, matrix).reduce(
              (sum, score, row) => sum + LOSSES[loss](score, targets[row]),
              0,
            );
        const model = solveDual(matrix, targets, {
          loss,
          cost,
          epsilon: 0.2,
          tolerance: 1e-6,
          mostPasses: 20_000,
          seed: 1,
        });
        const random = seededRandom(1);
        const nudge = (value) => value + 0.01 * (random() - 0.5);
        const nearby = Array.from({ length: 200 }, () =>
          objective({ weights: model.weights.map(nudge), bias: nudge(model.bias) }),
        );
        expect(Math.min(...nearby)).toBeGreaterThan(objective(model) * (1 - 1e-5));
      }),
      QUICK,
    );
  });
});

describe("fitSvr", () => {
  it("finds the flattest line that keeps every error within epsilon", () => {
    const { weights, bias } = fitSvr(fromDense([[-1], [1]]), [1, 5], { cost: 100, epsilon: 0.5, tolerance: 1e-9 });
    expect(weights[0]).toBeCloseTo(1.5, 4);
    expect(bias).toBeCloseTo(3, 4);
  });

  it("is not dragged by an outlier", () => {
    const { matrix, labels } = problem(300, 1, (cells) => 3 + cells[0] - 0.5 * cells[1]);
    const { weights } = fitSvr(matrix, labels.with(0, 50), { epsilon: 0 });
    expect(weights[0]).toBeCloseTo(1, 1);
    expect(weights[1]).toBeCloseTo(-0.5, 1);
  });

  it("refuses no rows, missing targets and a bad cost", () => {
    expect(() => fitSvr(fromDense([]), [])).toThrow(/no rows/);
    expect(() => fitSvr(fromDense([[1], [2]]), [1, Number.NaN])).toThrow(/finite/);
    expect(() => fitSvr(fromDense([[1]]), [1], { cost: 0 })).toThrow(/cost/);
  });
});

describe("fitPRank", () => {
  it("ranks separable rows without error, as its mistake bound promises", () => {
    const { matrix, labels } = problem(200, 1, (cells) => 1 + cells[0] / 2, 3);
    expect([...predictPRank(fitPRank(matrix, labels, { iterations: 200 }), matrix)]).toEqual(labels);
  });

  it("keeps its thresholds in order and gives only ranks that it saw", () => {
    fc.assert(
      fc.property(tables, fc.integer({ min: 1, max: 5 }), (cells, ranks) => {
        const ratings = cells.map((_, row) => 2 * (row % ranks));
        const model = fitPRank(fromDense(cells), ratings);
        expect(model.thresholds).toEqual(model.thresholds.toSorted());
        for (const rank of predictPRank(model, fromDense(cells))) expect(ratings).toContain(rank);
      }),
      QUICK,
    );
  });

  it("tunes its iterations, and is then the model of that many", () => {
    const { matrix, labels } = problem(200, 1, (cells) => cells[0] + cells[1]);
    const tuned = fitPRank(matrix, labels);
    expect(tuned.iterations).toBeGreaterThan(1);
    expect(fitPRank(matrix, labels, { iterations: tuned.iterations })).toEqual(tuned);
  });

  it("refuses continuous ratings", () => {
    const { matrix, labels } = problem(200, 1, (_, draw) => draw);
    expect(() => fitPRank(matrix, labels)).toThrow(/round them/);
  });
});
