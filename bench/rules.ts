/** The lexicon rules beside the reader: aspect and polarity on hotel reviews. */
import type { Language } from "../src/languages/language.js";
import { readRows } from "../training/corpora.js";
import { printTable } from "./measure.js";

interface Label {
  aspect: string | null;
  polarity: string;
}

const CORPORA = ["en/oats-hotels", "tr/hotel-aspects-silver"];
/** Shorter texts recur between the splits. */
const FEWEST_LETTERS = 25;
/** The corpora draw these lines differently, so they are not scored. */
const MERGED: Record<string, string> = { checkin: "service", swim: "facilities", activity: "facilities" };

/** Each aspect that is praised or faulted, with the sign of its balance. */
function verdicts(labels: Label[]): string[] {
  const balance = new Map<string, number>();
  for (const { aspect, polarity } of labels) {
    if (!aspect || aspect === "general" || polarity === "neutral") continue;
    const name = MERGED[aspect] ?? aspect;
    balance.set(name, (balance.get(name) ?? 0) + Number(polarity === "positive") - Number(polarity === "negative"));
  }
  return [...balance].map(([name, sum]) => `${name} ${Math.sign(sum)}`);
}

export async function run(data: string): Promise<void> {
  const { loadReader } = await import("../src/index.js");
  const table: (string | number)[][] = [];
  for (const corpus of CORPORA) {
    const rows = readRows<{ text: string; labels: Label[] }>(data, corpus, "dev").filter(
      ({ text }) => text.replace(/[^\p{L}\p{N}]/gu, "").length >= FEWEST_LETTERS,
    );
    const gold = rows.map(({ labels }) => verdicts(labels));
    for (const method of ["rules", "reader"] as const) {
      const reader = await loadReader({ method, domain: "hotel", language: corpus.slice(0, 2) as Language });
      const found = rows.map(({ text }) => verdicts(reader.read(text).sentences.flatMap(({ opinions }) => opinions)));
      const right = found.flatMap((own, row) => own.filter((verdict) => gold[row].includes(verdict))).length;
      const [given, wanted] = [found.flat().length, gold.flat().length];
      table.push([corpus, rows.length, method, right / given, right / wanted, (2 * right) / (given + wanted)]);
    }
  }
  printTable(["Corpus", "Texts", "Method", "Precision", "Recall", "F1"], table);
}
