/** The findings in plain sentences. */
import { GENERAL } from "../domains/domain.js";
import type { Driver } from "../records.js";
import { changesOf, describeChange } from "./changes.js";
import { compared, weakestGroup } from "./contrasts.js";
import { ANY } from "./filters.js";
import type { Page } from "./report-data.js";
import { type Headline, opening, type Scope, SIDES, specificAspects } from "./scope.js";
import type { Part } from "./wording.js";

const FEW_REVIEWS = 30;
const NAMED_DRIVERS = 3;

export function titleOf({ archive, page, words }: Scope): string {
  return page.entity ?? words.entities(archive.overview.summary.entities);
}

/** The opening sentences: the average, and what limits the findings. */
export function ledeOf({ archive, page, words }: Scope): Part[] {
  const reviews = opening(page, words.reviews(page.reviews));
  const top = words.number(archive.overview.summary.scale.max);
  const hasOpinions = page.aspects.some(({ mentions }) => mentions > 0);
  const average =
    page.rating === null
      ? words.parts(hasOpinions ? "ledeUnrated" : "ledeBare", { reviews })
      : words.parts("lede", { reviews, top, rating: opening(page, words.rating(page.rating)) });
  if (!hasOpinions) return [...average, " ", words.text("noOpinions")];
  return page.reviews < FEW_REVIEWS ? [...average, " ", words.text("fewReviews")] : average;
}

function namedDrivers({ page, words }: Scope, drivers: Driver[]): Part[] {
  return words.list(drivers.map((driver) => opening(page, words.subject(driver), { subject: driver.key })));
}

/** The aspect that costs, or wins, the most stars. */
function weightiest(scope: Scope, polarity: keyof typeof SIDES): Headline | null {
  const { page, words } = scope;
  const { stars, drivers } = SIDES[polarity];
  const [aspect] = specificAspects(page)
    .filter((own) => own[polarity] > 0)
    .sort((a, b) => b[stars] - a[stars] || b[polarity] - a[polarity]);
  if (!aspect) return null;
  const isBad = polarity === "negative";
  const filters = { aspect: aspect.name, polarity };
  const within = page[drivers].filter((driver) => driver.aspect === aspect.name);
  const named = within.filter(({ reviews }) => reviews > 1).slice(0, NAMED_DRIVERS);
  const text = words.parts(isBad ? "fixText" : "keepText", {
    reviews: opening(page, words.reviews(aspect[polarity]), filters),
    stars: opening(page, words.stars(aspect[stars]), filters),
  });
  if (named.length > 0)
    text.push(" ", ...words.parts(isBad ? "startWith" : "aboveAll", { list: namedDrivers(scope, named) }));
  return {
    tone: polarity,
    label: words.text(isBad ? "fixFirst" : "keepUp"),
    title: words.aspect(aspect.name),
    text,
    quote: named[0]?.quotes[0] ?? aspect.quotes.find((quote) => quote.polarity === polarity),
  };
}

function changing(scope: Scope, direction: "up" | "down"): Headline | null {
  const { archive, page, words } = scope;
  const changes = changesOf(page, archive.overview).filter((own) => own.direction === direction);
  const change = changes.find(({ aspect }) => aspect !== GENERAL) ?? changes.at(0);
  if (!change) return null;
  const text = describeChange(change, page, words);
  const where = archive.page(change.entity);
  const driver = where.complaints.find(({ aspect, reviews }) => aspect === change.aspect && reviews > 1);
  if (driver && direction === "down")
    text.push(" ", ...words.parts("mainComplaint", { list: namedDrivers({ ...scope, page: where }, [driver]) }));
  return {
    tone: direction === "down" ? "negative" : "positive",
    label: words.text(direction === "down" ? "gettingWorse" : "gettingBetter"),
    title: words.aspect(change.aspect),
    text,
  };
}

/** Says something only where weighing by trust moves a rating enough to see. */
function doubtful({ archive, page, words }: Scope): Headline | null {
  const shift = ({ rating, reputation }: Pick<Page, "rating" | "reputation">): number =>
    Math.abs((rating ?? 0) - (reputation ?? 0));
  const { rows, summary } = archive.overview;
  const [row] = rows
    .filter((own) => (page.entity ?? own.name) === own.name && own.discounted > 1)
    .filter((own) => shift(own) >= (summary.scale.max - summary.scale.min) / 40)
    .sort((a, b) => shift(b) * Math.sqrt(b.discounted) - shift(a) * Math.sqrt(a.discounted));
  if (!row) return null;
  const where = archive.page(row.name);
  const [[signal]] = where.signals.toSorted((a, b) => b[1] - a[1]);
  const text = words.parts("doubtText", {
    reviews: opening(where, words.reviews(row.discounted), { discounted: ANY }),
    reputation: opening(where, words.rating(row.reputation)),
    rating: opening(where, words.rating(row.rating)),
  });
  const place = page.entity === null ? [{ text: row.name, page: row.name }, ": "] : [];
  return {
    tone: "neutral",
    label: words.text("doubtful"),
    title: words.messages.signals[signal].name,
    text: [...place, ...text],
  };
}

/** Most pressing first. */
export function headlinesOf(scope: Scope): Headline[] {
  return [
    weightiest(scope, "negative"),
    changing(scope, "down"),
    weightiest(scope, "positive"),
    changing(scope, "up"),
    doubtful(scope),
    compared(scope),
    weakestGroup(scope),
  ].filter((headline) => headline !== null);
}
