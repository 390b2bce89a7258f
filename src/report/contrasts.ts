/** Findings that set entities, or groups of reviews, against each other. */
import { GENERAL } from "../domains/domain.js";
import type { GroupRecord } from "../records.js";
import type { EntityRow, PageAspect } from "./report-data.js";
import { type Headline, opening, type Scope, specificAspects } from "./scope.js";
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
      .map((own) => opening(page, words.aspect(own.name), { aspect: own.name }));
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

/** The group whose ratings are lowest beyond chance. */
export function weakestGroup(scope: Scope): Headline | null {
  const { archive, page, words } = scope;
  const { min, max } = archive.overview.summary.scale;
  const mean = page.rating;
  if (mean === null) return null;
  // No ratings with this mean can vary more than this (Bhatia and Davis 2000).
  const deviation = Math.sqrt((max - mean) * (mean - min));
  const shortfall = ({ rating, reviews }: GroupRecord): number =>
    (mean - (rating ?? mean)) / (deviation * Math.sqrt(1 / reviews - 1 / page.reviews));
  const [group] = groupsOf(scope)
    .filter((own) => own.reviews >= FEWEST_IN_GROUP && shortfall(own) > GROUP_ERRORS)
    .sort((a, b) => shortfall(b) - shortfall(a));
  if (!group) return null;
  const { column, value } = group;
  const text = words.parts("groupText", {
    reviews: opening(page, words.reviews(group.reviews), { column, value }),
    rating: opening(page, words.rating(group.rating), { column, value }),
    mean: opening(page, words.rating(mean)),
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
