/** Dates become calendar days as written, with no shift between time zones. A month stands for its first day. */
import { fold } from "../../text/fold.js";
import type { DateOrder } from "../options.js";
import { cellText } from "./cell.js";

const YEAR_FIRST = /^(\d{4})[-/.] ?(\d{1,2})(?:[-/.] ?(\d{1,2}))?(?!\d)/;
const YEAR_LAST = /^(\d{1,2})([-/. ]) ?(\d{1,2})\2 ?(\d{4}|\d{2})(?!\d)/;
const MONTH_AND_YEAR = /^(\d{1,2})[-/.](\d{4})$/;
const COMPACT = /^((?:19|20)\d\d)(\d\d)(\d\d)(?:T?\d{6}Z?)?$/;
const NUMBER = /^\d+(?:[.,]\d+)?(?:e\+?\d+)?$/i;
const CLOCK = /\d{1,2}:\d\d(?::\d\d(?:\.\d+)?)?|(?<=gmt|utc|\s)[-+]\d{4}/g;

const MONTH_NAMES = [
  "january february march april may june july august september october november december",
  "ocak subat mart nisan mayis haziran temmuz agustos eylul ekim kasim aralik",
].map((names) => names.split(" "));
const MONTHS = new Map(
  MONTH_NAMES.flatMap((names) =>
    names.flatMap((name, index) =>
      [name, name.slice(0, 3), name.slice(0, 4)].map((form) => [form, index + 1] as const),
    ),
  ),
);

const DAY_MS = 86_400_000;
/** Excel counts days from 1900; this is its number for 1 January 1970. */
const EXCEL_EPOCH = 25_569;

function isoDay(year: number, month: number, day: number): string | undefined {
  const fullYear = year >= 100 ? year : year + (year < 70 ? 2000 : 1900);
  if (fullYear < 1900 || fullYear > 2200 || month < 1 || month > 12 || day < 1) return undefined;
  if (day > 28 && new Date(Date.UTC(fullYear, month - 1, day)).getUTCDate() !== day) return undefined;
  return `${fullYear}-${String(month).padStart(2, "0")}-${String(day).padStart(2, "0")}`;
}

/** A count of Excel's days, or of seconds, milli-, micro- or nanoseconds since 1970: its size tells which. */
function fromCount(count: number): string | undefined {
  const readings = [(count - EXCEL_EPOCH) * DAY_MS, count * 1000, count, count / 1e3, count / 1e6];
  const time = readings.find((ms) => ms >= Date.UTC(1990, 0) && ms < Date.UTC(2100, 0));
  return time === undefined ? undefined : new Date(time).toISOString().slice(0, 10);
}

function fromProse(text: string): string | undefined {
  const parts =
    fold(text)
      .replace(CLOCK, " ")
      .match(/[a-z]+|\d+/g) ?? [];
  const month = MONTHS.get(parts.findLast((part) => MONTHS.has(part)) ?? "");
  const numbers = parts.filter((part) => /^\d/.test(part));
  const year = numbers.find(({ length }) => length === 4) ?? numbers[1];
  if (!month || !year) return undefined;
  return isoDay(Number(year), month, Number(numbers.find((_, index) => index !== numbers.lastIndexOf(year)) ?? 1));
}

function dateText(cell: unknown): string {
  return cellText(cell)
    .slice(0, 100)
    .trim()
    .replace(/^'|^="|"$/g, "");
}

/** Undefined where the cell is not a date in this order. */
export function parseDate(cell: unknown, order: DateOrder): string | undefined {
  const text = dateText(cell);
  if (NUMBER.test(text) && !COMPACT.test(text) && !MONTH_AND_YEAR.test(text))
    return fromCount(Number(text.replace(",", ".")));
  let match = YEAR_FIRST.exec(text) ?? COMPACT.exec(text);
  if (match) return isoDay(Number(match[1]), Number(match[2]), Number(match[3] ?? 1));
  match = YEAR_LAST.exec(text);
  if (match) {
    const [day, month] = order === "day-first" ? [match[1], match[3]] : [match[3], match[1]];
    return isoDay(Number(match[4]), Number(month), Number(day));
  }
  match = MONTH_AND_YEAR.exec(text);
  return match ? isoDay(Number(match[2]), Number(match[1]), 1) : fromProse(text);
}

export function looksLikeDate(cell: unknown): boolean {
  return cellText(cell).length <= 80 && (parseDate(cell, "day-first") ?? parseDate(cell, "month-first")) !== undefined;
}

/** What one cell says of the order: which it must be, that it reads differently both ways, or nothing. */
export function orderShown(cell: unknown): DateOrder | "either" | undefined {
  if (!YEAR_LAST.test(dateText(cell))) return undefined;
  const dayFirst = parseDate(cell, "day-first");
  const monthFirst = parseDate(cell, "month-first");
  if (dayFirst === monthFirst) return undefined;
  return dayFirst && monthFirst ? "either" : dayFirst ? "day-first" : "month-first";
}
