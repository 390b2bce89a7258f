import { nestingError } from "../formats/records.js";
import { isRecord, type Row, rowPlace } from "../formats/table.js";
import { LIMITS, limitError } from "../limits.js";
import { cellText } from "../values/cell.js";

/** A list of name and value pairs in a CSV, as in `subratings/0/name`. */
const LISTED_NAME = /^(.+)[/.]\d+[/.]name$/;

function isPair(item: unknown): item is { name: string; value: unknown } {
  return isRecord(item) && typeof item.name === "string" && "value" in item;
}

function spread(row: Row, column: string, value: unknown, depth: number, file: string): void {
  const entries = isRecord(value)
    ? Object.entries(value)
    : Array.isArray(value) && value.every(isPair)
      ? value.map((pair): [string, unknown] => [pair.name, pair.value])
      : undefined;
  if (!entries) {
    row.cells.set(column, value);
    if (row.cells.size > LIMITS.columns)
      throw limitError(rowPlace(file, row.number), "columns", "it has over # columns.");
    return;
  }
  if (depth >= LIMITS.nesting) throw nestingError(rowPlace(file, row.number));
  for (const [key, inner] of entries) spread(row, `${column}.${key}`, inner, depth + 1, file);
}

/** Gives nested values columns of their own, such as `reviewer.displayName`. */
export function flatten(row: Row, file: string): void {
  for (const [column, value] of row.cells) {
    if (typeof value !== "object" || value === null) continue;
    // A list that stays whole is set again in its place, so that the loop does not meet it twice.
    if (isRecord(value)) row.cells.delete(column);
    spread(row, column, value, 1, file);
  }
}

/** The same for tables whose header numbers the pairs. Returns nothing to do where it has none. */
export function pairJoiner(header: string[]): ((row: Row) => void) | undefined {
  const pairs = header
    .filter((column) => LISTED_NAME.test(column))
    .map((name) => ({ name, value: name.replace(/name$/, "value"), list: name.replace(LISTED_NAME, "$1") }))
    .filter(({ value }) => header.includes(value));
  if (pairs.length === 0) return undefined;
  return ({ cells }) => {
    for (const { name, value, list } of pairs) {
      if (cells.has(name)) cells.set(`${list}.${cellText(cells.get(name))}`, cells.get(value));
    }
  };
}
