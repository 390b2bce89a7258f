import { packageFile } from "../../package-files.js";
import { type Analysis, analyze } from "../../pipeline/analyze.js";
import { Archive } from "../archive.js";
import { assemble, type ReportInput } from "../assemble.js";
import { ReviewSampler } from "../sampler.js";
import { Wording } from "../wording.js";

/** The lexicon reads the example quickly, and the same way whatever the shipped models. */
export const QUICK = { method: "rules", domain: "hotel", threads: 1 } as const;

export function analyzeExample() {
  return analyze(packageFile("examples/hotels.csv"), QUICK);
}

export function inputOf({ summary, entities, reviews }: Analysis, room?: number): ReportInput {
  const sampler = new ReviewSampler(room);
  for (const review of reviews) sampler.add(review);
  return { summary, entities, sample: sampler.finish() };
}

export function scopeOf(analysis: Analysis, entity?: string) {
  const archive = new Archive(assemble(inputOf(analysis)));
  const { language, summary } = archive.overview;
  return { archive, page: archive.page(entity), words: new Wording(language, summary) };
}
