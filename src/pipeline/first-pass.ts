import type { Connection } from "../cluster/connection.js";
import type { ReviewSource } from "../input/review.js";
import { encodeModel } from "../models/model-file.js";
import type { Rater } from "../ratings/rater.js";
import { RatingLearner } from "../ratings/rating-learner.js";
import type { Summary } from "../records.js";
import { RatingTable } from "../reputation/rating-table.js";
import { buildId } from "./build-id.js";
import type { Fitted } from "./fit.js";
import { pause } from "./interruptible.js";
import type { Job } from "./job.js";
import { DEFAULT_WAIT_SECONDS } from "./options.js";
import { unpack } from "./packed-reading.js";
import type { Preview } from "./preview.js";
import { type BatchReader, type SharedSetup, shareSetup } from "./read-batch.js";
import { type ReadBatch, readReviews } from "./read-reviews.js";
import { digest, ReadingCache } from "./reading-cache.js";
import { savedRater } from "./saved-analysis.js";
import { Spool } from "./spool.js";
import { type LanguageChoice, readingSetup } from "./text-reader.js";
import { threadReader } from "./thread-reader.js";

/** A thread takes about as long to start as this much text takes to read. */
const CHARACTERS_FOR_A_THREAD = 25_000;

export interface Prepared {
  source: ReviewSource;
  preview: Preview;
  fitted: Fitted;
  languages: LanguageChoice;
  cluster: Connection | undefined;
}

export interface FirstPass {
  batches: Spool<ReadBatch>;
  ratings: RatingTable;
  rater: Rater;
  reviews: number;
  languages: Summary["languages"];
  cache: ReadingCache | undefined;
}

async function openBatchReader(job: Job, { preview, cluster }: Prepared, setup: SharedSetup): Promise<BatchReader> {
  const { signal, note, threads, options } = job;
  if (!cluster) {
    const characters = await preview.characters(threads * CHARACTERS_FOR_A_THREAD);
    return threadReader(setup, Math.max(1, Math.floor(characters / CHARACTERS_FOR_A_THREAD)), signal);
  }
  const { Coordinator } = await import("../cluster/coordinator.js");
  return new Coordinator(cluster, setup, { wait: options.redisWait ?? DEFAULT_WAIT_SECONDS, signal, note });
}

/** Reads every review into a spool, keeping in memory only the few facts that trust and ratings are learned from. */
export async function firstPass(job: Job, prepared: Prepared): Promise<FirstPass> {
  const { source, preview, fitted } = prepared;
  const encoded = encodeModel(readingSetup(fitted.method, fitted.finder, prepared.languages));
  const setup = shareSetup(digest(encoded), encoded);
  const cache = job.folder === undefined ? undefined : new ReadingCache(job.folder, digest(buildId() + setup.key));
  const batches = job.closeLater(new Spool<ReadBatch>(job.folder));
  const ratings = new RatingTable();
  // The shipped calibration rests on how often English reviews speak of each aspect, which misleads for others.
  const { forced, fallback } = prepared.languages;
  const learner = new RatingLearner(fitted.aspects, (forced ?? fallback) === "en" ? undefined : new Map());
  const languages: Summary["languages"] = {};
  let reviews = 0;
  let reused = 0;

  const reader = await openBatchReader(job, prepared, setup);
  try {
    job.progress({ stage: "reading", reviews, share: null });
    for await (const batch of readReviews(preview.all(), reader, cache)) {
      batches.add(batch);
      for (const [index, review] of batch.reviews.entries()) {
        const reading = unpack(batch.readings[index]);
        ratings.add(review, reading.sentiment);
        learner.add(review, reading);
        languages[reading.language ?? "empty"] = (languages[reading.language ?? "empty"] ?? 0) + 1;
      }
      reviews += batch.reviews.length;
      reused += batch.reused;
      // The input is a little ahead of what has been read.
      const taken = source.progress();
      job.progress({ stage: "reading", reviews, share: taken && (taken * reviews) / preview.taken });
      await pause(job.signal);
    }
  } finally {
    await reader.close();
  }
  if (reused > 0) job.note(`Reused the readings of ${reused.toLocaleString("en")} reviews from an earlier run.`);
  const rater = fitted.ratings ? savedRater(fitted.ratings, source.summary()) : learner.finish(source.summary());
  return { batches, ratings, rater, reviews, languages, cache };
}
