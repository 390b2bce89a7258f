import { remarkOf } from "../insights/remarks.js";
import type { ReviewRecord } from "../records.js";
import type { Span } from "../text/tokens.js";
import type { Mark, Range, ShownReview } from "./report-data.js";

const LONGEST_TEXT = 20_000;

function rangeOf(span: Span | null): Range | null {
  return span && [span.start, span.end];
}

function marksOf({ text, language, sentences }: ReviewRecord): Mark[] {
  if (language === null || language === "other") return [];
  return sentences
    .filter(({ start }) => start < LONGEST_TEXT)
    .flatMap((sentence) =>
      sentence.opinions.map((said): Mark => {
        const { aspect, polarity } = said;
        const key = polarity === "neutral" ? null : remarkOf(said, polarity, sentence, text, language).key;
        return [aspect, polarity, key, [sentence.start, sentence.end], rangeOf(said.target), rangeOf(said.opinion)];
      }),
    );
}

/** What the report shows of a review, and what it filters by. */
export function shownReview(record: ReviewRecord): ShownReview {
  const { id, entity, date, rating, language, text, trust, reasons } = record;
  return {
    id,
    entity,
    day: date?.slice(0, 10) ?? null,
    rating,
    language: language ?? "empty",
    trust,
    reasons,
    text: text.slice(0, LONGEST_TEXT),
    isCut: text.length > LONGEST_TEXT,
    aspects: Object.entries(record.aspects).map(([name, { polarity }]) => [name, polarity]),
    given: Object.entries(record.aspect_ratings),
    groups: Object.entries(record.groups),
    marks: marksOf(record),
  };
}
