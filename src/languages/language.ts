export const LANGUAGES = ["en", "tr"] as const;

/** A language that Starsift reads. */
export type Language = (typeof LANGUAGES)[number];
