import { entryOf } from "../collections.js";
import { LONGEST_NAME, MOST_ASPECTS } from "../domains/read-aspects.js";
import { StarsiftError } from "../errors.js";
import { listFiles } from "../input/files.js";
import { openTables } from "../input/formats/open-tables.js";
import { readObjects } from "../input/formats/records.js";
import { quietContext, type Row, rowPlace, type Table } from "../input/formats/table.js";
import { LIMITS, limitError } from "../input/limits.js";
import { pathsIn } from "../input/open.js";
import type { FileOptions, ReviewInput } from "../input/options.js";
import { cellText, quoted } from "../input/values/cell.js";
import { type Label, type LabelledText, nameKey } from "./label.js";
import { type LabelColumnOptions, labelColumns, labelsIn, MIXED } from "./label-columns.js";
import { polarityMeanings } from "./polarities.js";

export interface LabelFileOptions extends FileOptions, LabelColumnOptions {}

export const MOST_EXAMPLES = 200_000;

export function tooManyExamples(): StarsiftError {
  const most = MOST_EXAMPLES.toLocaleString("en");
  return new StarsiftError("TOO_MANY_ROWS", `Training and evaluation take up to ${most} rows: use a sample.`);
}

/** Each file or sheet as it is written, before anything is known of its columns. */
export async function* tablesIn(input: ReviewInput, options: FileOptions): AsyncGenerator<Table & { name: string }> {
  const paths = pathsIn(input);
  if (!paths) yield { ...readObjects(input, quietContext("input", options)), name: "The input" };
  for (const { path, name } of await listFiles(paths ?? [], new Set())) {
    for (const table of await openTables(path, quietContext(name, options))) yield { ...table, name };
  }
}

export function headerOf({ header = [] }: Table, rows: Row[]): string[] {
  const names = new Set(header);
  for (const { cells } of rows) for (const name of cells.keys()) names.add(name);
  return [...names];
}

/** Gathers rows into texts. Rows with the same text are one, and an aspect keeps the first spelling of its name. */
class LabelledTexts {
  readonly texts = new Map<string, LabelledText>();
  readonly #names = new Map<string, string>();

  add(rows: Row[], header: string[], name: string, options: LabelColumnOptions): void {
    const columns = labelColumns(rows, header, name, options);
    const written = rows.map((row) => labelsIn(row, columns));
    const meanings = polarityMeanings([...new Set(written.flat().flatMap(({ polarity }) => polarity ?? []))]);
    for (const [index, { cells, number }] of rows.entries()) {
      const place = rowPlace(name, number);
      const text = cellText(cells.get(columns.text)).trim();
      if (text === "") continue;
      if (text.length > LIMITS.reviewCharacters) {
        throw limitError(place, "reviewCharacters", "its text is longer than # characters.");
      }
      const review = (columns.review && cellText(cells.get(columns.review))) || null;
      const { labels } = entryOf(this.texts, text, () => ({ text, review, labels: [] as Label[] }));
      for (const label of written[index]) {
        const polarity = label.polarity && (MIXED.test(label.polarity) ? "mixed" : meanings.get(label.polarity));
        if (polarity === undefined || polarity === "") {
          const problem = `${quoted(label.polarity)} is not a polarity: use positive, negative, neutral or mixed`;
          throw new StarsiftError("LABELS_UNKNOWN", `${place}: ${problem}.`);
        }
        labels.push({ ...label, aspect: label.aspect && this.#nameOf(label.aspect, place), polarity });
      }
    }
  }

  #nameOf(aspect: string, place: string): string {
    const name = entryOf(this.#names, nameKey(aspect), () => aspect);
    if (this.#names.size <= MOST_ASPECTS && name.length <= LONGEST_NAME) return name;
    const limits = `up to ${MOST_ASPECTS} aspects, with names of up to ${LONGEST_NAME} characters`;
    throw new StarsiftError("LABELS_INVALID", `${place}: labels may name ${limits}. Is ${quoted(aspect)} one?`);
  }
}

/** Reads labelled texts from files of any format, folders or plain objects. Rows with no text are left out. */
export async function readLabels(input: ReviewInput, options: LabelFileOptions = {}): Promise<LabelledText[]> {
  const gathered = new LabelledTexts();
  let count = 0;
  for await (const table of tablesIn(input, options)) {
    const rows: Row[] = [];
    for await (const batch of table.batches) {
      for (const row of batch) rows.push(row);
      count += batch.length;
      if (count > MOST_EXAMPLES) throw tooManyExamples();
    }
    if (rows.length > 0) gathered.add(rows, headerOf(table, rows), table.name, options);
  }
  const texts = [...gathered.texts.values()];
  if (texts.some(({ labels }) => labels.length > 0)) return texts;
  throw new StarsiftError("LABELS_MISSING", "No row has both a text and a label, such as an aspect or a polarity.");
}
