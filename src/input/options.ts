import { checkChoice, checkOption } from "../option-checks.js";
import type { Scale } from "../ratings/scale.js";

export const FORMATS = ["csv", "json", "jsonl", "xlsx", "parquet", "text"] as const;
export type Format = (typeof FORMATS)[number];

export const DATE_ORDERS = ["day-first", "month-first"] as const;
export type DateOrder = (typeof DATE_ORDERS)[number];

/** What a column can hold. */
export const ROLES = [
  "text",
  "title",
  "liked",
  "disliked",
  "rating",
  "date",
  "entity",
  "user",
  "id",
  "aspects",
] as const;
export type Role = (typeof ROLES)[number];

/** One review as a plain object. Any of the usual column names will do in place of these. */
export interface ReviewRow {
  id?: string | number | null;
  entity?: string | number | null;
  user?: string | number | null;
  date?: string | number | Date | null;
  rating?: number | string | null;
  aspect_ratings?: Record<string, number | string | null> | null;
  title?: string | null;
  text?: string | null;
}

/** Paths of files and folders (`-` is standard input), or the reviews themselves. */
export type ReviewInput = string | readonly string[] | Iterable<ReviewRow | object> | AsyncIterable<ReviewRow | object>;

/** How a file is decoded. */
export interface FileOptions {
  format?: Format;
  /** Any name that iconv-lite knows, such as `windows-1254`. */
  encoding?: string;
  delimiter?: string;
  /** A sheet's name, or its number from 1. */
  sheet?: string | number;
}

/** Each option overrides a choice that is otherwise made from the input. */
export interface InputOptions extends FileOptions {
  /** The column or columns to read each role from. Null leaves the role empty. It takes the `roles` of `inspect`. */
  columns?: Partial<Record<Role | "groups", string | string[] | null>>;
  /** The columns to compare reviews by. */
  groupBy?: string[];
  scale?: Scale;
  aspectScale?: Scale;
  dateOrder?: DateOrder;
  /** One name for everything that is reviewed. */
  entity?: string;
  /** From an entity's name to the name that it should be counted under. */
  merge?: Record<string, string>;
}

export function checkInputOptions(options: InputOptions): void {
  const isName = (value: unknown): boolean => typeof value === "string";
  const isList = (value: unknown): boolean => Array.isArray(value) && value.every(isName);
  checkChoice("format", options.format, FORMATS);
  checkChoice("dateOrder", options.dateOrder, DATE_ORDERS);
  checkOption("groupBy", options.groupBy, isList, "a list of column names");
  for (const [role, names] of Object.entries(options.columns ?? {})) {
    // `inspect` lists the groups beside the roles, and its answer may be passed back as it is.
    if (role !== "groups") checkChoice("Each key of columns", role, ROLES);
    checkOption(`columns.${role}`, names ?? [], (given) => isName(given) || isList(given), "a name, a list or null");
  }
  for (const name of ["scale", "aspectScale"] as const) {
    const isScale = ({ min, max }: Scale): boolean => Number.isFinite(min) && Number.isFinite(max) && min < max;
    checkOption(name, options[name] ?? undefined, isScale, "a min below a max, such as { min: 1, max: 10 }");
  }
}
