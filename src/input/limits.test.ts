import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { parquetWriteBuffer } from "hyparquet-writer";
import { expect, it } from "vitest";
import { packageFile } from "../package-files.js";
import { LIMITS } from "./limits.js";
import { fileOf } from "./testing/files.js";
import { workbook } from "./testing/workbook.js";

const READER = `
  const { openReviews } = await import(${JSON.stringify(pathToFileURL(packageFile("dist/input/open.js")))});
  let outcome = 0;
  try {
    for await (const batch of (await openReviews(process.argv[1])).batches) outcome += batch.length;
  } catch (error) {
    outcome = error.code + " " + error.message;
  }
  console.log(JSON.stringify({ outcome, megabytes: process.resourceUsage().maxRSS / 1024 }));`;

/** The number of reviews or the error, from a process with a small heap and a deadline. */
function readCapped(path, input) {
  const flags = ["--max-old-space-size=128", "--input-type=module", "-e", READER, "--", path];
  const { stdout, stderr, status } = spawnSync(process.execPath, flags, { input, encoding: "utf8", timeout: 90_000 });
  expect(status, stderr).toBe(0);
  const { outcome, megabytes } = JSON.parse(stdout);
  expect(megabytes).toBeLessThan(400);
  return outcome;
}

const packedRepeats = (text, times) => Buffer.concat(Array(times).fill(gzipSync(text)));
const names = (count) => Array.from({ length: count }, (_, at) => `c${at}`);

/** A workbook whose index gives another unpacked size for its sheet. */
function statingSize(size) {
  // Text that hardly packs, so that deflate could reach the stated size.
  const noise = createHash("shake256", { outputLength: 600_000 }).digest("base64");
  const file = Buffer.from(workbook({ a: [["text"], [noise]] }));
  file.writeUInt32LE(size, file.lastIndexOf("PK\x01\x02") + 24);
  return file;
}

it.each([
  ["long-review.txt", () => "a".repeat(LIMITS.reviewCharacters + 1), /row 1: the review is over 1,000,000 characters/],
  ["endless-line.txt.gz", () => packedRepeats("a".repeat(2 ** 20), 1000), /row 1: it is over 16,000,000 characters/],
  [
    "endless-quote.csv.gz",
    () => Buffer.concat([gzipSync('rating,text\n4,"'), packedRepeats("a\n".repeat(2 ** 19), 1000)]),
    /row 2: .*quote left open/,
  ],
  ["wide.csv", () => `text,${names(100_000)}\nFine\n`, /over 2,000 columns/],
  [
    "wide.parquet",
    () => new Uint8Array(parquetWriteBuffer({ columnData: names(2001).map((name) => ({ name, data: ["a"] })) })),
    /over 2,000 columns/,
  ],
  [
    "new-keys.jsonl",
    () =>
      names(5000)
        .map((name) => `{"text":"a","${name}":1}\n`)
        .join(""),
    /over 2,000 columns/,
  ],
  ["deep.json", () => `[{"text":"a","b":${"[".repeat(1_000_000)}`, /nested over 32 levels/],
  ["deep.jsonl", () => `${'{"a":'.repeat(100_000)}1${"}".repeat(100_000)}\n`, /nested over 32 levels/],
  ["bomb.txt.gz", () => packedRepeats(`${"a".repeat(2 ** 19)}\n`, 20_000), /unpacks to over 100 times/],
  ["bomb.xlsx", () => statingSize(LIMITS.wholeFileBytes + 1), /unpacks to over 400 MB/],
  [
    "far-row.xlsx",
    () => workbook({ a: '<row r="999999999"><c r="A999999999"><v>1</v></c></row>' }),
    /over 50,000,000 cells/,
  ],
  ["far-column.xlsx", () => workbook({ a: '<row r="1"><c r="XFD1"><v>1</v></c></row>' }), /over 2,000 columns/],
])("refuses %s", (name, content, message) => {
  const outcome = readCapped(fileOf(name, content()));
  expect(outcome).toMatch(/^INPUT_LIMIT /);
  expect(outcome).toMatch(message);
});

it("does not unpack more of a workbook than it states", () => {
  expect(readCapped(fileOf("lying.xlsx", statingSize(40)))).toMatch(/^(?:FILE_UNREADABLE|NO_REVIEWS)/);
});

it("reads a file at the limits", () => {
  expect(
    readCapped(fileOf("a.csv", `text,${names(LIMITS.columns - 1)}\n${"a".repeat(LIMITS.reviewCharacters)}\n`)),
  ).toBe(1);
});

it("streams more text than the heap holds, from standard input", () => {
  const row = `${"The room was fine. ".repeat(500)}\n`;
  const rows = Array.from({ length: 15_000 }, (_, at) => `a-long-review-id-${at},the hotel number ${at},${row}`);
  expect(readCapped("-", `id,hotel,text\n${rows.join("")}`)).toBe(rows.length);
});
