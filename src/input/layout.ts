/** What the first rows of a table show: its platform and the roles of its columns. */
import { type Columns, chooseColumns } from "./columns/choose.js";
import { flattener, pairJoiner } from "./columns/flatten.js";
import { columnKey, usualRole } from "./columns/names.js";
import { type Platform, recognise } from "./columns/platforms.js";
import { addToProfile, type Profile } from "./columns/profile.js";
import { type ReadContext, type Row, rowPlace, type Table } from "./formats/table.js";
import { LIMITS, limitError } from "./limits.js";
import { peek } from "./peek.js";

const SAMPLE_ROWS = 5000;
/** A row weighs one, and one more for each so many characters, which bounds the memory of a sample. */
const CHARACTERS_PER_WEIGHT = 4000;
const CELL_CHARACTERS = 40;

export function weighRows(rows: Row[]): number {
  let weight = 0;
  for (const { cells } of rows) {
    let characters = 0;
    for (const value of cells.values()) characters += CELL_CHARACTERS + (typeof value === "string" ? value.length : 0);
    weight += 1 + Math.floor(characters / CHARACTERS_PER_WEIGHT);
  }
  return weight;
}

async function* flattenAll({ header, batches }: Table, name: string): AsyncGenerator<Row[]> {
  const prepare = header ? pairJoiner(header) : flattener(name);
  for await (const batch of batches) {
    if (prepare) for (const row of batch) prepare(row);
    if (batch.length > 0) yield batch;
  }
}

export class Layout {
  readonly profile: Profile;
  readonly platform: Platform | undefined;
  readonly columns: Columns;
  /** Set where several columns fit one role equally well. */
  readonly doubt: string | undefined;

  private constructor(
    readonly table: Table,
    readonly sample: Row[],
    /** Every row, those of the sample included. */
    public batches: AsyncIterable<Row[]>,
    private readonly context: ReadContext,
  ) {
    this.profile = new Map(table.header?.map((column) => [column, []]));
    for (const row of sample) this.addRow(row);
    this.platform = recognise([...this.profile.keys()]);
    const { columns, doubt } = chooseColumns(this.profile, this.platform, context);
    this.columns = columns;
    this.doubt = doubt;
  }

  static async of(table: Table, context: ReadContext): Promise<Layout> {
    const { head, all } = await peek(flattenAll(table, context.name), SAMPLE_ROWS, weighRows);
    try {
      return new Layout(table, head.flat().slice(0, SAMPLE_ROWS), all, context);
    } catch (error) {
      await all[Symbol.asyncIterator]().return?.();
      throw error;
    }
  }

  /** In JSON a column may first appear in any row. It can then fill a role that is still empty. */
  admit(row: Row): void {
    if (this.table.header) return;
    for (const column of row.cells.keys()) {
      if (this.profile.has(column)) continue;
      this.addRow(row);
      const next = chooseColumns(this.profile, this.platform, this.context).columns;
      for (const field of Object.keys(next) as (keyof Columns)[]) {
        if (field === "aspects" || this.columns[field].length === 0) this.columns[field] = next[field];
      }
      return;
    }
  }

  /** Whether only its values speak for the text column. */
  get guessedText(): boolean {
    return (
      !this.platform && !this.context.options.columns?.text && this.columns.text.some((column) => !usualRole(column))
    );
  }

  /** Whether the header is Turkish, in which dates are day-first. */
  get isTurkish(): boolean {
    return this.columns.date.some((column) => /tarih|zaman/.test(columnKey(column)));
  }

  /** Releases the file, if its rows will not be read to the end. */
  async close(): Promise<void> {
    await this.batches[Symbol.asyncIterator]().return?.();
  }

  private addRow(row: Row): void {
    addToProfile(this.profile, row);
    if (this.profile.size > LIMITS.columns) {
      throw limitError(rowPlace(this.context.name, row.number), "columns", "the rows so far have over # columns.");
    }
  }
}
