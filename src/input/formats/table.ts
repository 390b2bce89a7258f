import type { Format, InputOptions } from "../options.js";

export interface Row {
  /** As a person would count: the row of a sheet, the line of a text file, the place in a list. */
  number: number;
  cells: Map<string, unknown>;
}

/** The rows of one file or sheet, before anything is known of their meaning. */
export interface Table {
  format: Format | "rows";
  /** Given where a workbook has several sheets. */
  sheet?: string;
  /** The header, in formats that have one. Elsewhere each row names its own columns. */
  header?: string[];
  batches: AsyncIterable<Row[]>;
}

/** What a reader is told, and where it reports to. */
export interface ReadContext {
  name: string;
  options: InputOptions;
  note(text: string): void;
  /** Counts a row that is left out. */
  skip(reason: string): void;
}

/** Rows in a batch, where the format leaves the choice. */
export const BATCH_ROWS = 256;

export function rowPlace(name: string, number: number): string {
  return `${name}, row ${number}`;
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  if (typeof value !== "object" || value === null) return false;
  return !Array.isArray(value) && !(value instanceof Date) && !ArrayBuffer.isView(value);
}

/** For reading that leaves no mark on the summary. */
export function quietContext(name: string, options: InputOptions): ReadContext {
  return { name, options, note: () => {}, skip: () => {} };
}
