import type { Polarity } from "../opinions/opinion.js";

/** `mixed` is praise and complaint in equal measure. */
export type Verdict = Polarity | "mixed";

/** One thing that a text is said to say. Any part may be missing. */
export interface Label {
  aspect: string | null;
  polarity: Verdict | null;
  target: string | null;
  opinion: string | null;
}

export interface LabelledText {
  text: string;
  /** The review that the text is part of, where that is known. */
  review: string | null;
  /** Empty where it is about no aspect. */
  labels: Label[];
}

export function aspectsOf(labels: readonly Pick<Label, "aspect">[]): string[] {
  return [...new Set(labels.flatMap(({ aspect }) => aspect ?? []))];
}

/** The aspects that the texts name, in order of first appearance. */
export function labelNames(texts: readonly LabelledText[]): string[] {
  return aspectsOf(texts.flatMap(({ labels }) => labels));
}

/** What `Food` and `food` have in common. */
export function nameKey(name: string): string {
  return name.replaceAll("İ", "i").toLowerCase();
}
