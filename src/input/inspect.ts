import { basename } from "node:path";
import { StarsiftError } from "../errors.js";
import type { Scale } from "../ratings/scale.js";
import { findNamed } from "./columns/choose.js";
import { isPrivateColumn, isPrivateValue } from "./columns/privacy.js";
import { openTables } from "./formats/open-tables.js";
import { quietContext, type ReadContext, type Row } from "./formats/table.js";
import { Layout } from "./layout.js";
import { checkInputOptions, type InputOptions } from "./options.js";
import { askedColumns, columnNotFound, objectionTo, usedColumns } from "./reading.js";
import { ReviewMapper } from "./review-mapper.js";
import { reasonToSkip } from "./skipping.js";
import { cellText } from "./values/cell.js";

/** What the start of a file shows, for a person to confirm before it is analysed. */
export interface Inspection {
  format: string;
  platform: string | null;
  /** Every column that was found. */
  columns: string[];
  /** The columns chosen for each role, in the shape of `InputOptions.columns`, and under `groups` those to group by. */
  roles: Record<string, string[]>;
  /** Null where there are no ratings. */
  scale: Scale | null;
  /** The first rows, a cell for each of `columns`. Long cells are shortened, and private ones hidden. */
  rows: string[][];
  notes: string[];
  /** What an option has to settle before the file can be analysed. */
  problem: { code: string; message: string } | null;
}

const SHOWN_ROWS = 5;
const SHOWN_CHARACTERS = 200;

function showRow({ cells }: Row, columns: string[]): string[] {
  return columns.map((column) => {
    const text = cellText(cells.get(column));
    if (text && (isPrivateColumn(column) || (!text.includes(" ") && isPrivateValue(text)))) return "(hidden)";
    return text.length > SHOWN_CHARACTERS ? `${text.slice(0, SHOWN_CHARACTERS).toWellFormed()}…` : text;
  });
}

/** Reads the sample as an analysis would, to meet the same doubts. */
async function rehearse(layout: Layout, mapper: ReviewMapper, { name, options }: ReadContext): Promise<void> {
  const missing = askedColumns(options).find((column) => findNamed(column, layout.profile).length === 0);
  if (missing !== undefined) throw columnNotFound(missing, name, layout);
  const objection = objectionTo(layout, false);
  if (objection) throw new StarsiftError(objection.code, `${name}: ${objection.cause}`);
  await mapper.settleDates();
  for (const row of layout.sample) if (!reasonToSkip(row, layout)) mapper.map(row, { id: "", entity: "", source: 0 });
  mapper.finish();
}

/**
 * Looks at the first rows of one file (of a workbook, its first sheet of reviews). It throws only if the file cannot
 * be read as rows at all.
 */
export async function inspect(path: string, options: InputOptions = {}): Promise<Inspection> {
  checkInputOptions(options);
  const name = basename(path);
  const notes = new Set<string>();
  const context = { ...quietContext(name, options), note: (text: string) => notes.add(`${name}: ${text}`) };
  const [table] = await openTables(path, context);
  const layout = await Layout.of(table, context);
  const mapper = new ReviewMapper(layout, context);
  let problem: Inspection["problem"] = null;
  try {
    await rehearse(layout, mapper, context);
  } catch (error) {
    if (!(error instanceof StarsiftError)) throw error;
    problem = { code: error.code, message: error.message };
  } finally {
    await layout.close();
  }
  const columns = [...layout.profile.keys()];
  return {
    format: table.format,
    platform: layout.platform?.name ?? null,
    columns,
    roles: usedColumns(layout),
    scale: layout.columns.rating.length > 0 ? mapper.ratings.scale : null,
    rows: layout.sample.slice(0, SHOWN_ROWS).map((row) => showRow(row, columns)),
    notes: [...notes],
    problem,
  };
}
