import { spawnSync } from "node:child_process";
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import Papa from "papaparse";
import readExcelFile from "read-excel-file/node";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { scratchPaths } from "../pipeline/testing/fixtures.js";
import { csvLines } from "./csv.js";
import { Draft } from "./draft.js";
import { Sheet, workbookOf } from "./workbook.js";

const scratch = scratchPaths();

describe("CSV", () => {
  test("any text comes back as it was, or behind an apostrophe, and never as a formula", () => {
    const text = fc.string({ unit: fc.constantFrom(..."=+-@ \t\r\n\",;aş'") });
    const holds = (cells) => {
      const [parsed] = Papa.parse(csvLines([[1, ...cells]]), { delimiter: ",", newline: "\r\n" }).data;
      for (const [index, cell] of cells.entries()) {
        expect([cell, `'${cell}`]).toContain(parsed[index + 1]);
        expect(parsed[index + 1]).not.toMatch(/^\s*[=+\-@]/);
      }
    };
    fc.assert(fc.property(fc.array(text), holds), { seed: 1 });
  });

  test("negative numbers stay numbers, and a cell fits Excel", () => {
    expect(csvLines([[-0.5, null, "-0.5"]])).toBe(`-0.5,,"'-0.5"\r\n`);
    expect(csvLines([["a".repeat(40_000)]]).length).toBeLessThan(32_767);
  });
});

describe("the workbook", () => {
  const workbook = (limit) => {
    const sheet = new Sheet({ name: "Opinions", header: ["id", "text", "score"] }, "opinions.csv", limit);
    sheet.add([["007", "=1+1 <b>ışık</b>\u0000 & co", -0.5]]);
    sheet.add([["2", null, 1]]);
    return workbookOf([sheet]);
  };

  test("keeps text as text, and says where it stops short", async () => {
    const [whole] = await readExcelFile(await workbook(2));
    expect(whole.data.slice(1)).toEqual([
      ["007", "=1+1 <b>ışık</b> & co", -0.5],
      ["2", null, 1],
    ]);
    const [cut] = await readExcelFile(await workbook(1));
    expect(cut.sheet).toBe("Opinions (first rows)");
    expect(cut.data[2][0]).toMatch(/first 1 rows of 2; opinions.csv/);
  });

  test("has the same bytes on another day", async () => {
    const today = await workbook(2);
    onTestFinished(() => vi.useRealTimers());
    vi.setSystemTime(new Date("2031-05-06T07:08:09"));
    expect(await workbook(2)).toEqual(today);
  });
});

describe("a draft", () => {
  const folderWith = (files) => {
    const folder = scratch();
    mkdirSync(folder);
    for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content);
    return folder;
  };
  const filesIn = (folder) => {
    const names = readdirSync(folder).filter((name) => name !== ".starsift");
    return Object.fromEntries(names.map((name) => [name, readFileSync(join(folder, name), "utf8")]));
  };

  test("shows nothing until it is published, and leaves other files alone", () => {
    const folder = folderWith({ a: "old", mine: "mine" });
    const draft = new Draft(folder, ["a", "b"]);
    draft.append("a", "new");
    expect(filesIn(folder)).toEqual({ a: "old", mine: "mine" });
    draft.publish();
    draft.close();
    expect(filesIn(folder)).toEqual({ a: "new", b: "", mine: "mine" });
    expect(readdirSync(join(folder, ".starsift"))).toEqual([]);
  });

  test("puts back what a killed run had moved aside, and spares the draft of a living one", () => {
    const folder = folderWith({ a: "half-published" });
    const earlier = join(folder, ".starsift", `draft-${spawnSync("true").pid}-x`, "earlier");
    mkdirSync(earlier, { recursive: true });
    for (const name of ["a", "b"]) writeFileSync(join(earlier, name), "old");
    new Draft(folder, ["a", "b"]);
    new Draft(folder, ["a", "b"]).close();
    expect(filesIn(folder)).toEqual({ a: "old", b: "old" });
    expect(readdirSync(join(folder, ".starsift"))).toHaveLength(1);
  });

  test("does not replace a folder, or write under a file", () => {
    const folder = folderWith({ file: "" });
    mkdirSync(join(folder, "a"));
    expect(() => new Draft(folder, ["a"])).toThrow(/is a folder/);
    expect(() => new Draft(join(folder, "file"), ["a"])).toThrow(/part of that path is a file/);
  });
});
