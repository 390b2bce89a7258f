import type { InputSummary } from "../input/review.js";

export function counted(count: number): string {
  return count.toLocaleString("en");
}

/** The reader's notes, and a line on the rows that it or the caller left out. */
export function inputNotes({ notes, skipped }: InputSummary, alsoSkipped: Iterable<[string, number]> = []): string[] {
  const reasons = [...Object.entries(skipped), ...alsoSkipped].map(([reason, rows]) => `${counted(rows)} ${reason}`);
  return reasons.length > 0 ? [...notes, `Rows left out: ${reasons.join(", ")}.`] : notes;
}
