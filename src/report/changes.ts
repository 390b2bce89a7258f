import type { Trend } from "../records.js";
import { dayBefore } from "./dates.js";
import type { Overview, Page } from "./report-data.js";
import type { Part, Wording } from "./wording.js";

/** A trend, with the entity that it was found in. */
export interface Change extends Trend {
  entity: string | undefined;
}

/** A page's trends. The page for all adds each entity's, best supported first: an average can hide one's trouble. */
export function changesOf(page: Page, { rows }: Overview): Change[] {
  const own = page.trends.map((trend) => ({ ...trend, entity: page.entity ?? undefined }));
  if (page.entity !== null) return own;
  const support = (reviews: number, { before, after }: Trend): number => Math.abs(after - before) * Math.sqrt(reviews);
  return [
    ...own.map((change) => ({ change, support: support(page.reviews, change) })),
    ...rows.flatMap(({ name, reviews, trends }) =>
      trends.map((trend) => ({ change: { ...trend, entity: name }, support: support(reviews, trend) })),
    ),
  ]
    .sort((a, b) => b.support - a.support)
    .map(({ change }) => change);
}

/** Whether complaints of an aspect have at least halved, so that it is no longer the thing to fix. */
export function isMended(aspect: string, trends: Trend[]): boolean {
  return trends.some((trend) => trend.aspect === aspect && trend.after <= trend.before / 2);
}

export function describeChange(change: Change, words: Wording): Part[] {
  const { entity, aspect, direction, since, before, after } = change;
  const filters = { entity, aspect, polarity: "negative" };
  return words.parts(direction === "down" ? "complaintsRose" : "complaintsFell", {
    before: { text: words.percent(before), filters: { ...filters, to: dayBefore(since) } },
    after: { text: words.percent(after), filters: { ...filters, from: since } },
    since: words.day(since),
  });
}
