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

/** What `starsift topics` writes. */
export const TOPIC_FILES = {
  topics: "topics.json",
  aspects: "suggested-aspects.json",
  labels: "labels.jsonl",
} as const;

/** Holds all that Starsift keeps in a folder besides the results. */
export const WORK_FOLDER = ".starsift";

export function workFolderOf(folder: string): string {
  return join(folder, WORK_FOLDER);
}
