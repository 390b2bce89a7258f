/** Turns rows of cells, from CSV or a sheet, into rows with named columns. */
import { commonest, countEach } from "../../collections.js";
import { StarsiftError } from "../../errors.js";
import { columnKey, usualRole } from "../columns/names.js";
import { LIMITS, limitError } from "../limits.js";
import type { InputOptions } from "../options.js";
import { cellText, isEmpty } from "../values/cell.js";
import { type ReadContext, type Row, rowPlace } from "./table.js";

export interface Header {
  /** The index of the first row of data. */
  dataStart: number;
  names: string[];
  /** How many of the names are usual ones, or were asked for. */
  recognised: number;
  /** The share of rows that are as wide as the header. */
  regularity: number;
}

/** How far down titles and notes can push the header. */
export const HEADER_ROWS = 50;

/** These can head a column, but more often they are the values in one. */
const POLARITY = /^(?:positive|negative|olumlu|olumsuz)$/i;
const UNNAMED = /^column \d+$/;

export function isUnnamed(column: string): boolean {
  return UNNAMED.test(column);
}

function filledWidth(cells: unknown[]): number {
  return cells.findLastIndex((cell) => !isEmpty(cell)) + 1;
}

function nameColumns(cells: unknown[]): string[] {
  const seen = new Map<string, number>();
  return cells.map((cell, index) => {
    const name = cellText(cell).trim() || `column ${index + 1}`;
    const count = (seen.get(name) ?? 0) + 1;
    seen.set(name, count);
    return count === 1 ? name : `${name} (${count})`;
  });
}

function looksLikeData(cell: unknown): boolean {
  return /^[-+]?\d[\d\s.,:/TZ-]*$|\S\s.*[.!]$/.test(cellText(cell).trim().slice(-200));
}

/** Four words or more that ask nothing. */
function looksLikeRemark(cell: unknown): boolean {
  const text = cellText(cell).trim();
  return text.split(/\s+/, 4).length === 4 && !/[?:]$/.test(text);
}

/** The header is the row with the most known names. With none it is the first full row, unless that is data. */
export function findHeader(grid: unknown[][], options: InputOptions): Header {
  const rows = grid.slice(0, HEADER_ROWS).map((cells) => cells.slice(0, LIMITS.columns + 1));
  const asked = new Set(Object.values(options.columns ?? {}).flatMap((names) => [names ?? []].flat().map(columnKey)));
  const isKnown = (name: string): boolean =>
    name.length < 200 && (asked.has(columnKey(name)) || (!!usualRole(name) && !POLARITY.test(name)));
  const scores = rows.map((cells) => cells.filter((cell) => typeof cell === "string" && isKnown(cell)).length);
  const width = commonest(countEach(rows.map(filledWidth).filter(Boolean))) ?? 0;
  const firstFull = rows.findIndex((cells) => filledWidth(cells) >= Math.max(1, width));
  const best = Math.max(0, ...scores);
  // One known word is weak evidence: it may be a title above the table, or a review inside it.
  const hasTitle = width === 1 && scores[firstFull + 1] > scores[firstFull];
  const at = best > 1 ? scores.indexOf(best) : firstFull + Number(hasTitle);
  const cells = rows[at] ?? [];
  const recognised = scores[at] ?? 0;
  const isHeader = recognised > 0 || !(cells.some(looksLikeData) || (width === 1 && looksLikeRemark(cells[0])));
  const data = rows.slice(at).filter(filledWidth);
  return {
    dataStart: isHeader ? at + 1 : at,
    names: nameColumns(isHeader ? cells : cells.map(() => "")),
    recognised,
    regularity: data.filter(({ length }) => length === cells.length).length / Math.max(1, data.length),
  };
}

/** With a `delimiter`, a last column of text takes back the cells that its unquoted commas split off. */
export async function* nameCells(
  grid: AsyncIterable<unknown[][]> | Iterable<unknown[][]>,
  { dataStart, names }: Header,
  context: ReadContext,
  delimiter?: string,
): AsyncGenerator<Row[]> {
  if (names.length > LIMITS.columns) throw limitError(context.name, "columns", "it has over # columns.");
  const last = names.length - 1;
  const endsInText = last >= 0 && usualRole(names[last]) === "text";
  let number = 0;
  for await (const batch of grid) {
    const rows: Row[] = [];
    for (const values of batch) {
      if (++number <= dataStart) continue;
      const width = filledWidth(values);
      if (width > names.length) {
        if (!endsInText) {
          const cause = `it has ${width} cells under ${names.length} headings`;
          const advice = `Put quotes around text that holds "${delimiter}", or give --delimiter.`;
          throw new StarsiftError("CSV_MALFORMED", `${rowPlace(context.name, number)}: ${cause}. ${advice}`);
        }
        values[last] = values.slice(last, width).join(delimiter);
      }
      const cells = new Map<string, unknown>();
      let headings = 0;
      for (let column = 0; column < width && column <= last; column++) {
        const value = values[column];
        if (value === "" || value === null) continue;
        cells.set(names[column], value);
        if (value === names[column]) headings++;
      }
      if (width === 0) context.skip("blank");
      else if (headings > 1 && headings >= cells.size - 1) context.skip("repeated header");
      else rows.push({ number, cells });
    }
    yield rows;
  }
}
