/** The lexicon rules beside the reader: aspect and polarity on hotel reviews. */
import { verdictScore } from "../src/evaluation/label-scores.js";
import type { Label } from "../src/labels/label.js";
import type { Language } from "../src/languages/language.js";
import { readRows } from "../training/corpora.js";
import { printTable } from "./measure.js";

type Judgement = Pick<Label, "aspect" | "polarity">;

const CORPORA = ["en/oats-hotels", "tr/hotel-aspects-silver"];
/** Shorter texts recur between the splits. */
const FEWEST_LETTERS = 25;
/** The corpora draw these lines differently, so they are not scored. */
const MERGED: Record<string, string> = { checkin: "service", swim: "facilities", activity: "facilities" };

/** The praise and the complaints, on particular aspects. */
function sided(labels: Judgement[]): Judgement[] {
  return labels.flatMap(({ aspect, polarity }) =>
    aspect && aspect !== "general" && polarity !== "neutral" ? [{ aspect: MERGED[aspect] ?? aspect, polarity }] : [],
  );
}

export async function run(data: string): Promise<void> {
  const { loadReader } = await import("../src/index.js");
  const table: (string | number)[][] = [];
  for (const corpus of CORPORA) {
    const rows = readRows<{ text: string; labels: Judgement[] }>(data, corpus, "dev").filter(
      ({ text }) => text.replace(/[^\p{L}\p{N}]/gu, "").length >= FEWEST_LETTERS,
    );
    const gold = rows.map(({ labels }) => sided(labels));
    for (const method of ["rules", "reader"] as const) {
      const reader = await loadReader({ method, domain: "hotel", language: corpus.slice(0, 2) as Language });
      const found = rows.map(({ text }) => sided(reader.read(text).sentences.flatMap(({ opinions }) => opinions)));
      const { precision, recall, f1 } = verdictScore(gold, found);
      table.push([corpus, rows.length, method, precision, recall, f1]);
    }
  }
  printTable(["Corpus", "Texts", "Method", "Precision", "Recall", "F1"], table);
}
