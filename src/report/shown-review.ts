import { remarkOf } from "../insights/remarks.js";
import type { ReviewRecord } from "../records.js";
import type { Span } from "../text/tokens.js";
import type { Mark, Range, ShownReview } from "./report-data.js";

const LONGEST_TEXT = 20_000;

function rangeOf(span: Span | null): Range | null {
  return span && [span.start, span.end];
}

function marksOf({ sentences }: ReviewRecord): Mark[] {
  return sentences
    .filter(({ start }) => start < LONGEST_TEXT)
    .flatMap(({ start, end, opinions }) =>
      opinions.map(
        ({ aspect, polarity, target, opinion }): Mark => [
          aspect,
          polarity,
          null,
          [start, end],
          rangeOf(target),
          rangeOf(opinion),
        ],
      ),
    );
}

/** What the report shows of a review, and what it filters by, except its marks' keys. */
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

/** The marks with their keys. These are slow to work out, so they wait until a review is sure of its place. */
export function keyedMarks({ entity, text, language, marks }: ShownReview): Mark[] {
  const spanOf = (range: Range | null): Span | null =>
    range && { start: range[0], end: range[1], text: text.slice(...range) };
  return marks.map((mark) => {
    const [aspect, polarity, , [start, end], target, opinion] = mark;
    if (polarity === "neutral" || language === "empty" || language === "other") return mark;
    const said = { aspect, polarity, score: 1, target: spanOf(target), opinion: spanOf(opinion) };
    const sentence = { start, end, aspect, scores: {}, opinions: [said] };
    const { key } = remarkOf(said, polarity, sentence, { entity, text, language });
    return [aspect, polarity, key, [start, end], target, opinion];
  });
}
