import { join } from "node:path";

export const RESULT_FILES = [
  "report.html",
  "tables.xlsx",
  "opinions.csv",
  "entities.csv",
  "reviews.jsonl",
  "entities.jsonl",
  "reviewers.jsonl",
  "summary.json",
] as const;

export type ResultFile = (typeof RESULT_FILES)[number];

/** Holds all that Starsift keeps in a folder besides the results. */
export function workFolderOf(folder: string): string {
  return join(folder, ".starsift");
}
