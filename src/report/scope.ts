import { GENERAL } from "../domains/domain.js";
import type { Quote } from "../records.js";
import type { Archive } from "./archive.js";
import type { Filters } from "./filters.js";
import type { Page, PageAspect } from "./report-data.js";
import type { Part, Wording } from "./wording.js";

/** One page of a report, in one language. */
export interface Scope {
  archive: Archive;
  page: Page;
  words: Wording;
}

export interface Headline {
  tone: "negative" | "positive" | "neutral";
  label: string;
  title: string;
  /** The entity that it is about, where the page is about several. */
  entity?: string;
  text: Part[];
  quote?: Quote;
}

export const SIDES = {
  negative: {
    stars: "lost",
    drivers: "complaints",
    messages: { label: "fixFirst", weight: "fixText", count: "fixCount", drivers: "startWith" },
  },
  positive: {
    stars: "won",
    drivers: "strengths",
    messages: { label: "keepUp", weight: "keepText", count: "keepCount", drivers: "aboveAll" },
  },
} as const;

/** A number that opens the reviews behind it, within the page's entity. */
export function opening({ entity }: Page, text: string, filters: Filters = {}): Part {
  return { text, filters: { entity: entity ?? undefined, ...filters } };
}

/** The reviews that an aspect's rating rests on: those that mention it, or else those that score it. */
export function aspectFilters({ name, mentions }: PageAspect): Filters {
  return mentions > 0 ? { aspect: name } : { scored: name };
}

/** Verdicts on the whole say nothing of what to do. */
export function specificAspects({ aspects }: Page): PageAspect[] {
  return aspects.filter(({ name }) => name !== GENERAL);
}
