import type { Opinion } from "../../opinion.js";

const SIGNS = { positive: "+", negative: "-", neutral: "=" };

/** Opinions as one line: `service- staff/not polite; room= bed/`. */
export function brief(opinions: Opinion[]): string {
  return opinions
    .map(
      ({ aspect, polarity, target, opinion }) =>
        `${aspect}${SIGNS[polarity]} ${target?.text ?? ""}/${opinion?.text ?? ""}`,
    )
    .join("; ");
}
