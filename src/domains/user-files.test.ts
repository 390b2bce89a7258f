import fc from "fast-check";
import { strToU8, zipSync } from "fflate";
import iconv from "iconv-lite";
import { describe, expect, test } from "vitest";
import { StarsiftError } from "../errors.js";
import { fileOf } from "../input/testing/files.js";
import { domainAspects } from "./domain-aspects.js";
import { lexiconRows, tableRows } from "./lexicon-table.js";
import { readAspects } from "./read-aspects.js";
import { readLexicon } from "./read-lexicon.js";

describe("an aspects file", () => {
  test("may hold phrases and any names, in any encoding", async () => {
    const json = '\ufeff{"pil ömrü": ["şarj süresi", "pil"], "__proto__": ["constructor"]}';
    const { custom, aspects } = await readAspects(fileOf("a.json", Buffer.from(json, "utf16le")), "product");
    expect(custom).toBe(true);
    expect(aspects.map(({ name, seeds }) => [name, seeds.tr])).toEqual([
      ["pil ömrü", ["şarj süresi", "pil"]],
      ["__proto__", ["constructor"]],
    ]);
  });

  test("keeps a domain's aspect that is listed with no seeds", async () => {
    expect((await readAspects({ room: [] }, "hotel")).aspects).toEqual([domainAspects("hotel").aspects[0]]);
  });

  test.each([
    ['{"a": ["x"],\n}', /bad\.json, line 2: this is not valid JSON/],
    ["", /not valid JSON/],
    ['["a"]', /expected names with lists/],
    ["{}", /expected names with lists/],
    ['{"a": "x"}', /seeds of "a" must be a list/],
    ['{"a": ["x", " "]}', /seed 2 of "a" is empty/],
    ['{"a": []}', /"a" has no seed words/],
    ['{"a": ["x"], "A ": ["y"]}', /"A" is listed twice/],
    ['{"": ["x"]}', /needs a name/],
  ])("refuses %j", async (json, message) => {
    await expect(readAspects(fileOf("bad.json", json), "hotel")).rejects.toThrow(message);
  });
});

describe("a lexicon file", () => {
  const read = (content) => readLexicon(fileOf("words.csv", content), domainAspects("hotel"));

  test("is read as a Turkish spreadsheet saves it, with the paper's names", async () => {
    const csv =
      "Term;Aspect;Polarity\r\nışıl ışıl;Hygiene;POS\r\n;;\r\nşömine;Room;NET\r\nodak;Unrelated;\r\nfeci;;NEG\r\n";
    const rows = await read(iconv.encode(csv, "windows-1254"));
    expect(
      rows.map(({ term, aspect, polarity, role, source }) => [term, aspect, polarity, role, source.at(-1)]),
    ).toEqual([
      ["ışıl ışıl", "cleanliness", "positive", "decisive", "2"],
      ["şömine", "room", "neutral", "target", "4"],
      ["odak", null, "neutral", "unrelated", "5"],
      ["feci", null, "negative", "opinion", "6"],
    ]);
  });

  test("may be a workbook, whose errors give the row", async () => {
    const cell = (text, column, row) => `<c r="${"AB"[column]}${row}" t="inlineStr"><is><t>${text}</t></is></c>`;
    const row = ([number, ...cells]) =>
      `<row r="${number}">${cells.map((text, at) => cell(text, at, number)).join("")}</row>`;
    const office = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
    const workbook = (...rows) => {
      const parts = {
        "xl/workbook.xml": `<workbook xmlns:r="${office}"><sheets><sheet name="A" sheetId="1" r:id="a"/></sheets></workbook>`,
        "xl/_rels/workbook.xml.rels": `<Relationships><Relationship Id="a" Type="${office}/worksheet" Target="a.xml"/></Relationships>`,
        "xl/a.xml": `<worksheet><sheetData>${[[1, "term", "aspect"], ...rows].map(row).join("")}</sheetData></worksheet>`,
      };
      const zip = zipSync(Object.fromEntries(Object.entries(parts).map(([name, xml]) => [name, strToU8(xml)])));
      return readLexicon(fileOf("words.xlsx", zip), domainAspects("hotel"));
    };
    expect(await workbook([2, "şömine", "room"])).toMatchObject([{ term: "şömine", aspect: "room" }]);
    await expect(workbook([2, "cot", "room"], [4, "yurt", "tent"])).rejects.toThrow(/line 4: the aspect "tent"/);
  });

  test.each([
    ["word,kind\nbed,room", /line 1: the first row must name/],
    ['term,aspect,note\nbed,room,"two\nlines"\ncot,rooom,', /line 4: the aspect "rooom" is not one of room, /],
    ["term,polarity\n\nnice,good", /line 3: the polarity "good" is not one of/],
    ["term,aspect\n,room", /line 2: the term is empty/],
    ["term,polarity,role\nicy,negative,contextual", /line 2: a contextual term needs an aspect/],
    ["term,polarity,role\nbed,negative,target", /line 2: .* cannot be negative/],
    ['term,aspect\nbed,room\n"cot,room\n', /line 3: a quotation mark/],
  ])("refuses %j with its line", async (csv, message) => {
    await expect(read(csv)).rejects.toThrow(message);
  });

  test("gives entries or a one-line error with a line number, whatever it holds", () => {
    const cell = fc.oneof(
      fc.constantFrom("room", "bed", "POS", "target", "yes", '"', "", "\n"),
      fc.string({ unit: "binary" }),
    );
    const body = fc.array(
      fc.array(cell, { maxLength: 5 }).map((cells) => cells.join(",")),
      { maxLength: 4 },
    );
    const property = fc.property(body, (lines) => {
      const text = ["term,aspect,polarity,role,seed", ...lines].join("\n");
      let rows = [];
      try {
        rows = lexiconRows(tableRows(text, "f"), "f", ["room"]);
      } catch (error) {
        expect(error).toBeInstanceOf(StarsiftError);
        expect(error.message).toMatch(/^f, line \d+: [^\n]+$/);
      }
      for (const { aspect } of rows) expect([null, "room"]).toContain(aspect);
    });
    fc.assert(property, { seed: 1, numRuns: 500 });
  });
});
