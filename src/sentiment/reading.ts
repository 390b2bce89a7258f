import { openReviews } from "../input/open.js";
import type { InputOptions, ReviewInput } from "../input/options.js";
import type { InputSummary, ReviewSource } from "../input/review.js";

/** Notes on entities and on trust, neither of which a classifier has. */
const ANALYSIS_ONLY = /--entity|\btrust has\b/;

/** Opens reviews without their dates, so that a doubt about those cannot stop a task that does not use them. */
export function openUndated(input: ReviewInput, options: InputOptions): Promise<ReviewSource> {
  return openReviews(input, { ...options, columns: { ...options.columns, date: null } });
}

export function counted(count: number): string {
  return count.toLocaleString("en");
}

/** The reader's notes, and a line on the rows that it or the caller left out. */
export function inputNotes({ notes, skipped }: InputSummary, alsoSkipped: Iterable<[string, number]> = []): string[] {
  const reasons = [...Object.entries(skipped), ...alsoSkipped].map(([reason, rows]) => `${counted(rows)} ${reason}`);
  const relevant = notes.filter((note) => !ANALYSIS_ONLY.test(note));
  return reasons.length > 0 ? [...relevant, `Rows left out: ${reasons.join(", ")}.`] : relevant;
}
