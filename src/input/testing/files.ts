import { mkdirSync, mkdtempSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import Papa from "papaparse";
import { scratchFolder } from "../../../tests/testing/scratch.js";
import { openReviews } from "../open.js";
import type { InputOptions, ReviewInput } from "../options.js";
import type { InputSummary, Review } from "../review.js";

const root = scratchFolder();

/** Writes files into a new folder called `group`, and returns that folder. */
export function folderOf(files: Record<string, string | Uint8Array>): string {
  const folder = join(mkdtempSync(join(root, "case-")), "group");
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}

export function fileOf(name: string, content: string | Uint8Array): string {
  return join(folderOf({ [name]: content }), name);
}

export function csv(rows: unknown[][], delimiter = ","): string {
  return `${Papa.unparse(rows, { delimiter })}\r\n`;
}

export function jsonLines(rows: object[]): string {
  return rows.map((row) => `${JSON.stringify(row)}\n`).join("");
}

export async function readAll(
  input: ReviewInput,
  options?: InputOptions,
): Promise<InputSummary & { reviews: Review[] }> {
  const source = await openReviews(input, options);
  const reviews: Review[] = [];
  for await (const batch of source.batches) reviews.push(...batch);
  return { ...source.summary(), reviews };
}
