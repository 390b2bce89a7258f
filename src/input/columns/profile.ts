/** What a column's values look like. */
import type { Row } from "../formats/table.js";
import { cellText, isMissing } from "../values/cell.js";
import { looksLikeDate } from "../values/dates.js";
import { parseRating } from "../values/ratings.js";

/** The first filled values of each column, in the columns' order. */
export type Profile = Map<string, unknown[]>;

const VALUES_KEPT = 300;

export function addToProfile(profile: Profile, { cells }: Row): void {
  for (const [column, value] of cells) {
    const values = profile.get(column) ?? [];
    if (values.length === 0) profile.set(column, values);
    if (values.length < VALUES_KEPT && !isMissing(value) && !Array.isArray(value)) values.push(value);
  }
}

function mostly(values: unknown[], test: (value: unknown) => boolean): boolean {
  return values.length > 0 && 2 * values.filter(test).length >= values.length;
}

export function holdsRatings(values: unknown[], highest = 100): boolean {
  return mostly(values, (value) => Math.abs(parseRating(value)?.value ?? Number.NaN) <= highest);
}

export function holdsDates(values: unknown[]): boolean {
  return mostly(values, looksLikeDate);
}

export function holdsWords(values: unknown[]): boolean {
  return mostly(values, (value) => typeof value === "string" && /\p{L}/u.test(value) && !/^https?:/.test(value));
}

export function holdsProse(values: unknown[]): boolean {
  const isProse = (value: unknown): boolean => cellText(value).trim().split(/\s+/, 4).length === 4;
  return holdsWords(values) && mostly(values, isProse) && !holdsDates(values) && !holdsRatings(values);
}

/** "Anna K." is not an identity. A lone "Anna" may be a handle, so it counts only if `loneNames` says so. */
export function holdsDisplayNames(values: unknown[], loneNames: boolean): boolean {
  const name = loneNames
    ? /^\p{L}[\p{L}.'’*-]*(?: [\p{L}.'’*-]+)+$|^\p{Lu}\p{Ll}+$/u
    : /^\p{L}[\p{L}.'’*-]*(?: [\p{L}.'’*-]+)+$/u;
  return mostly(values, (value) => name.test(cellText(value).trim()));
}

/** Few values that recur, like a trip type, a country or a version. */
export function holdsCategories(values: unknown[]): boolean {
  const labels = new Set(values.map(cellText));
  const isLabel = (label: string): boolean => label.length <= 40 && /\p{L}|^\d+(?:\.\d+){2,}$/u.test(label);
  return labels.size >= 2 && labels.size <= Math.min(30, values.length / 3) && [...labels].every(isLabel);
}
