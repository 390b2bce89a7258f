/** Finds the reviews that overlapping exports hold twice. */

import { StarsiftError } from "../errors.js";
import type { ListedFile } from "./files.js";
import { openTables } from "./formats/open-tables.js";
import { quietContext, type Row } from "./formats/table.js";
import { KeySet } from "./key-set.js";
import { Layout } from "./layout.js";
import type { InputOptions } from "./options.js";
import type { Review } from "./review.js";
import { cellLabel, cellText } from "./values/cell.js";

/** Shorter ids are often row numbers, which unrelated files share. */
const DISTINCTIVE_ID_LENGTH = 8;

/** What Excel makes of a long number. Many ids round to the same one. */
const ROUNDED_ID = /^\d(?:[.,]\d+)?E\+\d+$/i;
/** Different people do not write this much alike. */
const DISTINCTIVE_TEXT_LENGTH = 40;

/** The platform's id for a row's review, or "". */
export function writtenId({ cells }: Row, { columns, platform }: Layout): string {
  const cell = cellLabel(cells.get(columns.id[0]));
  return ROUNDED_ID.test(cell) ? "" : (platform?.extract?.id?.exec(cell)?.[1] ?? cell);
}

/** The entity as the row itself gives it, or "". */
export function writtenEntity({ cells }: Row, { columns, platform }: Layout): string {
  const pattern = platform?.extract?.entity;
  for (const column of columns.entity) {
    const cell = cellText(cells.get(column)).trim();
    const value = pattern && platform?.columns?.entity === column ? pattern.exec(cell)?.[1] : cell;
    if (value) return value;
  }
  return "";
}

function keyOf(row: Row, layout: Layout): string | undefined {
  const id = writtenId(row, layout) || (layout.platform ? cellText(row.cells.get(layout.columns.booking[0])) : "");
  return id && !ROUNDED_ID.test(id) ? `${writtenEntity(row, layout)}\n${id}` : undefined;
}

function updateTime({ cells }: Row, { columns }: Layout): number {
  const cell = cellText(cells.get(columns.updated[0]));
  return Number(cell) || Date.parse(cell) || 0;
}

export class Copies {
  private readonly seen = new KeySet();
  private newest: Map<string, number> | undefined;

  constructor(
    private readonly files: ListedFile[],
    private readonly options: InputOptions,
  ) {}

  /** Returns the test for the rows of one source. */
  async testFor(layout: Layout, source: number): Promise<(row: Row, review: Review) => boolean> {
    if (layout.columns.updated.length > 0) this.newest ??= await this.findNewest();
    // Some files have a column `id` that names the product, not the review.
    const keys = layout.sample.flatMap((row) => keyOf(row, layout) ?? []);
    const idsAreUnique = new Set(keys).size > 0.9 * keys.length;
    return (row, { text, rating, date, entity }) => {
      const key = keyOf(row, layout);
      if (!key) return false;
      const latest = this.newest?.get(key);
      if (latest !== undefined && layout.columns.updated.length > 0 && updateTime(row, layout) < latest) return true;
      const id = key.slice(key.lastIndexOf("\n") + 1);
      const isDistinctive = id.length >= DISTINCTIVE_ID_LENGTH || (!key.startsWith("\n") && /\D/.test(id));
      if (layout.platform && (isDistinctive || !key.startsWith("\n"))) return !this.seen.add(key);
      // Elsewhere an id may be reused, so it takes the same content too, or a telling id that another file has
      // for the same entity and day.
      const isCommonplace = text === "" || (date === null && text.length < DISTINCTIVE_TEXT_LENGTH);
      const opening = isCommonplace ? entity + text : text.slice(0, DISTINCTIVE_TEXT_LENGTH);
      const isNew = this.seen.add(`${key}\n${rating}\n${date}\n${text.length}\n${opening}${text.slice(-20)}`);
      if (this.files.length < 2 || !isDistinctive || !idsAreUnique) return !isNew;
      const placed = `${key}\n${entity}\n${date}`;
      const isNewHere = this.seen.add(`${placed}\n${source}`);
      return (!this.seen.add(placed) && isNewHere) || !isNew;
    };
  }

  /** Where reviews can be edited, the last version counts, and it may be in a later file: so they are all read ahead. */
  private async findNewest(): Promise<Map<string, number>> {
    const newest = new Map<string, number>();
    for (const file of this.files.filter(({ size }) => size !== null)) {
      const context = quietContext(file.name, this.options);
      try {
        for (const table of await openTables(file.path, context)) {
          const layout = await Layout.of(table, context);
          for await (const rows of layout.batches) {
            if (layout.columns.updated.length === 0) break;
            for (const row of rows) {
              const key = keyOf(row, layout);
              if (key) newest.set(key, Math.max(newest.get(key) ?? 0, updateTime(row, layout)));
            }
          }
        }
      } catch (error) {
        // A faulty file is reported when its turn comes.
        if (!(error instanceof StarsiftError)) throw error;
      }
    }
    return newest;
  }
}
