import type { ReviewInput } from "../input/options.js";
import type { EntityRecord, ReviewerRecord, ReviewRecord, Summary } from "../records.js";
import type { AnalyzeOptions } from "./options.js";
import { runAnalysis } from "./run.js";

export interface Analysis {
  /** One for each input review, in input order. */
  reviews: ReviewRecord[];
  entities: EntityRecord[];
  reviewers: ReviewerRecord[];
  summary: Summary;
}

export type AnalysisItem =
  | { type: "review"; record: ReviewRecord }
  | { type: "entity"; record: EntityRecord }
  | { type: "reviewer"; record: ReviewerRecord }
  | { type: "summary"; record: Summary };

/**
 * Gives the reviews, then the entities, the reviewers and the summary, without keeping any of them. The first comes
 * once the whole input has been read, since a review's trust and stars depend on the others.
 */
export async function* analyzeStream(input: ReviewInput, options: AnalyzeOptions = {}): AsyncGenerator<AnalysisItem> {
  for await (const { type, records } of runAnalysis(input, options)) {
    for (const record of records) yield { type, record } as AnalysisItem;
  }
}

/**
 * Analyses reviews, or the files that hold them, and returns every record. It writes nothing unless asked.
 *
 * @example
 * const { reviews, entities } = await analyze([{ text: "The staff were rude." }], { domain: "hotel" });
 */
export async function analyze(input: ReviewInput, options: AnalyzeOptions = {}): Promise<Analysis> {
  const analysis: Partial<Analysis> & Omit<Analysis, "summary"> = { reviews: [], entities: [], reviewers: [] };
  for await (const chunk of runAnalysis(input, options)) {
    if (chunk.type === "review") analysis.reviews.push(...chunk.records);
    else if (chunk.type === "entity") analysis.entities.push(...chunk.records);
    else if (chunk.type === "reviewer") analysis.reviewers.push(...chunk.records);
    else [analysis.summary] = chunk.records;
  }
  return analysis as Analysis;
}

/** What `starsift analyze` does: writes the result files to `out`, and returns only the summary. */
export async function analyzeToFolder(input: ReviewInput, out: string, options: AnalyzeOptions = {}): Promise<Summary> {
  let summary: Summary | undefined;
  for await (const chunk of runAnalysis(input, { ...options, out })) {
    if (chunk.type === "summary") [summary] = chunk.records;
  }
  return summary as Summary;
}
