/** The results of an analysis, as the library returns them and the JSON files hold them. */
import type { DomainName } from "./domains/domain.js";
import type { InputSummary } from "./input/review.js";
import type { Language } from "./languages/language.js";
import type { Polarity, Reading } from "./opinions/opinion.js";

export type PolarityCounts = Record<Polarity, number>;

/** `other` is a language that Starsift does not read; null stands for no text. */
export type ReviewLanguage = Language | "other" | null;

export interface ReviewAspect extends PolarityCounts {
  rating: number;
  polarity: Polarity;
}

/** Why a rating counts for less. */
export interface TrustReason {
  signal: "burst" | "in-step" | "copied" | "contradiction" | "outlier";
  /** In plain English. */
  text: string;
}

export interface ReviewRecord extends Reading {
  id: string;
  entity: string;
  date: string | null;
  rating: number | null;
  language: ReviewLanguage;
  text: string;
  /** The weight of this review, from 0 to 1. */
  trust: number;
  reasons: TrustReason[];
  /** Only the aspects that the text mentions. */
  aspects: Record<string, ReviewAspect>;
  /** The aspect scores that the reviewer gave. */
  aspect_ratings: Record<string, number>;
  groups: Record<string, string>;
}

export interface Quote {
  /** The id of its review. */
  review: string;
  text: string;
  polarity: Polarity;
}

/** `positive`, `negative` and `neutral` count the reviews that say so, and add up to `mentions`. */
export interface AspectRating extends PolarityCounts {
  rating: number;
  /** The ends of a 95% interval. */
  low: number;
  high: number;
  mentions: number;
}

export interface EntityAspect extends AspectRating {
  quotes: Quote[];
  /** Points of the overall rating that complaints about it cost, and that praise of it wins. */
  lost: number;
  won: number;
  /** The mean of the scores that reviewers gave it themselves. */
  given: { rating: number; reviews: number } | null;
  /** Its rating minus that of the other entities, and whether the gap is beyond chance. */
  versus: { difference: number; significant: boolean } | null;
}

/** A specific complaint or strength. */
export interface Driver {
  /** What all its wordings share. It is the same for every entity. */
  key: string;
  aspect: string;
  /** "wifi" */
  target: string;
  /** What is most often said of it: "slow". */
  opinion: string | null;
  reviews: number;
  /** Points of the overall rating that it costs or wins. */
  stars: number;
  quotes: Quote[];
}

export interface Trend {
  aspect: string;
  direction: "up" | "down";
  since: string;
  /** The share of reviews that complain of the aspect, before and since. */
  before: number;
  after: number;
}

/** One calendar month (`2026-03`). */
export interface Period {
  month: string;
  reviews: number;
  /** How many of them have text that was read. */
  read: number;
  rating: number | null;
  aspects: Record<string, PolarityCounts>;
}

/** What a set of reviews says. */
export interface Findings {
  reviews: number;
  /** The plain mean, or null where there are no stars. */
  rating: number | null;
  aspects: Record<string, EntityAspect>;
  /** Most stars lost first. */
  complaints: Driver[];
  /** Most stars won first. */
  strengths: Driver[];
  trends: Trend[];
  timeline: Period[];
}

export interface Reputation {
  /** The mean weighted by trust. */
  reputation: number | null;
  /** A 95% interval. Rankings go by `low`, so that one rating cannot top them. */
  interval: { low: number; high: number } | null;
  /** How many of its ratings count for less. */
  discounted: number;
}

export interface EntityRecord extends Findings, Reputation {
  entity: string;
}

/** The reviews that share one value of an extra column. */
export interface GroupRecord {
  column: string;
  value: string;
  reviews: number;
  rating: number | null;
  aspects: Record<string, AspectRating>;
}

export interface ReviewerRecord {
  user: string;
  reviews: number;
  /** From 0 to 1, as are its parts. */
  reputation: number;
  activity: number;
  objectivity: number;
  consistency: number;
  /** The mean trust of their ratings. */
  trust: number;
}

/** All that was chosen, counted or skipped. */
export interface Summary extends InputSummary {
  version: string;
  domain: DomainName;
  method: string;
  seed: number;
  aspects: string[];
  reviews: number;
  entities: number;
  /** The language that every text was read as, if one was given, and that of a text too short to tell. */
  language: { forced: Language | null; fallback: Language | "other" };
  /** Reviews by language, with `empty` for those without text. */
  languages: Partial<Record<Language | "other" | "empty", number>>;
  /** The share of opinions that fit no aspect, and their frequent targets: candidates for new aspects. */
  unmatched: { share: number; targets: { target: string; reviews: number }[] };
  /** The signals that the columns allowed, and how many ratings each discounted. */
  trust: { method: string; signals: Partial<Record<TrustReason["signal"], number>>; discounted: number };
  /** The findings over all entities together. */
  overall: Findings;
  groups: GroupRecord[];
}
