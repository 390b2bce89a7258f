import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { seededRandom } from "../../random.js";
import { fromDense } from "../sparse.js";
import { problem, QUICK, tables } from "../testing/problems.js";
import { BoostedScores } from "./boosted-scores.js";
import { fitBoosting } from "./boosting.js";
import { fitCatBoost } from "./catboost.js";
import { fitForest } from "./forest.js";
import { ORDERED_WIDTH, PLAIN_WIDTH, ROOT, TreeBuilder } from "./tree-builder.js";
import { LEAF, scoreTrees } from "./tree-ensemble.js";

const SETTINGS = { trees: 60, depth: 3, rate: 0.3, ridge: 1, columnShare: 1, leafRows: 1 };
const sum = (values) => values.reduce((total, value) => total + value, 0);

/** Grows one tree on random statistics, whose leaves score their own numbers. */
function growOne(cells, oblivious, depth) {
  const random = seededRandom(cells.length);
  const builder = new TreeBuilder(fromDense(cells), { oblivious, depth, parts: () => 1, ridge: 1, fewestRows: 1 });
  const width = oblivious ? ORDERED_WIDTH : PLAIN_WIDTH;
  const isCount = (lane) => (oblivious ? lane % 8 >= 4 : lane > 0);
  const statistics = cells.map(() => Array.from({ length: width }, (_, lane) => (isCount(lane) ? 1 : random() - 0.5)));
  builder.statistics.set(statistics.flat());
  builder.leafOf.fill(ROOT);
  builder.grow(random);
  builder.setLeaves((leaf) => leaf);
  return { builder, statistics };
}

/** Every way to cut each of `leaves` with one threshold, as the new leaf of each row. */
function everyCut(cells, leaves) {
  return cells.flatMap((row) =>
    row.flatMap((value, column) =>
      value === 0 ? [] : [cells.map((other, place) => 2 * leaves[place] + Number(other[column] / value >= 1))],
    ),
  );
}

function leafSums(statistics, leaves) {
  return [...new Set(leaves)].map((leaf) =>
    statistics[0].map((_, lane) => sum(statistics.filter((_, row) => leaves[row] === leaf).map((row) => row[lane]))),
  );
}

describe("TreeBuilder", () => {
  it("finds the split that an exhaustive search finds", () => {
    fc.assert(
      fc.property(tables, (cells) => {
        const { builder, statistics } = growOne(cells, false, 1);
        const gain = (leaves) =>
          sum(leafSums(statistics, leaves).map(([gradient, hessian]) => gradient ** 2 / (hessian + 1)));
        const root = cells.map(() => ROOT);
        expect(gain([...builder.leafOf])).toBeCloseTo(Math.max(...[root, ...everyCut(cells, root)].map(gain)), 4);
      }),
      QUICK,
    );
  });

  it("finds the shared split whose steps from the body best agree with the tail", () => {
    fc.assert(
      fc.property(
        tables.filter((cells) => cells.flat().some(Boolean)),
        (cells) => {
          const { builder, statistics } = growOne(cells, true, 3);
          const cosine = (leaves) => {
            const lanes = leafSums(statistics, leaves).flatMap((own) =>
              [0, 1, 2, 3].map((lane) => [own[lane] / (own[4 + lane] + 1), own[8 + lane], own[12 + lane]]),
            );
            return (
              sum(lanes.map(([step, tail]) => step * tail)) /
              Math.sqrt(sum(lanes.map(([step, , rows]) => step ** 2 * rows)))
            );
          };
          const above = [...growOne(cells, true, 2).builder.leafOf];
          expect(cosine([...builder.leafOf])).toBeCloseTo(Math.max(...everyCut(cells, above).map(cosine)), 3);
        },
      ),
      QUICK,
    );
  });

  it("sends a row to the same leaf in prediction as in training", () => {
    fc.assert(
      fc.property(tables, fc.boolean(), (cells, oblivious) => {
        const { builder } = growOne(cells, oblivious, 4);
        expect([...scoreTrees(builder.ensemble(0), fromDense(cells))]).toEqual([...builder.leafOf]);
      }),
      QUICK,
    );
  });
});

describe("tree learners", () => {
  const { matrix, labels } = problem(500, 1, (cells) => (cells[0] > 0 === cells[1] > 0 ? 1 : -1), 4);
  const signs = Float64Array.from(labels);

  it.each([fitForest, fitBoosting, fitCatBoost])("learn an interaction that no line can: %o", (fit) => {
    const depth = fit === fitForest ? 20 : 3;
    expect(scoreTrees(fit(matrix, signs, { ...SETTINGS, depth }, 1), matrix).map(Math.sign)).toEqual(signs);
  });

  it("catboost asks one question on each level", () => {
    const { roots, sides, numbers, children } = fitCatBoost(matrix, signs, SETTINGS, 1);
    for (const root of roots) {
      let level = [root];
      for (let depth = 0; depth < SETTINGS.depth; depth++) {
        expect(new Set(level.map((node) => `${sides[node]} ${numbers[node]}`)).size).toBe(1);
        level = level.flatMap((node) => [children[node], children[node] + 1]);
      }
      expect(level.map((node) => sides[node])).toEqual(level.map(() => LEAF));
    }
  });

  it("a supporting model learns nothing from the labels of its tail", () => {
    const rows = Int32Array.from(signs.keys());
    const [steps, stepsWhenFlipped] = [signs, signs.map((sign, row) => (row < 250 ? sign : -sign))].map((own) => {
      const model = new BoostedScores(own, rows, 250);
      return [3, 4, 5].map((leaves) =>
        model.addTree(
          rows.map((row) => row % leaves),
          leaves,
          SETTINGS,
        ),
      );
    });
    expect(stepsWhenFlipped).toEqual(steps);
  });
});
