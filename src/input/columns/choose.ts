/** Decides which column plays which role: by the options, then the platform, the usual names, and the values. */
import { isUnnamed } from "../formats/grid.js";
import type { ReadContext } from "../formats/table.js";
import { ROLES, type Role } from "../options.js";
import { quoted } from "../values/cell.js";
import {
  columnKey,
  columnWords,
  type Field,
  isReply,
  isTally,
  keys,
  TELLING_WORDS,
  USUAL_NAMES,
  usualAspect,
} from "./names.js";
import type { Platform } from "./platforms.js";
import { isPrivateColumn } from "./privacy.js";
import {
  holdsCategories,
  holdsDates,
  holdsDisplayNames,
  holdsProse,
  holdsRatings,
  holdsWords,
  type Profile,
} from "./profile.js";

export type Columns = Record<Field | "groups", string[]>;

export interface Choice {
  columns: Columns;
  /** Set where several columns fit one role equally well. */
  doubt?: string;
}

type Test = (values: unknown[], column: string) => boolean;

const FIELDS = Object.keys(USUAL_NAMES) as Field[];
const MAX_GROUPS = 8;

const emptyOr =
  (test: (values: unknown[]) => boolean): Test =>
  (values) =>
    values.length === 0 || test(values);
const isWritten = (values: unknown[]): boolean =>
  values.some((value) => typeof value === "string" && !/^[\d.,\s]+$/.test(value));

/** A usual name is believed unless the values say otherwise: "Değerlendirme" may be the text or the stars. */
const FITS: Partial<Record<Field, Test>> = {
  text: (values, column) => columnKey(column) === "text" || emptyOr(isWritten)(values, column),
  liked: emptyOr(isWritten),
  disliked: emptyOr(isWritten),
  rating: emptyOr((values) => holdsRatings(values, Number.POSITIVE_INFINITY)),
  date: emptyOr(holdsDates),
  user: (values, column) => !holdsDisplayNames(values, !columnKey(column).endsWith("id")),
};

/** An unknown name is believed only if the values agree. */
const EVIDENCE: [Role, Test][] = [
  ["date", (values, column) => holdsDates(values) && !(isUnnamed(column) && /^\d+$/.test(String(values[0])))],
  ["rating", (values, column) => holdsRatings(values, isUnnamed(column) ? 10 : 100) && !usualAspect(column)],
  [
    "text",
    (values, column) =>
      holdsProse(values) ||
      (!isUnnamed(column) &&
        /^(?:yorum|comment|feedback)/.test(columnWords(column).at(-1) ?? "") &&
        holdsWords(values)),
  ],
];

/** Columns that say who wrote a review or where it is, and so are neither its text nor a group. */
const PERSONAL =
  /\b(?:name|nickname|author|user|username|reviewer|guest|customer|consumer|address|url|link|ad|adi|soyad\w*|isim|adres\w*|yazar|misafir|musteri)$/;

export function listColumns(columns: Iterable<string>): string {
  const names = [...columns];
  return names.slice(0, 30).map(quoted).join(", ") + (names.length > 30 ? ", …" : "");
}

function isInside(column: string, list: string): boolean {
  return /[./]/.test(column) && columnKey(column.split(/[./]/)[0]) === list;
}

/** The columns that a user's name stands for: itself, a spelling of it, or those nested in it. */
export function findNamed(name: string, profile: Profile): string[] {
  if (profile.has(name)) return [name];
  const key = columnKey(name);
  const columns = [...profile.keys()];
  const spelled = columns.find((column) => columnKey(column) === key);
  return spelled ? [spelled] : columns.filter((column) => isInside(column, key));
}

/** The name under which a column's scores are kept. */
export function aspectName(column: string): string {
  const list = USUAL_NAMES.aspects.find((key) => isInside(column, key));
  const name = list ? column.replace(/^[^./]*[./]/, "") : column;
  // A caller's own `aspect_ratings` keep their names, which may be those of their own aspects.
  return list === "aspectratings" ? name.toLowerCase() : (usualAspect(name) ?? name.trim().toLowerCase());
}

function guess(role: Role, test: Test, free: string[], profile: Profile): string[] {
  const fitting = free.filter((column) => !isTally(column) && test(profile.get(column) ?? [], column));
  const told = fitting.filter((column) => columnWords(column).some((word) => TELLING_WORDS[role]?.test(word)));
  const isCandidate = (column: string): boolean =>
    isUnnamed(column) || (role === "text" && !PERSONAL.test(columnWords(column).join(" ")));
  const overall = told.filter((column) => /overall|genel/.test(columnKey(column)));
  return [overall, told, fitting.filter(isCandidate)].find(({ length }) => length > 0) ?? [];
}

export function chooseColumns(profile: Profile, platform: Platform | undefined, context: ReadContext): Choice {
  const { options } = context;
  const valuesOf = (column: string): unknown[] => profile.get(column) ?? [];
  const chosen = Object.fromEntries([...FIELDS, "groups"].map((field) => [field, [] as string[]])) as Columns;
  const settled = new Set<Field>();
  for (const role of ROLES) {
    const asked = options.columns?.[role];
    if (asked === undefined) continue;
    const names = [asked ?? []].flat();
    chosen[role] = names.flatMap((name) => findNamed(name, profile));
    // Among several files, one that lacks the column is read as if it had not been asked for.
    if (names.length === 0 || chosen[role].length > 0) settled.add(role);
  }
  const claimed = new Set(Object.values(chosen).flat());
  const keyed = [...profile.keys()]
    .filter((column) => !claimed.has(column))
    .map((column) => ({ column, key: columnKey(column) }));
  const named = (wanted: string[]): string[] =>
    wanted.flatMap((key) => keyed.filter((entry) => key && entry.key === key).map(({ column }) => column));
  const free = (): string[] => {
    const taken = new Set(Object.values(chosen).flat());
    return [...profile.keys()].filter((column) => !taken.has(column) && !isReply(column) && !isPrivateColumn(column));
  };

  for (const field of FIELDS.filter((field) => !settled.has(field) && field !== "aspects")) {
    const own = platform?.columns?.[field];
    const fits = FITS[field] ?? (() => true);
    const found = named(own === undefined ? USUAL_NAMES[field] : keys(own)).filter((column) =>
      fits(valuesOf(column), column),
    );
    const usable =
      field === "rating"
        ? found
        : found.filter((column) => field !== "text" || !holdsRatings(valuesOf(column)) || columnKey(column) === "text");
    const filled = usable.filter((column) => valuesOf(column).length > 0);
    // A platform's later columns stand in where a row lacks the first.
    chosen[field] = field === "entity" && own ? usable : (filled.length > 0 ? filled : usable).slice(0, 1);
  }
  let doubt: string | undefined;
  for (const [role, test] of platform ? [] : EVIDENCE) {
    const hasText = role === "text" && chosen.liked.length + chosen.disliked.length > 0;
    if (settled.has(role) || chosen[role].length > 0 || hasText) continue;
    const found = guess(role, test, free(), profile);
    if (found.length > 1 && role !== "date") {
      doubt ??= `the ${role} could be in any of ${listColumns(found)}. Choose with --${role}-column NAME.`;
    } else if (found.length > 0) {
      chosen[role] = found.slice(0, 1);
      context.note(`took ${quoted(found[0])} for the ${role} (--${role}-column overrides this).`);
    }
  }
  if (!settled.has("aspects")) {
    const isListed = (column: string): boolean =>
      USUAL_NAMES.aspects.some((list) => isInside(column, list)) && !/[./]\d+[./]/.test(column);
    // A price or a value may be money, so those need values that only a score would have.
    const isScore = (column: string): boolean =>
      valuesOf(column).length > 0 &&
      valuesOf(column).every(
        (value) => holdsRatings([value], 10) || !holdsRatings([value], Number.POSITIVE_INFINITY),
      ) &&
      holdsRatings(valuesOf(column), 10);
    chosen.aspects = free().filter((column) =>
      isListed(column) ? holdsRatings(valuesOf(column)) : usualAspect(column) && isScore(column),
    );
  }
  const isGroup = (column: string): boolean =>
    holdsCategories(valuesOf(column)) &&
    !isTally(column) &&
    !PERSONAL.test(columnWords(column).join(" ")) &&
    !holdsDates(valuesOf(column));
  chosen.groups =
    options.groupBy?.flatMap((name) => findNamed(name, profile)) ??
    (platform ? named(keys(platform.groups ?? "")) : free().filter(isGroup).slice(0, MAX_GROUPS));
  for (const column of platform || settled.has("text") ? [] : free()) {
    if (
      holdsProse(valuesOf(column)) &&
      !chosen.groups.includes(column) &&
      !PERSONAL.test(columnWords(column).join(" "))
    ) {
      context.note(`the text in ${quoted(column)} was not read (--text-column can be repeated to add it).`);
    }
  }
  return { columns: chosen, doubt };
}
