import { nestingError } from "../formats/records.js";
import { isRecord, type Row, rowPlace } from "../formats/table.js";
import { LIMITS, limitError } from "../limits.js";
import { cellText } from "../values/cell.js";

/** A list of name and value pairs in a CSV, as in `subratings/0/name`. */
const LISTED_NAME = /^(.+)[/.]\d+[/.]name$/;

function isPair(item: unknown): item is { name: string; value: unknown } {
  return isRecord(item) && typeof item.name === "string" && "value" in item;
}

/** Gives nested values columns of their own, such as `reviewer.displayName`. */
export function flattener(file: string): (row: Row) => void {
  // Joining the same names for each row would take longer than parsing it.
  const joined = new Map<string, Map<string, string>>();
  let known = 0;

  function innerName(column: string, key: string): string {
    let name = joined.get(column)?.get(key);
    if (name === undefined) {
      name = `${column}.${key}`;
      if (known++ < LIMITS.columns) joined.set(column, (joined.get(column) ?? new Map()).set(key, name));
    }
    return name;
  }

  function spread(row: Row, column: string, value: unknown, depth: number): void {
    if (depth > LIMITS.nesting) throw nestingError(rowPlace(file, row.number));
    if (isRecord(value)) {
      for (const key of Object.keys(value)) spread(row, innerName(column, key), value[key], depth + 1);
    } else if (Array.isArray(value) && value.every(isPair)) {
      for (const pair of value) spread(row, innerName(column, pair.name), pair.value, depth + 1);
    } else if (row.cells.set(column, value).size > LIMITS.columns) {
      throw limitError(rowPlace(file, row.number), "columns", "it has over # columns.");
    }
  }

  return (row) => {
    for (const [column, value] of row.cells) {
      if (typeof value !== "object" || value === null) continue;
      if (isRecord(value)) row.cells.delete(column);
      spread(row, column, value, 1);
    }
  };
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
