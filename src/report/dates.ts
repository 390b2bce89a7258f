/** Calendar arithmetic on ISO dates, which stand for the same day in every time zone. */

/** Midnight, UTC, at the start of a day or a month. */
export function dateOf(iso: string): Date {
  return new Date(iso);
}

export function monthNumber(month: string): number {
  return Number(month.slice(0, 4)) * 12 + Number(month.slice(5, 7)) - 1;
}

export function monthAt(number: number): string {
  return `${String(Math.floor(number / 12)).padStart(4, "0")}-${String((number % 12) + 1).padStart(2, "0")}`;
}

export function addMonths(month: string, count: number): string {
  return monthAt(monthNumber(month) + count);
}

export function dayBefore(iso: string): string {
  const date = dateOf(iso);
  date.setUTCDate(date.getUTCDate() - 1);
  return date.toISOString().slice(0, 10);
}
