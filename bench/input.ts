/** Reading each format, from the file to finished reviews, beside pandas loading the same file. */
import { mkdtempSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { parquetWriteBuffer } from "hyparquet-writer";
import iconv from "iconv-lite";
import Papa from "papaparse";
import writeExcelFile from "write-excel-file/node";
import { openReviews } from "../src/input/open.js";
import { readRows } from "../training/corpora.js";
import { printTable, runPeer, secondsFor } from "./measure.js";

const COLUMNS = ["id", "entity", "user", "date", "rating", "text"];
const REVIEWS = 5000;

interface Sample {
  format: string;
  file: string;
  content: string | Uint8Array;
  /** pandas' reader and its options. */
  reader: string;
  options?: Record<string, string>;
}

async function samples(corpus: Record<string, string | number>[]): Promise<Sample[]> {
  const records = corpus.map((row) => Object.fromEntries(COLUMNS.map((name) => [name, row[name] ?? null])));
  const grid = [COLUMNS, ...records.map((record) => Object.values(record))];
  const csv = Papa.unparse(grid);
  const lines = records.map((record) => JSON.stringify(record)).join("\n");
  const columnData = COLUMNS.map((name) => ({ name, data: records.map((record) => record[name]) }));
  const prose = records.map(({ text }) => String(text).replace(/\s+/g, " ")).join("\n");
  const unicodeText = iconv.encode(Papa.unparse(grid, { delimiter: "\t" }), "utf16");
  return [
    { format: "CSV", file: "a.csv", content: csv, reader: "csv" },
    { format: "CSV, gzip", file: "a.csv.gz", content: gzipSync(csv), reader: "csv" },
    {
      format: "TSV, UTF-16",
      file: "a.tsv",
      content: unicodeText,
      reader: "csv",
      options: { sep: "\t", encoding: "utf-16" },
    },
    { format: "JSON Lines", file: "a.jsonl", content: lines, reader: "jsonl" },
    { format: "JSON", file: "a.json", content: JSON.stringify(records), reader: "json" },
    { format: "xlsx", file: "a.xlsx", content: await writeExcelFile(grid).toBuffer(), reader: "xlsx" },
    {
      format: "Parquet",
      file: "a.parquet",
      content: new Uint8Array(parquetWriteBuffer({ columnData })),
      reader: "parquet",
    },
    { format: "Plain text", file: "a.txt", content: prose, reader: "text" },
  ];
}

async function countReviews(path: string): Promise<number> {
  let count = 0;
  for await (const batch of (await openReviews(path)).batches) count += batch.length;
  return count;
}

export async function run(data: string): Promise<void> {
  const folder = mkdtempSync(join(tmpdir(), "starsift-bench-"));
  try {
    const corpus = readRows<Record<string, string | number>>(data, "en/tripadvisor", "dev").slice(0, REVIEWS);
    const files = (await samples(corpus)).map(({ format, file, content, reader, options = {} }) => {
      writeFileSync(join(folder, file), content);
      return { format, path: join(folder, file), reader, options };
    });
    const peer = runPeer<(number | null)[]>("input", files);
    const rows: (string | number)[][] = [];
    for (const [index, { format, path }] of files.entries()) {
      const count = await countReviews(path);
      const seconds = await secondsFor(() => countReviews(path), 3);
      const peerSeconds = peer[index];
      rows.push([format, count, statSync(path).size / 1e6, count / seconds, peerSeconds ? count / peerSeconds : "–"]);
    }
    printTable(["Format", "Reviews", "MB", "Starsift, reviews/s", "pandas (load only), rows/s"], rows);
  } finally {
    rmSync(folder, { recursive: true });
  }
}
