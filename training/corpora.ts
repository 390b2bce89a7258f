import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";

/** Non-commercial corpora, and the one that is kept to test an unseen domain. */
const NEVER_TRAINED_ON = new Set(["ud-gum", "ud-imst", "mabsa-phone"]);

/** The corpora of one language that shipped models may learn from. */
export function usableCorpora(data: string, language: string): string[] {
  return readdirSync(join(data, language), { withFileTypes: true })
    .filter((entry) => entry.isDirectory() && !NEVER_TRAINED_ON.has(entry.name))
    .map((entry) => `${language}/${entry.name}`);
}

/** The lines of a corpus file, or none where the corpus lacks that file. */
export function readLines(data: string, corpus: string, file: string): string[] {
  const path = join(data, corpus, `${file}.gz`);
  return existsSync(path) ? gunzipSync(readFileSync(path)).toString().split("\n") : [];
}

export function readRows<Row>(data: string, corpus: string, split: "train" | "dev"): Row[] {
  return readLines(data, corpus, `${split}.jsonl`)
    .filter(Boolean)
    .map((line) => JSON.parse(line) as Row);
}

/** Undoes the spacing of pre-tokenised corpora, so that a model cannot tell a corpus by it. */
export function restoreSpelling(text: string): string {
  return text
    .replace(/ ?n ?' ?t\b/gi, "n't")
    .replace(/ ' ?(s|m|re|ve|ll|d)\b/gi, "'$1")
    .replace(/(\d) ([.,:]) (\d)/g, "$1$2$3")
    .replace(/([.!?*-])(?: \1)+/g, (run) => run.replaceAll(" ", ""))
    .replace(/-[LR]RB-/g, (bracket) => (bracket === "-LRB-" ? "(" : ")"))
    .replace(/``|''/g, '"');
}

/** Rejoins words that one corpus broke when it lower-cased `İ` into `i` and a space. */
export function rejoinDottedI(text: string): string {
  return text.replace(/(?<![\p{L}'’])i (?=\p{L})/gu, "i");
}
