/** Reads the model-written sentences. Their markup is described in `written/README.md`. */
import { readdirSync, readFileSync } from "node:fs";
import type { DomainName } from "../../src/domains/domain.js";
import type { Language } from "../../src/languages/language.js";
import type { Polarity } from "../../src/opinions/opinion.js";

/** Character offsets: the start, and one past the end. */
export type Range = [number, number];

export interface WrittenLabel {
  aspect: string;
  polarity: Polarity;
  target?: Range;
  opinion?: Range;
}

export interface WrittenSentence {
  language: Language;
  domain: DomainName;
  text: string;
  labels: WrittenLabel[];
}

const FOLDER = new URL("written/", import.meta.url);
export const SIGNS: Record<string, Polarity> = { "+": "positive", "-": "negative", "=": "neutral" };

/** Gives null for a line whose markup is broken. */
function parseLine(line: string): Pick<WrittenSentence, "text" | "labels"> | null {
  const targets: Range[] = [];
  const labels: WrittenLabel[] = [];
  const verdicts: [string, Range][] = [];
  let removed = 0;
  const text = line.replace(/([[{])([^[\]{}|]+)(?:\|([^[\]{}|]+))?[\]}]/g, (whole, bracket, words, tag, offset) => {
    const range: Range = [offset - removed, offset - removed + words.length];
    removed += whole.length - words.length;
    if (bracket === "[") targets.push(range);
    if (bracket === "[" && tag) labels.push({ aspect: tag, polarity: "neutral", target: range });
    if (bracket === "{") for (const verdict of (tag ?? "").split(",")) verdicts.push([verdict, range]);
    return words;
  });
  for (const [verdict, opinion] of verdicts) {
    const [, aspect, sign, number] = /^([a-z]+)([+=-])(\d?)$/.exec(verdict.trim()) ?? [];
    const target = targets[Number(number) - 1];
    if (!aspect || (number && !target)) return null;
    labels.push({ aspect, polarity: SIGNS[sign], target, opinion });
  }
  return /[[\]{}|]/.test(text) ? null : { text, labels };
}

export function writtenSentences(): WrittenSentence[] {
  return readdirSync(FOLDER)
    .filter((file) => file.endsWith(".txt"))
    .flatMap((file) => {
      const [language, domain] = file.split("-") as [Language, DomainName];
      const lines = new Set(readFileSync(new URL(file, FOLDER), "utf8").split("\n").filter(Boolean));
      return [...lines].flatMap((line) => parseLine(line) ?? []).map((parsed) => ({ language, domain, ...parsed }));
    });
}
