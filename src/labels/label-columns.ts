/** Finds the labels in a table, in any of its three layouts. */
import { StarsiftError } from "../errors.js";
import { columnKey, keys, USUAL_NAMES } from "../input/columns/names.js";
import { isRecord, type Row } from "../input/formats/table.js";
import { cellText, isMissing } from "../input/values/cell.js";
import { polarityMeanings } from "./polarities.js";

/** Each option names a column that is otherwise found by its usual names. */
export interface LabelColumnOptions {
  textColumn?: string;
  aspectColumn?: string;
  polarityColumn?: string;
}

/** A label whose polarity is still as the file spells it. */
export type WrittenLabel = Record<"aspect" | "polarity" | "target" | "opinion", string | null>;

export interface LabelColumns extends Partial<Record<keyof WrittenLabel | "review", string>> {
  text: string;
  /** Columns that are named after an aspect, and hold its polarity. */
  byAspect: string[];
}

/** No review export has these, while one may well have a `category` or a `sentiment`. */
export const SURE_LABEL_NAMES = keys("labels, aspect, aspects, aspect category");

const NAMES = {
  text: [...keys("text, sentence, cümle"), ...USUAL_NAMES.text],
  aspect: [...SURE_LABEL_NAMES, ...keys("label, category, categories, topic, etiket, etiketler, kategori, konu")],
  polarity: keys("polarity, sentiment, duygu, kutup, label"),
  target: keys("target, term, aspect term, hedef"),
  opinion: keys("opinion, opinion term"),
  review: keys("review, review id, yorum id, document, document id"),
};
export const MIXED = /^(?:mixed|conflict|kar[ıi][şs][ıi]k)$/i;

function written(value: unknown): string | null {
  const text = cellText(isRecord(value) ? value.text : value);
  return isMissing(text) ? null : text.trim().replace(/\s+/g, " ");
}

/** Numbers and yes-or-no values are left aside, since a column of those may be anything. */
function holdsPolarities(rows: Row[], column: string): boolean {
  const values = [...new Set(rows.map(({ cells }) => written(cells.get(column))))].filter((value) => value !== null);
  const meanings = polarityMeanings(values);
  const isPolarityWord = (value: string): boolean => meanings.has(value) && !/^(?:[-+\d.]+|true|false)$/i.test(value);
  return (
    values.length > 0 && values.every((value) => MIXED.test(value) || (meanings.get(value) && isPolarityWord(value)))
  );
}

export function labelColumns(rows: Row[], header: string[], name: string, options: LabelColumnOptions): LabelColumns {
  const free = new Map(header.map((column) => [columnKey(column), column]));
  const listed = `Its columns are ${header.slice(0, 20).join(", ")}.`;
  const take = (usual: string[], given?: string): string | undefined => {
    const key = (given === undefined ? usual : [columnKey(given)]).find((key) => free.has(key)) ?? "";
    const column = free.get(key);
    if (given !== undefined && column === undefined) {
      throw new StarsiftError("COLUMN_NOT_FOUND", `${name} has no column "${given}". ${listed}`);
    }
    free.delete(key);
    return column;
  };
  const text = take(NAMES.text, options.textColumn);
  if (text === undefined) {
    throw new StarsiftError("COLUMN_NOT_FOUND", `${name} needs a column called text or sentence. ${listed}`);
  }
  const aspectNames = NAMES.aspect.filter((key) => !free.has(key) || !holdsPolarities(rows, free.get(key) as string));
  const aspect = take(aspectNames, options.aspectColumn);
  const polarity = take(NAMES.polarity, options.polarityColumn);
  const [target, opinion, review] = [NAMES.target, NAMES.opinion, NAMES.review].map((usual) => take(usual));
  const byAspect = aspect === undefined ? [...free.values()].filter((column) => holdsPolarities(rows, column)) : [];
  if (aspect === undefined && polarity === undefined && byAspect.length === 0) {
    throw new StarsiftError(
      "LABELS_MISSING",
      `${name} has no labels: add a column called aspect or polarity. ${listed}`,
    );
  }
  return { text, aspect, polarity, target, opinion, review, byAspect };
}

function nestedLabel(label: Record<string, unknown>): WrittenLabel {
  return {
    aspect: written("aspect" in label ? label.aspect : label.category),
    polarity: written(label.polarity),
    target: written(label.target),
    opinion: written(label.opinion),
  };
}

/** A cell's list: `food; service`, or JSON, as a spreadsheet exported from JSON Lines holds it. */
function listed(value: unknown): unknown[] {
  if (Array.isArray(value) || isRecord(value)) return [value].flat();
  const text = written(value) ?? "";
  if (!/^\[.*\]$/.test(text)) return text === "" ? [] : text.split(/[;,|]/);
  try {
    return JSON.parse(text);
  } catch {
    return text.slice(1, -1).replace(/['"]/g, "").split(",");
  }
}

export function labelsIn({ cells }: Row, columns: LabelColumns): WrittenLabel[] {
  const cell = (column?: string): unknown => (column === undefined ? undefined : cells.get(column));
  const spans = { target: written(cell(columns.target)), opinion: written(cell(columns.opinion)) };
  const polarities = listed(cell(columns.polarity)).map(written);
  const aspects = listed(cell(columns.aspect));
  const labels = (aspects.length > 0 ? aspects : [null]).map((aspect, place): WrittenLabel => {
    if (isRecord(aspect)) return nestedLabel(aspect);
    return { aspect: written(aspect), polarity: polarities[polarities.length > 1 ? place : 0] ?? null, ...spans };
  });
  for (const aspect of columns.byAspect) {
    const polarity = written(cells.get(aspect));
    if (polarity !== null) labels.push({ aspect, polarity, target: null, opinion: null });
  }
  return labels.filter(({ aspect, polarity, target }) => (aspect ?? polarity ?? target) !== null);
}
