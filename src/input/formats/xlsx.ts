import { type Unzipped, unzipSync, zipSync } from "fflate";
import readWorkbook from "read-excel-file/node";
import { StarsiftError } from "../../errors.js";
import { type Bytes, collect, unreadable } from "../bytes.js";
import { usualRole } from "../columns/names.js";
import { LIMITS, limitError } from "../limits.js";
import { findHeader, nameCells } from "./grid.js";
import { BATCH_ROWS, type ReadContext, type Table } from "./table.js";

interface Sheet {
  sheet: string;
  data: unknown[][];
}

/** A row, or a cell that holds something, with its address. */
const ADDRESSED = /<(?:\w{1,20}:)?(?:c|row)\s(?:[^<>]{0,200}?\s)?r\s*=\s*["']([A-Z]*)(\d+)["'][^<>]*>/g;

/** Each part is unpacked into a buffer of its stated size, so a size that lies cannot use more. */
function unpack(file: Buffer, name: string): Unzipped {
  let size = 0;
  const parts = unzipSync(file, {
    filter: (part) => {
      if (!/^xl\/.*\.(?:xml|rels)$/.test(part.name)) return false;
      size += Math.max(part.originalSize, part.size);
      if (size <= LIMITS.wholeFileBytes) return true;
      throw limitError(name, "wholeFileBytes", "the workbook unpacks to over #. Save it as CSV.");
    },
  });
  if ("xl/workbook.xml" in parts) return parts;
  const advice = "Unpack a zip archive and give its folder; save other spreadsheets as .xlsx or CSV.";
  throw new StarsiftError("FORMAT_UNSUPPORTED", `${name}: this is not an Excel workbook. ${advice}`);
}

/** A sheet is filled out to a rectangle, so a few far-off cells could take all memory. */
function checkExtent(parts: Unzipped, name: string): void {
  let cells = 0;
  for (const part of Object.values(parts)) {
    let rows = 0;
    let columns = 1;
    const xml = Buffer.from(part.buffer, part.byteOffset, part.length).toString("latin1");
    for (const [tag, letters, row] of xml.matchAll(ADDRESSED)) {
      rows = Math.max(rows, Number(row));
      if (tag.endsWith("/>")) continue;
      let column = 0;
      for (const letter of letters) column = column * 26 + letter.charCodeAt(0) - 64;
      columns = Math.max(columns, column);
    }
    if (columns > LIMITS.columns) throw limitError(name, "columns", "a sheet has over # columns.");
    // An empty row costs about as much as ten cells.
    cells += rows * Math.max(columns, 10);
    if (cells > LIMITS.cells) throw limitError(name, "cells", "its sheets span over # cells. Save it as CSV.");
  }
}

async function readSheets(bytes: Bytes, name: string): Promise<Sheet[]> {
  try {
    const parts = unpack(Buffer.concat(await collect(bytes.chunks, name)), name);
    checkExtent(parts, name);
    // The reader gets the parts that were checked, not the file. Numbers stay text, so long ids keep their digits.
    const checked = Buffer.from(zipSync(parts, { level: 0 }).buffer);
    return await readWorkbook(checked, {
      trim: false,
      parseNumber: (digits) => (/^\d{16,}$/.test(digits) ? digits : Number(digits)),
    });
  } catch (error) {
    throw unreadable(name, error);
  }
}

function pickSheet(sheets: Sheet[], wanted: string, name: string): Sheet {
  const found = sheets.find(({ sheet }) => sheet.toLowerCase() === wanted.toLowerCase()) ?? sheets[Number(wanted) - 1];
  if (found) return found;
  const choices = sheets.map(({ sheet }) => JSON.stringify(sheet)).join(", ");
  throw new StarsiftError("SHEET_NOT_FOUND", `${name}: there is no sheet "${wanted}". Give --sheet one of ${choices}.`);
}

function* inBatches(rows: unknown[][]): Generator<unknown[][]> {
  for (let start = 0; start < rows.length; start += BATCH_ROWS) yield rows.slice(start, start + BATCH_ROWS);
}

/** Every sheet with a column of review text, or else the one that looks most like reviews. */
export async function readXlsx(bytes: Bytes, context: ReadContext): Promise<Table[]> {
  const { name, options } = context;
  const workbook = await readSheets(bytes, name);
  const sheets = (options.sheet ? [pickSheet(workbook, String(options.sheet), name)] : workbook)
    .filter(({ data }) => data.length > 0)
    .map((sheet) => ({ ...sheet, header: findHeader(sheet.data, options) }));
  if (sheets.length === 0)
    return [{ format: "xlsx", header: [], batches: nameCells([], findHeader([], options), context) }];
  const asked = [options.columns?.text].flat();
  const isText = (column: string): boolean =>
    asked.includes(column) || ["text", "liked"].includes(usualRole(column) ?? "");
  const withText = sheets.filter(({ header }) => header.names.some(isText));
  const likeliest = sheets.toSorted(
    (a, b) => b.header.recognised - a.header.recognised || b.data.length - a.data.length,
  );
  const chosen = withText.length > 0 ? withText : likeliest.slice(0, 1);
  for (const other of sheets.filter((sheet) => !chosen.includes(sheet))) {
    context.note(`the sheet "${other.sheet}" was not read (--sheet picks one).`);
  }
  return chosen.map(({ sheet, data, header }) => ({
    format: "xlsx",
    sheet: chosen.length > 1 ? sheet : undefined,
    header: header.names,
    batches: nameCells(inBatches(data), header, context),
  }));
}
