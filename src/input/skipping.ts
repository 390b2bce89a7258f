import type { Row } from "./formats/table.js";
import type { Layout } from "./layout.js";
import { cellText } from "./values/cell.js";

const SPAM = /^(?:spam|fraud)$/i;
/** In a sheet of their own, staff flag the reviews to follow up. */
const FLAGGED = /^flagged$/i;
const WITHHELD = /^(?:unpublished|rejected|deleted|removed|hidden|reddedildi|silindi)$/i;
const TOTAL = /^(?:(?:grand |sub)?totals?|(?:genel )?toplam):?$/i;
const REMARK = /^(?:#\s|```|(?:average|ortalama):?$|exported (?:on|at|by|from) |generated (?:on|at|by) |source:)/i;
const RULE = /^[\s=_-]*$/;

/** What people and tools write under a table, or rule it with. */
function isMarginal({ cells }: Row, { columns }: Layout, text: string): boolean {
  if (cells.has(columns.date[0])) return false;
  const first = cellText(cells.values().next().value).trim();
  if (text === "" ? TOTAL.test(first) || REMARK.test(first) : text === first && (TOTAL.test(text) || text === "```"))
    return true;
  return text === "" && [...cells.values()].every((cell) => typeof cell === "string" && RULE.test(cell));
}

/** Why a row is not a review, if it is not. */
export function reasonToSkip(row: Row, layout: Layout): string | undefined {
  const { columns, platform, table } = layout;
  const status = cellText(row.cells.get(columns.status[0])).trim();
  if (SPAM.test(status) || (platform && FLAGGED.test(status))) return "spam";
  if (platform && WITHHELD.test(status)) return "unpublished";
  const text = cellText(row.cells.get(columns.text[0]));
  if (platform?.notice?.test(text)) return "platform notice";
  return (table.header?.length ?? 0) > 1 && isMarginal(row, layout, text) ? "totals and notes" : undefined;
}
