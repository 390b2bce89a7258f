import { openTables } from "../input/formats/open-tables.js";
import { quietContext } from "../input/formats/table.js";
import { readTextFile } from "../input/rows.js";
import { ASPECT_LABELS } from "./aspect-labels.js";
import type { AspectSet } from "./domain.js";
import { type LexiconRow, lexiconRows, type TableRow, tableRows } from "./lexicon-table.js";

async function sheetRows(path: string): Promise<TableRow[]> {
  const [sheet] = await openTables(path, quietContext(path, {}));
  const header = sheet?.header ?? [];
  const rows = [{ cells: header, line: 1 }];
  for await (const batch of sheet?.batches ?? []) {
    for (const { cells, number } of batch) {
      rows.push({ cells: header.map((column) => String(cells.get(column) ?? "")), line: number });
    }
  }
  return rows;
}

/** Reads a user's lexicon from CSV, TSV or xlsx. Its rows may name the aspects that are looked for, and those of the domain. */
export async function readLexicon(path: string, { aspects, domain }: AspectSet): Promise<LexiconRow[]> {
  const names = new Set([...aspects.map(({ name }) => name), ...Object.keys(ASPECT_LABELS[domain])]);
  const table = /\.xlsx$/i.test(path) ? await sheetRows(path) : tableRows(await readTextFile(path), path);
  return lexiconRows(table, path, [...names]);
}
