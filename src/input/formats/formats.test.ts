import { gzipSync } from "node:zlib";
import fc from "fast-check";
import { parquetWriteBuffer } from "hyparquet-writer";
import iconv from "iconv-lite";
import { describe, expect, it } from "vitest";
import { decodeText } from "../decode.js";
import { readRows, readTextFile } from "../rows.js";
import { csv, fileOf, jsonLines, readAll } from "../testing/files.js";
import { workbook } from "../testing/workbook.js";
import { quietContext } from "./table.js";

const HEAD = ["entity", "rating", "date", "text"];
const ROWS = [
  ["Çam Otel", 5, "2026-03-04", "Personel çok ilgiliydi, odamız geniş ve temizdi."],
  ["Işık Pansiyon", 2.5, "2026-03-15", 'İnternet çalışmıyordu; "deniz manzarası"\nbir duvardı.'],
];
const RECORDS = ROWS.map((row) => Object.fromEntries(HEAD.map((name, at) => [name, row[at]])));
const TABLE = csv([HEAD, ...ROWS]);
const byColumn = (values) => Object.fromEntries(HEAD.map((name, at) => [name, values(ROWS.map((row) => row[at]))]));
const parquet = new Uint8Array(
  parquetWriteBuffer({
    columnData: HEAD.map((name, at) => ({ name, data: ROWS.map((row) => row[at]) })),
    rowGroupSize: 1,
  }),
);
const texts = async (name, content, options) =>
  (await readAll(fileOf(name, content), options)).reviews.map(({ text }) => text);

describe("the same reviews", () => {
  it.each([
    ["plain.csv", TABLE],
    ["marked.csv", `\ufeff${TABLE}`],
    ["old-mac.csv", TABLE.replaceAll("\r\n", "\r")],
    ["stated.csv", `sep=|\r\n${csv([HEAD, ...ROWS], "|")}`],
    ["typed.csv", csv([HEAD, ...ROWS], ", ")],
    ["backslashes.csv", TABLE.replace(/""(deniz manzarası)""/, '\\"$1\\"')],
    ["excel.csv", iconv.encode(csv([HEAD, ...ROWS], ";").replace("2.5", "2,5"), "windows-1254")],
    ["unicode.txt", iconv.encode(csv([HEAD, ...ROWS], "\t"), "utf16")],
    ["unmarked.csv", iconv.encode(TABLE, "utf16le")],
    [
      "untidy.csv",
      csv([["Reviews"], ["Hotel", "all"], [], HEAD, ["", "-"], ROWS[0], ["", ""], HEAD, ROWS[1], ["Total", 7.5]]),
    ],
    ["packed.tsv.gz", gzipSync(csv([HEAD, ...ROWS], "\t"))],
    ["list.json", JSON.stringify(RECORDS, null, 2)],
    ["wrapped.json", JSON.stringify({ status: "ok", data: { reviews: RECORDS } })],
    ["columns.json", JSON.stringify(byColumn((values) => ({ ...values })))],
    ["split.json", JSON.stringify({ columns: HEAD, data: ROWS })],
    ["by-id.json", JSON.stringify({ a1: RECORDS[0], a2: RECORDS[1] })],
    ["one-after-another.json", RECORDS.map((record) => JSON.stringify(record, null, 2)).join("\n")],
    ["lines.json", jsonLines(RECORDS)],
    [
      "book.xlsx",
      workbook({
        Notes: [["Made in March"]],
        Data: [["Spring"], HEAD, ...ROWS.map((row) => row.with(2, new Date(row[2])))],
      }),
    ],
    ["groups.parquet", parquet],
    ["packed.parquet.gz", gzipSync(parquet)],
  ])("in %s", async (name, content) => {
    const { reviews } = await readAll(fileOf(name, content));
    expect(reviews.map(({ entity, rating, date, text }) => [entity, rating, date, text])).toEqual(ROWS);
  });
});

it("reads prose a line at a time, commas and quotes included", async () => {
  const lines = ['"Sea view", they said, twice', "Clean, quiet, cheap"];
  expect(await texts("notes.txt", `${lines.join("\r\n\r\n")}`)).toEqual(lines);
  expect(await texts("one-column.csv", `Review\n${lines.join("\n")}\n`)).toEqual(lines);
});

it("reads a table with no header by its values", async () => {
  const { reviews } = await readAll(
    fileOf("bare.csv", "4,2026-03-04,The room was very nice\n2,2026-03-05,The staff were so rude\n"),
  );
  expect(reviews[0]).toMatchObject({ rating: 4, date: "2026-03-04", text: "The room was very nice" });
});

it("mends unquoted commas only in a last column of text", async () => {
  expect(await texts("a.csv", "rating,text\n4,Clean, quiet\n")).toEqual(["Clean, quiet"]);
  await expect(texts("a.csv", "text,rating\nFine,3\nClean, quiet,4\n")).rejects.toThrow(/a\.csv, row 3: .*--delimiter/);
});

it("finds an encoding that shows only after a long plain start", async () => {
  const content = iconv.encode(`${"Fine.\n".repeat(30_000)}The café’s breakfast cost 12 €.\n`, "windows-1252");
  expect((await texts("late.txt", content)).at(-1)).toBe("The café’s breakfast cost 12 €.");
});

it("keeps ids that a double would round", async () => {
  const record = '{"id": 1234567890123456789, "text": "a \\": 1234567890123456789"}';
  for (const path of [fileOf("a.jsonl", `${record}\n`), fileOf("a.json", `[${record}]`)]) {
    expect((await readAll(path)).reviews).toMatchObject([
      { id: "1234567890123456789", text: 'a ": 1234567890123456789' },
    ]);
  }
});

it("reads each sheet of reviews as an entity, or the one asked for", async () => {
  const path = fileOf("book.xlsx", workbook({ Harbour: [["review"], ["Fine"]], Pine: [["review"], ["Poor"]] }));
  expect((await readAll(path)).reviews.map(({ entity }) => entity)).toEqual(["Harbour", "Pine"]);
  expect((await readAll(path, { sheet: "2" })).reviews).toMatchObject([{ text: "Poor" }]);
  await expect(readAll(path, { sheet: "Oak" })).rejects.toThrow(/--sheet one of "Harbour", "Pine"/);
});

it.each([
  ["open.csv", 'rating,text\n4,ok\n5,"never closed\n3,ok\n', /open\.csv, row 3: a quoted cell/],
  ["bad.jsonl", '{"text":"a"}\n{"text":\n', /bad\.jsonl, row 2/],
  ["short.json", '[{"text":"a"},{"text"', /cut short/],
  ["short.csv.gz", gzipSync(TABLE).subarray(0, 60), /cut short/],
  ["old.xls", Buffer.from("d0cf11e0a1b11ae1", "hex"), /Save it as \.xlsx/],
  ["short.xlsx", workbook({ a: [HEAD] }).subarray(0, 200), /short\.xlsx: cannot be read/],
  ["short.parquet", parquet.subarray(0, 100), /short\.parquet: cannot be read/],
  ["empty.csv", "", /holds no reviews/],
  ["empty.xlsx", workbook({ a: [] }), /holds no reviews/],
  ["mixed.txt", Buffer.concat([Buffer.from("é\n".repeat(70_000)), Buffer.from([0xe9, 0x20])]), /--encoding utf-8/],
])("explains what is wrong with %s", async (name, content, message) => {
  await expect(readAll(fileOf(name, content))).rejects.toMatchObject({
    name: "StarsiftError",
    message: expect.stringMatching(message),
  });
});

it("gives raw records and whole texts", async () => {
  const rows = [];
  for await (const row of readRows(fileOf("a.json", '[{"text":"a","labels":[{"b":1}],"__proto__":{"c":2}}]')))
    rows.push(row);
  expect(JSON.stringify(rows)).toBe('[{"text":"a","labels":[{"b":1}],"__proto__":{"c":2}}]');
  expect(await readTextFile(fileOf("a.txt.gz", gzipSync("\ufeffa\r\nb")))).toBe("a\nb");
});

it("decodes the same text wherever the bytes are cut", async () => {
  const pieces = fc.array(fc.constantFrom("a", "ş", "€", "🙂", "\r\n", "\n"), { maxLength: 20 });
  const property = fc.asyncProperty(pieces, fc.integer({ min: 1, max: 5 }), async (parts, size) => {
    const bytes = Buffer.from(parts.join(""));
    async function* chunks() {
      for (let at = 0; at < bytes.length; at += size) yield bytes.subarray(at, at + size);
    }
    let text = "";
    for await (const piece of decodeText(chunks(), quietContext("a", {}))) text += piece;
    expect(text).toBe(parts.join("").replaceAll("\r\n", "\n"));
  });
  await fc.assert(property, { seed: 1 });
});

it("returns any text that CSV can hold, across the edges of chunks", async () => {
  const text = fc
    .array(fc.constantFrom('"', ",", ";", "\t", "\n", " ", "ğ", "word ".repeat(3000)), { maxLength: 12 })
    .map((parts) => `x${parts.join("")}`);
  const property = fc.asyncProperty(
    fc.array(text, { minLength: 1, maxLength: 20 }),
    fc.constantFrom(",", ";", "\t"),
    async (written, delimiter) => {
      expect(await texts("a.csv", csv([["text", "rating"], ...written.map((value) => [value, 3])], delimiter))).toEqual(
        written,
      );
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 40 });
});

it("streams the list inside an object that is too large to hold", async () => {
  const data = Array(20).fill({ text: "a".repeat(900_000) });
  const found = await texts("large.json", JSON.stringify({ tags: ["x"], data, included: [{ text: "A reply" }] }));
  expect(found.map(({ length }) => length)).toEqual(Array(20).fill(900_000));
});
