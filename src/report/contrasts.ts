/** Findings that set entities, or groups of reviews, against each other. */
import { GENERAL } from "../domains/domain.js";
import type { GroupRecord } from "../records.js";
import type { EntityRow, Overview, PageAspect } from "./report-data.js";
import { aspectFilters, type Headline, opening, type Scope, specificAspects } from "./scope.js";
import type { Part } from "./wording.js";

const NAMED_ASPECTS = 3;
const FEWEST_IN_GROUP = 10;
/** More than the usual two, since the lowest of many groups is picked. */
const GROUP_ERRORS = 2.5;

/** The best and the worst, where their intervals are apart. */
function extremes({ archive, words }: Scope): Headline | null {
  const rated = archive.overview.rows.flatMap((row) => (row.interval ? [{ row, interval: row.interval }] : []));
  const best = rated.toSorted((a, b) => b.interval[0] - a.interval[0]).at(0);
  const worst = rated.toSorted((a, b) => a.interval[1] - b.interval[1]).at(0);
  if (!best || !worst || best.interval[0] <= worst.interval[1]) return null;
  const score = ({ name, reputation }: EntityRow): Part => ({
    text: words.rating(reputation),
    filters: { entity: name },
  });
  return {
    tone: "neutral",
    label: words.text("leading"),
    title: best.row.name,
    text: words.parts("extremesText", {
      best: score(best.row),
      worst: score(worst.row),
      name: { text: worst.row.name, page: worst.row.name },
    }),
  };
}

function againstOthers({ page, words }: Scope): Headline | null {
  const gap = ({ versus }: PageAspect): number => (versus?.significant ? versus.difference : 0);
  const apart = specificAspects(page).sort((a, b) => Math.abs(gap(b)) - Math.abs(gap(a)));
  const ahead = apart.filter((aspect) => gap(aspect) > 0);
  const behind = apart.filter((aspect) => gap(aspect) < 0);
  if (ahead.length + behind.length === 0) return null;
  const sentence = (name: "aheadOn" | "behindOn", aspects: PageAspect[]): Part[] => {
    const named = aspects
      .slice(0, NAMED_ASPECTS)
      .map((own) => [
        `${words.aspect(own.name)}\u00a0(`,
        opening(page, words.difference(gap(own)), aspectFilters(own)),
        ")",
      ]);
    return aspects.length > 0 ? [...words.parts(name, { list: words.list(named) }), " "] : [];
  };
  return {
    tone: "neutral",
    label: words.text("againstOthers"),
    title: words.text(behind.length === 0 ? "ahead" : ahead.length === 0 ? "behind" : "mixed"),
    text: [...sentence("behindOn", behind), ...sentence("aheadOn", ahead)],
  };
}

export function compared(scope: Scope): Headline | null {
  return scope.page.entity === null ? extremes(scope) : againstOthers(scope);
}

/** Groups are counted over all entities, so they belong on the page for all. */
export function groupsOf({ archive, page }: Scope): GroupRecord[] {
  const { groups, entities } = archive.overview.summary;
  return page.entity === null || entities === 1 ? groups : [];
}

/** How many standard errors a group's mean lies from that of all reviews, or 0 where chance could explain it. */
export function departureOf({ rating, reviews }: GroupRecord, { overall, summary }: Overview): number {
  if (rating === null || overall.rating === null || reviews < FEWEST_IN_GROUP) return 0;
  // No ratings with this mean can vary more than this (Bhatia and Davis 2000).
  const variance = (summary.scale.max - overall.rating) * (overall.rating - summary.scale.min);
  const errors = (rating - overall.rating) / Math.sqrt(variance * (1 / reviews - 1 / overall.reviews));
  return Math.abs(errors) > GROUP_ERRORS ? errors : 0;
}

/** The group whose ratings are lowest beyond chance. */
export function weakestGroup(scope: Scope): Headline | null {
  const { archive, page, words } = scope;
  const departure = (own: GroupRecord): number => departureOf(own, archive.overview);
  const [group] = groupsOf(scope)
    .filter((own) => departure(own) < 0)
    .sort((a, b) => departure(a) - departure(b));
  if (!group) return null;
  const { column, value } = group;
  const text = words.parts("groupText", {
    reviews: opening(page, words.reviews(group.reviews), { column, value }),
    rating: opening(page, words.rating(group.rating), { column, value }),
    mean: opening(page, words.rating(page.rating)),
  });
  const [sorest] = Object.entries(group.aspects)
    .filter(([name, { negative }]) => name !== GENERAL && negative > 1)
    .sort(([, a], [, b]) => b.negative - a.negative);
  if (sorest) {
    const list = opening(page, words.aspect(sorest[0]), { column, value, aspect: sorest[0], polarity: "negative" });
    text.push(" ", ...words.parts("mainComplaint", { list }));
  }
  return { tone: "neutral", label: words.text("leastHappy"), title: `${words.column(column)}: ${value}`, text };
}
