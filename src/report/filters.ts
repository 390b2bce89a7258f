/** Which reviews lie behind a number. */
import { entryOf } from "../collections.js";
import { fold } from "../text/fold.js";
import type { Mark, ShownReview } from "./report-data.js";

export const FILTERS = [
  "q",
  "entity",
  "aspect",
  "polarity",
  "from",
  "to",
  "subject",
  "unmatched",
  "scored",
  "column",
  "value",
  "discounted",
  "language",
  "id",
] as const;

/** A review must meet them all. docs/report.md says what each means. */
export type Filters = Partial<Record<(typeof FILTERS)[number], string>>;

/** As the value of `discounted` or `unmatched`: for any reason, or about anything. */
export const ANY = "*";

const foldedTexts = new Map<ShownReview, string>();

export function searchTerms(query = ""): string[] {
  return fold(query).split(/\s+/).filter(Boolean);
}

/** The thing that a mark is about, whatever is said of it. */
function thingOf([, , key]: Mark): string | undefined {
  return key?.slice(1).split(":")[0];
}

/** "Elevators" is counted with "elevator", so a target stands for every wording of the same thing. */
function thingsCalled(name: string, reviews: ShownReview[]): Set<string | undefined> {
  const wanted = fold(name);
  const named = reviews.flatMap(({ text, marks }) =>
    marks.filter(
      ([aspect, , key, , target]) => aspect === null && key && target && fold(text.slice(...target)) === wanted,
    ),
  );
  return new Set(named.map(thingOf));
}

/** Picks the opinions that the filters are about, or is null where they are about none in particular. */
export function focusOf(filters: Filters, reviews: ShownReview[]): ((mark: Mark) => boolean) | null {
  const { aspect, polarity, subject, unmatched } = filters;
  if (subject) return ([, , key]) => key === subject;
  if (unmatched === ANY) return ([own]) => own === null;
  if (unmatched) {
    const things = thingsCalled(unmatched, reviews);
    return (mark) => mark[0] === null && things.has(thingOf(mark));
  }
  if (aspect) return ([own]) => own === aspect;
  return polarity ? ([, own]) => own === polarity : null;
}

/** A month or a year stands for all its days. */
function isWithin({ day }: ShownReview, { from, to }: Filters): boolean {
  if (day === null) return !from && !to;
  return (!from || day >= from) && (!to || day.slice(0, to.length) <= to);
}

/** Aspects go by the review's verdict on them as a whole, as the counts do. */
function hasVerdict({ aspects, marks }: ShownReview, { aspect, polarity }: Filters): boolean {
  if (aspect) return aspects.some(([name, verdict]) => name === aspect && (!polarity || verdict === polarity));
  return !polarity || marks.some(([, own]) => own === polarity);
}

export function filterReviews(reviews: ShownReview[], filters: Filters): ShownReview[] {
  const { entity, subject, unmatched, scored, column, value, discounted, language, id } = filters;
  const terms = searchTerms(filters.q);
  const focus = subject || unmatched ? focusOf(filters, reviews) : null;
  return reviews.filter(
    (review) =>
      (!entity || review.entity === entity) &&
      (!id || review.id === id) &&
      (!language || review.language === language) &&
      isWithin(review, filters) &&
      hasVerdict(review, filters) &&
      (!focus || review.marks.some(focus)) &&
      (!scored || review.given.some(([name]) => name === scored)) &&
      (!column || review.groups.some((group) => group[0] === column && group[1] === value)) &&
      (!discounted || review.reasons.some(({ signal }) => discounted === ANY || signal === discounted)) &&
      terms.every((term) => entryOf(foldedTexts, review, () => fold(review.text)).includes(term)),
  );
}
