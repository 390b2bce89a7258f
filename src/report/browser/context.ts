import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Filters } from "../filters.js";
import type { Scope } from "../scope.js";
import { fragmentOf, type View } from "../view.js";

export interface Report extends Scope {
  view: View;
}

export const ReportContext = createContext<Report | null>(null);

export function useReport(): Report {
  return useContext(ReportContext) as Report;
}

/** The address that opens the reviews that meet `filters`, within the page's entity unless they name one. */
export function reviewsLink({ archive, page, view }: Report, filters: Filters): string {
  const { entity = page.entity ?? undefined } = filters;
  return fragmentOf({
    ...view,
    filters: { ...filters, entity: archive.overview.summary.entities > 1 ? entity : undefined },
  });
}
