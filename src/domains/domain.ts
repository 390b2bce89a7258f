import type { Language } from "../languages/language.js";

export const DOMAINS = ["hotel", "restaurant", "product", "app"] as const;

export type DomainName = (typeof DOMAINS)[number];

/** The aspect of every domain that stands for the place or product as a whole. */
export const GENERAL = "general";

/** Something that reviews talk about. */
export interface Aspect {
  name: string;
  /** Words and phrases that stand for it. A user's seeds are listed under every language. */
  seeds: Record<Language, string[]>;
}

/** The aspects that one analysis looks for. */
export interface AspectSet {
  domain: DomainName;
  /** Whether these are the user's own aspects, in place of the domain's. */
  custom: boolean;
  aspects: Aspect[];
}
