/** Decides which column plays which role: by the options, then the platform, the usual names, and the values. */
import { isUnnamed } from "../formats/grid.js";
import type { ReadContext } from "../formats/table.js";
import { ROLES, type Role } from "../options.js";
import { quoted } from "../values/cell.js";
import { parseRating } from "../values/ratings.js";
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
  usualRole,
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
  text: (values, column) =>
    columnKey(column) === "text" || (emptyOr(isWritten)(values, column) && !holdsRatings(values)),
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
  return list === "aspectratings"
    ? name.toLowerCase()
    : (usualAspect(name) ??
        name
          .trim()
          .toLowerCase()
          .replace(/[ _](?:rating|score|puanı?)$/, ""));
}

function isPersonal(column: string): boolean {
  return PERSONAL.test(columnWords(column).join(" "));
}

function isToldBy(role: Role, column: string): boolean {
  return columnWords(column).some((word) => TELLING_WORDS[role]?.test(word));
}

class Chooser {
  readonly columns = Object.fromEntries([...FIELDS, "groups"].map((field) => [field, [] as string[]])) as Columns;
  doubt: string | undefined;
  /** The roles that the options decide. */
  private readonly settled = new Set<Field>();

  constructor(
    private readonly profile: Profile,
    private readonly platform: Platform | undefined,
    private readonly context: ReadContext,
  ) {
    this.followOptions();
    this.followNames();
    if (!platform) for (const [role, test] of EVIDENCE) this.guess(role, test);
    if (!this.settled.has("aspects")) this.columns.aspects = this.free().filter((column) => this.scoresAspect(column));
    this.columns.groups = this.findGroups();
    if (!platform) this.noteUnread();
  }

  private values(column: string): unknown[] {
    return this.profile.get(column) ?? [];
  }

  /** Each once, however many of the names spell it. */
  private named(names: string[]): string[] {
    return [...new Set(names.flatMap((name) => findNamed(name, this.profile)))];
  }

  private untaken(): string[] {
    const taken = new Set(Object.values(this.columns).flat());
    return [...this.profile.keys()].filter((column) => !taken.has(column));
  }

  /** The columns that a guess may use. */
  private free(): string[] {
    return this.untaken().filter((column) => !isReply(column) && !isPrivateColumn(column) && !isTally(column));
  }

  private followOptions(): void {
    for (const role of ROLES) {
      const asked = this.context.options.columns?.[role];
      if (asked === undefined) continue;
      const names = [asked ?? []].flat();
      this.columns[role] = this.named(names);
      // Among several files, one that lacks the column is read as if it had not been asked for.
      if (names.length === 0 || this.columns[role].length > 0) this.settled.add(role);
    }
  }

  private followNames(): void {
    const candidates = this.untaken();
    const candidateKeys = candidates.map(columnKey);
    for (const field of FIELDS.filter((field) => !this.settled.has(field) && field !== "aspects")) {
      const own = this.platform?.columns?.[field];
      const found = (own === undefined ? USUAL_NAMES[field] : keys(own))
        .flatMap((key) => candidates.filter((_, index) => key !== "" && candidateKeys[index] === key))
        .filter((column) => FITS[field]?.(this.values(column), column) ?? true);
      const best = found.find((column) => this.values(column).length > 0) ?? found[0];
      // A platform's later entity columns stand in where a row lacks the first.
      this.columns[field] = field === "entity" && own ? found : found.filter((column) => column === best);
    }
  }

  private guess(role: Role, test: Test): void {
    const { columns } = this;
    if (this.settled.has(role) || columns[role].length > 0) return;
    if (role === "text" && columns.liked.length + columns.disliked.length > 0) return;
    const fitting = this.free().filter((column) => test(this.values(column), column));
    const told = fitting.filter((column) => isToldBy(role, column));
    const overall = told.filter((column) => /overall|genel/.test(columnKey(column)));
    const untold = fitting.filter((column) => isUnnamed(column) || (role === "text" && !isPersonal(column)));
    const found = [overall, told, untold].find(({ length }) => length > 0) ?? [];
    if (found.length > 1 && role !== "date") {
      this.doubt ??= `the ${role} could be in any of ${listColumns(found)}. Choose with --${role}-column NAME (or "none").`;
    } else if (found.length > 0) {
      columns[role] = found.slice(0, 1);
      this.context.note(`took ${quoted(found[0])} for the ${role} (--${role}-column overrides this).`);
    }
  }

  private scoresAspect(column: string): boolean {
    const values = this.values(column);
    if (USUAL_NAMES.aspects.some((list) => isInside(column, list)))
      return !/[./]\d+[./]/.test(column) && holdsRatings(values);
    const isNamed =
      usualAspect(column) || (!this.platform && !this.doubt && !usualRole(column) && isToldBy("rating", column));
    // A price or a value may be money, so every number in it has to be one that a score could be.
    const isScore = (value: unknown): boolean => {
      const score = parseRating(value)?.value ?? 0;
      return score <= 10 && (score >= 1 || Number.isInteger(score)) && Number.isInteger(Math.round(score * 1000) / 100);
    };
    return !!isNamed && holdsRatings(values, 10) && values.every(isScore);
  }

  private findGroups(): string[] {
    const { groupBy, columns } = this.context.options;
    const asked = groupBy ?? columns?.groups ?? this.platform?.groups?.split(", ");
    if (asked || this.platform) return this.named([asked ?? []].flat());
    const isGroup = (column: string): boolean =>
      holdsCategories(this.values(column)) && !isPersonal(column) && !holdsDates(this.values(column));
    return this.free().filter(isGroup).slice(0, MAX_GROUPS);
  }

  private noteUnread(): void {
    // Where there is no other text, "Response" may be a survey's answer and not the owner's.
    const replies = this.columns.text.length === 0 ? this.untaken().filter(isReply) : [];
    for (const column of [...this.free(), ...replies]) {
      const role = usualRole(column);
      const values = this.values(column);
      if ((role === "date" || role === "rating") && !this.settled.has(role) && this.columns[role].length === 0) {
        this.context.note(`${quoted(column)} was not used: ${quoted(values[0])} is not a ${role} that can be read.`);
      } else if (!this.settled.has("text") && !this.doubt && holdsProse(values) && !isPersonal(column)) {
        this.context.note(`the text in ${quoted(column)} was not read (--text-column can be repeated to add it).`);
      }
    }
  }
}

export function chooseColumns(profile: Profile, platform: Platform | undefined, context: ReadContext): Choice {
  return new Chooser(profile, platform, context);
}
