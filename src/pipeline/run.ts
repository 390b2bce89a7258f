/** The one way through: read → split → find opinions → rate → weigh trust → summarise → write. */
import { openReviews } from "../input/open.js";
import type { ReviewInput } from "../input/options.js";
import { Insights } from "../insights/insights.js";
import { RESULT_FILES } from "../output/result-files.js";
import type { ResultsWriter } from "../output/results-writer.js";
import { packageVersion } from "../package-files.js";
import type { Rater } from "../ratings/rater.js";
import type { EntityRecord, ReviewerRecord, ReviewRecord, Summary } from "../records.js";
import { type Trust, weighTrust } from "../reputation/weigh-trust.js";
import { describeCounts, describeInput, describeMethod } from "./describe.js";
import { checkDestinations } from "./destinations.js";
import { firstPass } from "./first-pass.js";
import { pause } from "./interruptible.js";
import { Job } from "./job.js";
import { type AnalyzeOptions, checkOptions, DEFAULT_SEED } from "./options.js";
import { unpack } from "./packed-reading.js";
import { prepare } from "./prepare.js";
import { Preview } from "./preview.js";
import type { ReadBatch } from "./read-reviews.js";
import { saveAnalysis } from "./saved-analysis.js";

const ENTITIES_AT_ONCE = 50;
const REVIEWERS_AT_ONCE = 5000;

/** Some records of one kind. The summary comes last, once any files are in place. */
export type Chunk =
  | { type: "review"; records: ReviewRecord[] }
  | { type: "entity"; records: EntityRecord[] }
  | { type: "reviewer"; records: ReviewerRecord[] }
  | { type: "summary"; records: [Summary] };

function* inGroups<Item>(items: Iterable<Item>, size: number): Generator<Item[]> {
  let group: Item[] = [];
  for (const item of items) {
    if (group.push(item) < size) continue;
    yield group;
    group = [];
  }
  if (group.length > 0) yield group;
}

function reviewRecords({ reviews, readings }: ReadBatch, firstRow: number, rater: Rater, trust: Trust): ReviewRecord[] {
  return reviews.map((review, index) => {
    const { id, entity, date, text, groups } = review;
    const reading = unpack(readings[index]);
    const { language, sentiment, sentences } = reading;
    const { rating, aspects, aspect_ratings } = rater.rate(review, reading);
    const weight = trust.review(firstRow + index);
    return {
      id,
      entity,
      date,
      rating,
      language,
      text,
      ...weight,
      sentiment,
      aspects,
      aspect_ratings,
      groups,
      sentences,
    };
  });
}

async function openWriter(job: Job, aspects: string[]): Promise<ResultsWriter | undefined> {
  if (job.options.out === undefined) return undefined;
  const { ResultsWriter } = await import("../output/results-writer.js");
  const writer = job.closeLater(new ResultsWriter(job.options.out, aspects));
  writer.start();
  return writer;
}

async function* runJob(input: ReviewInput, job: Job): AsyncGenerator<Chunk> {
  const { options, signal, threads } = job;
  job.progress({ stage: "preparing", reviews: 0, share: null });
  const source = await openReviews(input, options);
  const preview = job.closeLater(new Preview(source.batches, job.folder, signal));
  const cluster =
    options.redis === undefined
      ? undefined
      : job.closeLater(await (await import("../cluster/connection.js")).connect(options.redis, job.note, signal));
  const notes: string[] = [];
  const { fitted, languages } = await prepare(source, preview, options, {
    threads,
    signal,
    note: (said) => notes.push(said),
  });
  job.noteOnce(describeInput(source.summary()));
  if ((await preview.characters(1)) > 0) job.noteOnce([describeMethod(fitted, options), ...notes]);
  const aspects = fitted.aspects.aspects.map(({ name }) => name);
  const writer = await openWriter(job, aspects);

  const read = await firstPass(job, { source, preview, fitted, languages, cluster });
  cluster?.close();
  const given = source.summary();
  job.noteOnce([...describeInput(given), ...describeCounts(given, read.languages)]);

  job.progress({ stage: "weighing", reviews: 0, share: null });
  const trust = weighTrust(read.ratings, given, options.trust);

  const insights = job.closeLater(new Insights(read.rater, aspects, job.folder));
  let done = 0;
  for (const batch of read.batches) {
    await pause(signal);
    // A lone file is nothing to group by, and its name would make equal inputs give unequal records.
    if (given.sources.length === 1) for (const { groups } of batch.reviews) delete groups.source;
    const records = reviewRecords(batch, done, read.rater, trust);
    for (const record of records) insights.add(record);
    writer?.addReviews(records);
    done += records.length;
    job.progress({ stage: "writing", reviews: done, share: done / read.reviews });
    yield { type: "review", records };
  }
  read.batches.close();

  const { entities, ...findings } = insights.summary();
  for (const group of inGroups(insights.entities(), ENTITIES_AT_ONCE)) {
    await pause(signal);
    const records = group.map(({ entity, reviews, rating, ...rest }) => {
      return { entity, reviews, rating, ...trust.entity(entity), ...rest };
    });
    writer?.addEntities(records);
    yield { type: "entity", records };
  }
  for (const records of inGroups(trust.reviewers(), REVIEWERS_AT_ONCE)) {
    await pause(signal);
    writer?.addReviewers(records);
    yield { type: "reviewer", records };
  }

  const summary: Summary = {
    version: packageVersion(),
    domain: fitted.aspects.domain,
    method: fitted.method,
    seed: options.seed ?? DEFAULT_SEED,
    aspects,
    reviews: read.reviews,
    entities,
    language: languages,
    languages: read.languages,
    ...given,
    notes: [...given.notes, ...notes],
    trust: trust.summary,
    ...findings,
  };
  await writer?.finish(summary, options.reportLanguage);
  await pause(signal);
  if (options.saveModel) await saveAnalysis(options.saveModel, fitted, read.rater);
  writer?.publish();
  read.cache?.prune();
  yield { type: "summary", records: [summary] };
}

export async function* runAnalysis(input: ReviewInput, options: AnalyzeOptions): AsyncGenerator<Chunk> {
  checkOptions(options);
  options.signal?.throwIfAborted();
  await checkDestinations(input, RESULT_FILES, options);
  const job = new Job(options);
  try {
    yield* runJob(input, job);
  } finally {
    job.close();
  }
}
