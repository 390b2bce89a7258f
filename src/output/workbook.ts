import writeExcelFile, { type Sheet as ExcelSheet } from "write-excel-file/node";
import { type Cell, fitCell } from "./cells.js";
import type { ResultFile } from "./result-files.js";

/** A workbook is built in memory, so a sheet has to stop somewhere. */
const SHEET_ROWS = 20_000;
const WIDEST_COLUMN = 60;
const ROWS_MEASURED = 200;

/** Excel would read `_x0041_` as an escaped `A`. */
function literal(cell: Cell): Cell {
  return fitCell(typeof cell === "string" ? cell.replace(/_(?=x[0-9a-f]{4}_)/gi, "_x005F_") : cell);
}

/** Collects the first `limit` rows of a table. Where there are more, it says that they are in the file `whole`. */
export class Sheet {
  readonly #rows: Cell[][] = [];
  #offered = 0;

  constructor(
    private readonly table: { name: string; header: string[] },
    private readonly whole: ResultFile,
    private readonly limit = SHEET_ROWS,
  ) {}

  add(rows: Cell[][]): void {
    this.#offered += rows.length;
    for (const row of rows.slice(0, this.limit - this.#rows.length)) this.#rows.push(row.map(literal));
  }

  finish(): ExcelSheet<Buffer> {
    const { name, header } = this.table;
    const measured = [header, ...this.#rows.slice(0, ROWS_MEASURED)];
    const columns = header.map((_, column) => ({
      width: Math.min(WIDEST_COLUMN, 2 + Math.max(...measured.map((row) => String(row[column] ?? "").length))),
    }));
    const heading = header.map((title) => ({ value: literal(title) ?? "", fontWeight: "bold" as const }));
    const sheet = { sheet: name, data: [heading, ...this.#rows], columns, stickyRowsCount: 1 };
    if (this.#offered <= this.limit) return sheet;
    const notice = `These are the first ${this.limit} rows of ${this.#offered}; ${this.whole} has them all.`;
    return { ...sheet, sheet: `${name} (first rows)`, data: [...sheet.data, [notice]] };
  }
}

/** Dates every entry 1 January 1980, so that equal tables give equal bytes. Offsets are from the ZIP APPNOTE, 4.3. */
function clearDates(zip: Buffer): Buffer {
  const epoch = 0x0021_0000;
  const directoryEnd = zip.length - 22;
  for (let entry = zip.readUInt32LE(directoryEnd + 16); entry < directoryEnd; ) {
    zip.writeUInt32LE(epoch, entry + 12);
    zip.writeUInt32LE(epoch, zip.readUInt32LE(entry + 42) + 10);
    entry += 46 + zip.readUInt16LE(entry + 28) + zip.readUInt16LE(entry + 30) + zip.readUInt16LE(entry + 32);
  }
  return zip;
}

/** Text is stored as text, so none of it can run as a formula. */
export async function workbookOf(sheets: Sheet[]): Promise<Buffer> {
  return clearDates(await writeExcelFile(sheets.map((sheet) => sheet.finish())).toBuffer());
}
