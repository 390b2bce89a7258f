import { expect, test } from "vitest";
import { LAYOUT } from "./layout.js";
import { findPhrases } from "./phrases.js";
import { TokenTable } from "./token-table.js";

const TAGS = "OFMLS";

/** Outputs in which each token is sure of its tags, and only a `|` is a barrier. */
function outputs(targets, opinions, barriers = "") {
  const values = new Float32Array(targets.length * LAYOUT.end);
  for (let token = 0; token < targets.length; token++) {
    const row = values.subarray(token * LAYOUT.end);
    row[LAYOUT.target + TAGS.indexOf(targets[token])] = 8;
    row[LAYOUT.opinion + TAGS.indexOf(opinions[token])] = 8;
    row.fill(barriers[token] === "|" ? 10 : -10, LAYOUT.barrier, LAYOUT.barrier + 2);
  }
  return new TokenTable(values, LAYOUT.end);
}

const range = (from, to) => ({ from, to });

test("an opinion goes with every target that no barrier parts it from", () => {
  expect(findPhrases(outputs("SOFMLOOSO", "OOOOOSOOS", "      |  "))).toEqual([
    { target: range(0, 1), opinion: range(5, 6) },
    { target: range(2, 5), opinion: range(5, 6) },
    { target: range(7, 8), opinion: range(8, 9) },
  ]);
});

test("a target or an opinion may stand alone", () => {
  expect(findPhrases(outputs("SOOO", "OOFL", " |  "))).toEqual([
    { target: range(0, 1), opinion: null },
    { target: null, opinion: range(2, 4) },
  ]);
});

test("a weak token inside a sure range does not cut it", () => {
  const table = outputs("FML", "OOO");
  table.values[LAYOUT.end + LAYOUT.target] = 9;
  expect(findPhrases(table)).toEqual([{ target: range(0, 3), opinion: null }]);
});
