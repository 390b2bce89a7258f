/** Finds the reviews inside JSON values and plain objects, whatever wraps them. */
import { entryOf } from "../../collections.js";
import { PARENT, usualRole } from "../columns/names.js";
import { LIMITS, limitError } from "../limits.js";
import { BATCH_ROWS, isRecord, type ReadContext, type Row, rowPlace, type Table } from "./table.js";

type Cells = Row["cells"];

/** Lists of reviews, inside the record of a place. */
const REVIEW_LISTS = ["reviews", "Reviews", "reviews_data", "yorumlar"];
/** What an API puts around its answer. */
const WRAPPERS = ["data", "result", "results", "items", "records", "rows", "places", "features", "value"];

export function nestingError(place: string): Error {
  return limitError(place, "nesting", "it is nested over # levels deep.");
}

function holdsReview(record: Record<string, unknown>): boolean {
  return Object.entries(record).some(([key, value]) => typeof value === "string" && usualRole(key) === "text");
}

function namesReviewPart(keys: Iterable<string>): boolean {
  return [...keys].some((key) => usualRole(key) === "text" || usualRole(key) === "rating");
}

/** Whether a record is a review with no text, and its `items` (say) are what was bought and not the reviews. */
function isBareReview(record: Record<string, unknown>, inside: Cells[]): boolean {
  const keys = Object.keys(record);
  if (inside.length === 0) return keys.some((key) => record[key] === null && usualRole(key) === "text");
  return namesReviewPart(keys) && !inside.some((cells) => namesReviewPart(cells.keys()));
}

function collectRecords(value: unknown, parent: Cells | null, depth: number, found: Cells[], place: string): void {
  if (depth > LIMITS.nesting) throw nestingError(place);
  if (Array.isArray(value)) {
    for (const item of value) collectRecords(item, parent, depth + 1, found, place);
    return;
  }
  if (!isRecord(value)) {
    found.push(new Map(typeof value === "string" ? [...(parent ?? []), ["text", value]] : []));
    return;
  }
  const isNested = (key: string): boolean => Array.isArray(value[key]) || isRecord(value[key]);
  const list = REVIEW_LISTS.find((key) => Array.isArray(value[key]));
  const inner = list ?? REVIEW_LISTS.find(isNested) ?? WRAPPERS.find(isNested);
  if (inner !== undefined && (list || !holdsReview(value))) {
    // Only what may name the place is handed down, since it is copied to every review.
    const names = Object.entries(value).filter(([key]) => usualRole(`${PARENT}${key}`) === "entity");
    const own = names.length > 0 ? new Map(names.map(([key, name]) => [PARENT + key, name])) : parent;
    const first = found.length;
    collectRecords(value[inner], own, depth + 1, found, place);
    if (!WRAPPERS.includes(inner) || !isBareReview(value, found.slice(first))) return;
    found.length = first;
  }
  const cells: Cells = new Map(parent);
  for (const key of Object.keys(value)) cells.set(key, value[key]);
  found.push(cells);
}

/** The rows in one value. They all take its number. */
export function rowsIn(value: unknown, number: number, context: ReadContext): Row[] {
  const found: Cells[] = [];
  collectRecords(value, null, 0, found, rowPlace(context.name, number));
  const rows: Row[] = [];
  for (const cells of found) {
    if (cells.size > 0) rows.push({ number, cells });
    else context.skip("blank");
  }
  return rows;
}

/** As pandas writes one: plain values under row numbers. */
function isColumn([, values]: [string, unknown]): boolean {
  return isRecord(values) && Object.entries(values).every(([row, cell]) => /^\d+$/.test(row) && !isRecord(cell));
}

/** Undoes the layouts of a whole document that are not a list of records: by column, by id, or by entity. */
export function unwrapDocument(document: unknown): unknown {
  if (!isRecord(document)) return document;
  const { columns, data } = document;
  if (Array.isArray(columns) && Array.isArray(data) && data.every(Array.isArray)) {
    return data.map((cells) => Object.fromEntries(cells.map((cell, index) => [columns[index], cell])));
  }
  const entries = Object.entries(document);
  const isWrapped = [...REVIEW_LISTS, ...WRAPPERS].some((key) => key in document) && !entries.every(isColumn);
  if (isWrapped || holdsReview(document)) return document;
  const lists = entries.filter(([, value]) => Array.isArray(value) && isRecord(value[0]));
  if (lists.length > 0) return lists.length === 1 ? lists[0][1] : lists.map(([name, reviews]) => ({ name, reviews }));
  if (!entries.every(([, value]) => typeof value === "object" && value !== null)) return document;
  if (!entries.some(([key]) => usualRole(key)))
    return entries.every(([, value]) => isRecord(value)) ? entries.map(([, value]) => value) : document;
  const byRow = new Map<string, [string, unknown][]>();
  for (const [column, values] of entries) {
    for (const [row, value] of Object.entries(values as object)) {
      entryOf(byRow, row, () => []).push([column, value]);
    }
  }
  return [...byRow.values()].map((cells) => Object.fromEntries(cells));
}

async function* batchObjects(
  objects: Iterable<unknown> | AsyncIterable<unknown>,
  context: ReadContext,
): AsyncGenerator<Row[]> {
  let batch: Row[] = [];
  let number = 0;
  for await (const object of objects) {
    for (const row of rowsIn(object, ++number, context)) batch.push(row);
    if (batch.length < BATCH_ROWS) continue;
    yield batch;
    batch = [];
  }
  yield batch;
}

export function readObjects(objects: Iterable<unknown> | AsyncIterable<unknown>, context: ReadContext): Table {
  return { format: "rows", batches: batchObjects(objects, context) };
}
