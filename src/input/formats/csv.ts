import Papa from "papaparse";
import { StarsiftError } from "../../errors.js";
import { LIMITS, limitError } from "../limits.js";
import { findHeader, HEADER_ROWS, type Header, nameCells } from "./grid.js";
import { type ReadContext, rowPlace, type Table } from "./table.js";

interface Dialect {
  delimiter: string;
  quoteChar?: string;
  escapeChar?: string;
}

export interface CsvShape {
  dialect: Dialect;
  header: Header;
}

/** A character that is not in the text: as the delimiter it gives one column, as the quote it turns quoting off. */
const ABSENT = "\uffff";
/** The last is typed by hand, and wins only where its space hides opening quotes. */
const DELIMITERS = [",", ";", "\t", "|", ", "];

/** `partial` leaves out the last row, which may be cut short. */
function parse(text: string, dialect: Dialect, partial: boolean): Papa.ParseResult<string[]> {
  const result: Papa.ParseResult<string[]> = new Papa.Parser({ ...dialect, newline: "\n" }).parse(text, 0, partial);
  return { ...result, errors: result.errors.filter(({ row = 0 }) => row < result.data.length) };
}

function shapeWith(delimiter: string, head: string, complete: boolean, { options }: ReadContext): CsvShape {
  const dialects: Dialect[] = [{ delimiter }, { delimiter, escapeChar: "\\" }];
  // Tab-separated files are often written with no quoting at all.
  if (delimiter === "\t" || delimiter === ABSENT) dialects.push({ delimiter, quoteChar: ABSENT });
  const dialect = dialects.find((candidate) => parse(head, candidate, !complete).errors.length === 0) ?? dialects[0];
  const rows = parse(head, dialect, false).data;
  const whole = complete || rows.length === 1 ? rows : rows.slice(0, -1);
  return { dialect, header: findHeader(whole.slice(0, HEADER_ROWS), options) };
}

/** Picks the delimiter that shows the most known column names, and then the one that gives the most regular rows. */
export function findShape(head: string, complete: boolean, context: ReadContext): CsvShape {
  const stated = context.options.delimiter ?? /^"?sep=(.)"?\n/i.exec(head)?.[1];
  if (stated) return shapeWith(stated, head, complete, context);
  const merit = ({ header, dialect }: CsvShape): number =>
    header.recognised + (dialect.delimiter === ABSENT ? 0.4 : header.regularity / 2);
  return [...DELIMITERS.filter((delimiter) => head.includes(delimiter)), ABSENT]
    .map((delimiter) => shapeWith(delimiter, head, complete, context))
    .filter(({ header, dialect }) => header.names.length > 1 || dialect.delimiter === ABSENT)
    .reduce((best, shape) => (merit(shape) > merit(best) ? shape : best));
}

async function* parseStream(text: AsyncIterable<string>, dialect: Dialect, name: string): AsyncGenerator<string[][]> {
  let pending = "";
  let rowsRead = 0;
  const take = (partial: boolean): string[][] => {
    const { data, errors, meta } = parse(pending, dialect, partial);
    if (errors.length > 0) {
      const place = rowPlace(name, rowsRead + (errors[0].row ?? 0) + 1);
      const advice = 'Close it, and double any quote inside a quoted cell ("").';
      throw new StarsiftError("CSV_MALFORMED", `${place}: a quoted cell does not end where it should. ${advice}`);
    }
    rowsRead += data.length;
    pending = pending.slice(meta.cursor);
    return data;
  };
  // A row that spans many pieces is tried again only when it has doubled, which keeps the work linear.
  let retryAt = 0;
  for await (const piece of text) {
    pending += piece;
    if (pending.length < retryAt) continue;
    yield take(true);
    retryAt = Math.min(2 * pending.length, LIMITS.rowCharacters);
    if (pending.length > LIMITS.rowCharacters) {
      throw limitError(
        rowPlace(name, rowsRead + 1),
        "rowCharacters",
        "it is over # characters long. Is a quote left open?",
      );
    }
  }
  yield take(true);
  yield take(false);
}

export function readCsv(text: AsyncIterable<string>, { dialect, header }: CsvShape, context: ReadContext): Table {
  const grid = parseStream(text, dialect, context.name);
  return { format: "csv", header: header.names, batches: nameCells(grid, header, context, dialect.delimiter) };
}
