import { aspectLabel } from "../domains/aspect-labels.js";
import { LANGUAGES, type Language } from "../languages/language.js";
import type { Driver, Summary } from "../records.js";
import { dateOf } from "./dates.js";
import type { Filters } from "./filters.js";
import { en, type Messages } from "./messages/en.js";
import { tr } from "./messages/tr.js";

/** A piece of a sentence: plain text, a number that opens its reviews, or a name that opens an entity's page. */
export type Part = string | { text: string; filters: Filters } | { text: string; page: string };

export type MessageName = keyof Messages["text"];

/** Anything less rounds to nothing. */
export const SMALLEST_COST = 0.005;

const MESSAGES: Record<Language, Messages> = { en, tr };
const LOCALES: Record<Language, string> = { en: "en-GB", tr: "tr-TR" };

export function plainText(parts: Part[]): string {
  return parts.map((part) => (typeof part === "string" ? part : part.text)).join("");
}

/** The report's words, numbers and dates in one language. */
export class Wording {
  readonly messages: Messages;
  private readonly entityNoun: string[];
  private readonly locale: string;
  private readonly decimals: Intl.NumberFormat[];

  constructor(
    readonly language: Language,
    private readonly summary: Pick<Summary, "domain" | "scale" | "languages">,
  ) {
    this.messages = MESSAGES[language];
    // Without text, the domain is only a default, and hotels would be called products.
    const isRead = LANGUAGES.some((own) => summary.languages[own]);
    this.entityNoun = this.messages.nouns[isRead ? summary.domain : "item"];
    this.locale = LOCALES[language];
    this.decimals = [0, 1, 2].map(
      (digits) => new Intl.NumberFormat(this.locale, { minimumFractionDigits: digits, maximumFractionDigits: digits }),
    );
  }

  /** A message, with each `{name}` in it replaced. */
  parts(name: MessageName, values: Record<string, Part | Part[]> = {}): Part[] {
    return this.messages.text[name].split(/\{(\w+)\}/).flatMap((piece, at) => (at % 2 === 1 ? values[piece] : piece));
  }

  text(name: MessageName, values: Record<string, string> = {}): string {
    return plainText(this.parts(name, values));
  }

  /** "a, b and c" */
  list(items: (Part | Part[])[]): Part[] {
    const pieces = new Intl.ListFormat(this.locale).formatToParts(items.map((_, at) => String(at)));
    return pieces.flatMap(({ type, value }) => (type === "element" ? items[Number(value)] : value));
  }

  number(value: number, digits = 0): string {
    return this.decimals[digits].format(value);
  }

  rating(value: number | null): string {
    return value === null ? "–" : this.number(value, 1);
  }

  difference(value: number): string {
    const sign = Math.abs(value) < 0.05 ? "" : value > 0 ? "+" : "−";
    return sign + this.rating(Math.abs(value));
  }

  /** A part of the overall rating. One too small to show is not shown as nothing. */
  cost(value: number): string {
    return value > 0 && value < SMALLEST_COST ? `<${this.number(0.01, 2)}` : this.number(value, 2);
  }

  stars(value: number): string {
    return this.text(this.summary.scale.max === 5 ? "inStars" : "inPoints", { amount: this.cost(value) });
  }

  percent(share: number): string {
    return share.toLocaleString(this.locale, { style: "percent", maximumFractionDigits: share < 0.01 ? 1 : 0 });
  }

  reviews(count: number): string {
    return this.counted(count, this.messages.nouns.review);
  }

  entities(count: number): string {
    return this.counted(count, this.entityNoun);
  }

  /** What one entity is called, as a heading. */
  get entity(): string {
    return this.capitalised(this.entityNoun[0]);
  }

  aspect(name: string): string {
    return this.capitalised(aspectLabel(this.summary.domain, name, this.language));
  }

  /** `trip_type` reads "Trip type". */
  column(name: string): string {
    return name === "source" ? this.text("file") : this.capitalised(name.replaceAll("_", " "));
  }

  /** "wifi". A target that is too broad to act on comes with what is said of it: room “noisy”. */
  subject({ key, target, opinion }: Pick<Driver, "key" | "target" | "opinion">): string {
    return opinion && key.includes(":") ? `${target} “${opinion}”` : target;
  }

  day(iso: string): string {
    return dateOf(iso).toLocaleDateString(this.locale, { dateStyle: "long", timeZone: "UTC" });
  }

  month(iso: string): string {
    return dateOf(iso).toLocaleDateString(this.locale, { year: "numeric", month: "short", timeZone: "UTC" });
  }

  /** The month, quarter or year that begins with `start`. */
  stretch(start: string, months: number): string {
    if (months === 1) return this.month(start);
    const year = start.slice(0, 4);
    return months === 12 ? year : this.text("quarter", { year, quarter: String((Number(start.slice(5)) + 2) / 3) });
  }

  private counted(count: number, [one, many]: readonly string[]): string {
    return `${this.number(count)} ${count === 1 ? one : many}`;
  }

  private capitalised(text: string): string {
    return text.charAt(0).toLocaleUpperCase(this.locale) + text.slice(1);
  }
}
