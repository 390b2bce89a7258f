import { escapeUTF8 } from "entities";
import { aspectLabel } from "../domains/aspect-labels.js";
import type { Language } from "../languages/language.js";
import type { EntityRecord, ReviewRecord, Summary } from "../records.js";

export interface ReportInput {
  summary: Summary;
  /** Read once. */
  entities: Iterable<EntityRecord>;
  /** From `ReviewSampler.finish`. */
  sample: ReviewRecord[];
  /** The language that the page opens in; by default, that of most reviews. */
  language?: Language;
}

/** The whole of report.html. */
export function renderReport({ summary, entities, language = "en" }: ReportInput): string {
  const sections = Array.from(entities, ({ entity, aspects }) => {
    const rows = Object.entries(aspects).map(
      ([aspect, { rating }]) => `<li>${escapeUTF8(aspectLabel(summary.domain, aspect, language))}: ${rating}</li>`,
    );
    return `<h2>${escapeUTF8(entity)}</h2><ul>${rows.join("")}</ul>`;
  });
  return `<!doctype html><html lang="${language}"><meta charset="utf-8"><title>Starsift</title>${sections.join("")}`;
}
