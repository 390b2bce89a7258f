import { entryOf } from "../collections.js";
import type { Period } from "../records.js";
import { Moments, round } from "../statistics.js";
import { addMonths, dayBefore, monthAt, monthNumber } from "./dates.js";
import type { Filters } from "./filters.js";
import type { Stretch, Timeline } from "./report-data.js";

/** With fewer reviews in a typical stretch, a chart shows mostly chance. */
const FEWEST_REVIEWS = 10;
const FEWEST_STRETCHES = 4;

function divide(periods: Period[], months: number): Map<string, Period[]> {
  const stretches = new Map<string, Period[]>();
  for (const period of periods) {
    const start = monthAt(Math.floor(monthNumber(period.month) / months) * months);
    entryOf(stretches, start, () => []).push(period);
  }
  return stretches;
}

function stretchOf(start: string, periods: Period[], aspects: string[]): Stretch {
  const total = (count: (period: Period) => number): number => periods.reduce((sum, own) => sum + count(own), 0);
  const ratings = new Moments();
  for (const { rating, reviews } of periods) if (rating !== null) ratings.add(rating, reviews);
  return {
    start,
    reviews: total(({ reviews }) => reviews),
    read: total(({ read }) => read),
    rating: ratings.count > 0 ? round(ratings.mean(), 2) : null,
    complaints: aspects.map((name) => total((period) => period.aspects[name]?.negative ?? 0)),
  };
}

export function stretchFilters({ start }: Stretch, { months }: Timeline): Filters {
  return { from: `${start}-01`, to: dayBefore(addMonths(start, months)) };
}

/** Months, quarters or years: the finest that gives at most `most` stretches, with enough reviews in each. */
export function timelineOf(periods: Period[], aspects: string[], most: number): Timeline | null {
  if (periods.length === 0) return null;
  const reviews = periods.reduce((sum, period) => sum + period.reviews, 0);
  const suits = (months: number, coarser: number): boolean => {
    const { size } = divide(periods, months);
    return size <= most && (reviews / size >= FEWEST_REVIEWS || divide(periods, coarser).size < FEWEST_STRETCHES);
  };
  const months = suits(1, 3) ? 1 : suits(3, 12) ? 3 : 12;
  return {
    months,
    stretches: Array.from(divide(periods, months), ([start, own]) => stretchOf(start, own, aspects)),
    first: periods[0].month,
    last: periods[periods.length - 1].month,
  };
}
