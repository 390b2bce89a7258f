/** Reads the labels that a language model gave to real sentences and to its own. See `labels/README.md`. */
import { readFileSync } from "node:fs";
import type { DomainName } from "../../src/domains/domain.js";
import type { Language } from "../../src/languages/language.js";
import { KNOWN_ASPECTS } from "../../src/opinions/reader/layout.js";
import { hashText } from "../../src/random.js";
import { splitText } from "../../src/text/sentences.js";
import { readRows } from "../corpora.js";
import type { CorpusLabel, LabelledRow, LabelledSource } from "./sources.js";
import { SIGNS } from "./written.js";

const LABEL = /^([^|]*)\|([^|]*)\|([a-z]+)([+=-])(?:\|([^|]*))?$/;

export function sentenceId(text: string): string {
  return `${hashText(text).toString(36)}${text.length.toString(36)}`;
}

/** Gives null where a label is malformed. */
export function parseRow(text: string, cell: string, domain: DomainName): LabelledRow | null {
  const labels: CorpusLabel[] = [];
  for (const part of cell.split(";").filter(Boolean)) {
    const [, target, opinion, aspect, sign, topic] = LABEL.exec(part.trim()) ?? [];
    if (!KNOWN_ASPECTS[domain].includes(aspect)) return null;
    const spans = { target: target || null, opinion: opinion || null };
    labels.push({
      aspect,
      category: null,
      polarity: SIGNS[sign],
      ...spans,
      topic: topic?.split(" ").at(-1) || undefined,
    });
  }
  return { text, labels, topics: labels.length === 0 || /[+=-]\|[^|;]*$/.test(cell) };
}

/** The two columns of a corpus's file in `folder`. */
export function readPairs(folder: URL, corpus: string): [string, string][] {
  const lines = readFileSync(new URL(`${corpus.replace("/", "-")}.tsv`, folder), "utf8").split("\n");
  return lines.filter(Boolean).map((line) => line.split("\t") as [string, string]);
}

export function modelLabelledRows(data: string, { corpus, domain }: LabelledSource): LabelledRow[] {
  const waiting = new Map(readPairs(new URL("labels/", import.meta.url), corpus));
  const rows: LabelledRow[] = [];
  for (const { text: review = "" } of readRows<{ text?: string }>(data, corpus, "train")) {
    if (waiting.size === 0) break;
    for (const { start, end } of splitText(review, corpus.slice(0, 2) as Language).sentences) {
      const text = review.slice(start, end);
      const id = sentenceId(text);
      const row = waiting.has(id) && parseRow(text, waiting.get(id) ?? "", domain);
      if (row) rows.push(row);
      waiting.delete(id);
    }
  }
  return rows;
}

export function modelWrittenRows({ corpus, domain }: LabelledSource): LabelledRow[] {
  return readPairs(new URL("written/", import.meta.url), corpus).flatMap(
    ([text, cell]) => parseRow(text, cell, domain) ?? [],
  );
}
