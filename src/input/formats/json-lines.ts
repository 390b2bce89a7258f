import { StarsiftError } from "../../errors.js";
import { readLines } from "./lines.js";
import { rowsIn } from "./records.js";
import { type ReadContext, rowPlace, type Table } from "./table.js";

/** Ids that a double would round, and what Python writes for a missing number. */
const AWKWARD_VALUE = /":\s?(?:\d{16}|NaN)/;
const STRING_OR_AWKWARD = /"[^"\\]*(?:\\.[^"\\]*)*"?|(?<=:\s?)(\d{16,}(?![\d.eE])|NaN)/g;

/** Undefined where the line is not JSON. */
export function parseLine(line: string): unknown {
  const mend = (match: string, value?: string): string => (!value ? match : value === "NaN" ? "null" : `"${value}"`);
  try {
    return JSON.parse((AWKWARD_VALUE.test(line) ? line.replace(STRING_OR_AWKWARD, mend) : line).trim());
  } catch {
    return undefined;
  }
}

export function readJsonLines(text: AsyncIterable<string>, context: ReadContext): Table {
  const batches = readLines(text, context, (line, number) => {
    const value = parseLine(line);
    if (value !== undefined) return rowsIn(value, number, context);
    throw new StarsiftError(
      "JSON_MALFORMED",
      `${rowPlace(context.name, number)}: this line is not valid JSON. Mend or remove it.`,
    );
  });
  return { format: "jsonl", batches };
}
