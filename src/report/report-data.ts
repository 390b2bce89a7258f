/** What report.html holds. `render.ts` writes it, and the page's script reads it. */
import type { Language } from "../languages/language.js";
import type { Polarity } from "../opinions/opinion.js";
import type { Driver, EntityAspect, ReviewRecord, Summary, Trend, TrustReason } from "../records.js";
import type { Packed } from "./packing.js";

export type Signal = TrustReason["signal"];
export type Range = [start: number, end: number];

/** An opinion, by its places in the text. `key` is that of the complaint or strength that it counts towards. */
export type Mark = [
  aspect: string | null,
  polarity: Polarity,
  key: string | null,
  sentence: Range,
  target: Range | null,
  opinion: Range | null,
];

export interface ShownReview extends Pick<ReviewRecord, "id" | "entity" | "rating" | "text" | "trust" | "reasons"> {
  /** `YYYY-MM-DD` */
  day: string | null;
  language: keyof Summary["languages"];
  /** Whether `text` is only the beginning. */
  isCut: boolean;
  aspects: [aspect: string, polarity: Polarity][];
  given: [aspect: string, rating: number][];
  groups: [column: string, value: string][];
  marks: Mark[];
}

export interface PageAspect extends EntityAspect {
  name: string;
}

/** A month, a quarter or a year. */
export interface Stretch {
  /** Its first month, as `YYYY-MM`. */
  start: string;
  reviews: number;
  read: number;
  rating: number | null;
  /** How many reviews complain of each of the page's aspects. */
  complaints: number[];
}

export interface Timeline {
  /** The length of each stretch. */
  months: number;
  stretches: Stretch[];
  /** The first and last months with a review. */
  first: string;
  last: string;
}

/** The findings for one entity, or for all together. */
export interface Page {
  entity: string | null;
  reviews: number;
  rating: number | null;
  discounted: number;
  signals: [signal: Signal, reviews: number][];
  aspects: PageAspect[];
  complaints: Driver[];
  strengths: Driver[];
  trends: Trend[];
  timeline: Timeline | null;
  /** Whether its quotes and lesser drivers were left out to save room. */
  isBrief: boolean;
}

/** An aspect's rating in a comparison. `side` is 1 or -1 where it is above or below the rest beyond chance. */
export type Standing = [rating: number, side: number] | null;

/** One line of the comparison of entities. */
export interface EntityRow extends Pick<Page, "reviews" | "rating" | "discounted" | "trends"> {
  name: string;
  reputation: number | null;
  /** The interval of its reputation. */
  interval: [low: number, high: number] | null;
  /** In the order of the overall page's aspects. */
  standings: Standing[];
  complaint: Pick<Driver, "key" | "target" | "opinion"> | null;
}

export interface Overview {
  /** The language that the page opens in. */
  language: Language;
  summary: Omit<Summary, "overall">;
  overall: Page;
  /** Most reviews first. */
  rows: EntityRow[];
  /** How many reviews the file holds. */
  sampled: number;
}

/** The entities' pages come in blocks of this many, in the order of `rows`. */
export const PAGES_PER_BLOCK = 50;

/** Each block is unpacked only when it is needed, so that a large report opens as fast as a small one. */
export interface ReportData {
  overview: Packed<Overview>;
  pages: Packed<Page[]>[];
  reviews: Packed<ShownReview[]>[];
}
