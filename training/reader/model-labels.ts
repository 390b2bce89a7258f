/** Joins the labels in `labels/` to the review sentences that they were given for. */
import { readFileSync } from "node:fs";
import type { DomainName } from "../../src/domains/domain.js";
import type { Language } from "../../src/languages/language.js";
import { KNOWN_ASPECTS } from "../../src/opinions/reader/layout.js";
import { hashText } from "../../src/random.js";
import { splitText } from "../../src/text/sentences.js";
import { readRows } from "../corpora.js";
import type { CorpusLabel, LabelledRow } from "./sources.js";
import { SIGNS } from "./written.js";

export function sentenceId(text: string): string {
  return `${hashText(text).toString(36)}${text.length.toString(36)}`;
}

/** Gives null where a label is malformed. */
function parseLabels(cell: string, domain: DomainName): CorpusLabel[] | null {
  const labels: CorpusLabel[] = [];
  for (const part of cell.split(";").filter(Boolean)) {
    const [, target, opinion, aspect, sign] = /^([^|]*)\|([^|]*)\|([a-z]+)([+=-])$/.exec(part.trim()) ?? [];
    if (!KNOWN_ASPECTS[domain].includes(aspect)) return null;
    labels.push({ aspect, category: null, polarity: SIGNS[sign], target: target || null, opinion: opinion || null });
  }
  return labels;
}

export function modelLabelledRows(data: string, corpus: string, domain: DomainName): LabelledRow[] {
  const file = readFileSync(new URL(`labels/${corpus.replace("/", "-")}.txt`, import.meta.url), "utf8");
  const waiting = new Map(file.split("\n").map((line) => line.split("\t") as [string, string]));
  const rows: LabelledRow[] = [];
  for (const { text: review = "" } of readRows<{ text?: string }>(data, corpus, "train")) {
    for (const { start, end } of splitText(review, corpus.slice(0, 2) as Language).sentences) {
      const text = review.slice(start, end);
      const id = sentenceId(text);
      const labels = waiting.has(id) && parseLabels(waiting.get(id) ?? "", domain);
      if (labels) rows.push({ text, labels });
      waiting.delete(id);
    }
  }
  return rows;
}
