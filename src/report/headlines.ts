/** The findings in plain sentences. */
import { commonest } from "../collections.js";
import { GENERAL } from "../domains/domain.js";
import { changesOf, describeChange } from "./changes.js";
import { compared, weakestGroup } from "./contrasts.js";
import { ANY } from "./filters.js";
import { byCost, fixFirst, fixNext, keepUp, namedDrivers, tellingDrivers } from "./priorities.js";
import type { EntityRow } from "./report-data.js";
import { type Headline, opening, type Scope } from "./scope.js";
import type { Part } from "./wording.js";

const FEW_REVIEWS = 30;
const ENOUGH_HEADLINES = 6;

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

function changing(scope: Scope, direction: "up" | "down"): Headline | null {
  const { archive, page, words } = scope;
  const changes = changesOf(page, archive.overview).filter((own) => own.direction === direction);
  const change = changes.find(({ aspect }) => aspect !== GENERAL) ?? changes.at(0);
  if (!change) return null;
  const isWorse = direction === "down";
  const text = describeChange(change, words);
  const where = { ...scope, page: archive.page(change.entity) };
  const [driver] = isWorse ? tellingDrivers(where, "complaints", change.aspect) : [];
  if (driver) text.push(" ", ...words.parts("mainComplaint", { list: namedDrivers(where, [driver]) }));
  return {
    tone: isWorse ? "negative" : "positive",
    label: words.text(isWorse ? "gettingWorse" : "gettingBetter"),
    title: words.aspect(change.aspect),
    entity: page.entity === null ? change.entity : undefined,
    text,
    quote: change.aspect === byCost(page).at(0)?.name ? undefined : driver?.quotes[0],
  };
}

/** Says something only where weighing by trust moves a rating enough to see. */
function doubtful({ archive, page, words }: Scope): Headline | null {
  const shift = ({ rating, reputation }: EntityRow): number => Math.abs((rating ?? 0) - (reputation ?? 0));
  const { rows, summary } = archive.overview;
  const [row] = rows
    .filter((own) => (page.entity ?? own.name) === own.name && own.discounted > 1)
    .filter((own) => shift(own) >= (summary.scale.max - summary.scale.min) / 40)
    .sort((a, b) => shift(b) * Math.sqrt(b.discounted) - shift(a) * Math.sqrt(a.discounted));
  if (!row) return null;
  const where = archive.page(row.name);
  const signal = commonest(new Map(where.signals));
  const text = words.parts("doubtText", {
    reviews: opening(where, words.reviews(row.discounted), { discounted: ANY }),
    reputation: opening(where, words.rating(row.reputation)),
    rating: opening(where, words.rating(row.rating)),
  });

  return {
    tone: "neutral",
    label: words.text("doubtful"),
    title: signal ? words.messages.signals[signal].name : words.text("discounted"),
    entity: page.entity === null ? row.name : undefined,
    text,
  };
}

/** Most pressing first. */
export function headlinesOf(scope: Scope): Headline[] {
  const pressing = [fixFirst(scope), changing(scope, "down")].filter((headline) => headline !== null);
  const others = [keepUp(scope), changing(scope, "up"), doubtful(scope), compared(scope), weakestGroup(scope)].filter(
    (headline) => headline !== null,
  );
  const next = pressing.length + others.length < ENOUGH_HEADLINES ? fixNext(scope) : null;
  const isNews = next !== null && pressing.every(({ title }) => title !== next.title);
  return [...pressing, ...(isNews ? [next] : []), ...others];
}
