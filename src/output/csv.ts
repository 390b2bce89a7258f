import Papa from "papaparse";
import { type Cell, fitCell } from "./cells.js";

/** Without it, Excel reads UTF-8 in the system's code page. */
export const BYTE_ORDER_MARK = "\ufeff";

const NEWLINE = "\r\n";
const FORMULA = /^(?:[\t\r]|\s*[=+\-@＝＋－＠])/;

/** Whole lines of CSV. Text that a spreadsheet would run as a formula gets a leading apostrophe. */
export function csvLines(rows: Cell[][]): string {
  if (rows.length === 0) return "";
  const fitted = rows.map((row) => row.map(fitCell));
  return Papa.unparse(fitted, { newline: NEWLINE, escapeFormulae: FORMULA }) + NEWLINE;
}
