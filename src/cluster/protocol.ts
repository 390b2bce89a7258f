/** What a coordinator and its workers leave for each other in Redis. Every key but the queue's expires. */
import { buildId } from "../pipeline/build-id.js";
import type { PackedReading } from "../pipeline/packed-reading.js";
import type { ReviewText } from "../pipeline/text-reader.js";

export interface BatchJob {
  /** Names the coordinator's keys. */
  run: string;
  /** The digest of the setup that its `setupKey` holds. */
  setup: string;
  texts: ReviewText[];
}

export interface BatchResult {
  job: string;
  readings: PackedReading[];
}

export interface WorkerNotice {
  id: string;
  build: string;
  threads: number;
}

/** How long a run's keys outlive its coordinator. */
export const RUN_KEY_SECONDS = 300;
export const HEARTBEAT_MS = 2000;
/** A worker that is silent for this long is taken for dead, and its batches go to others. */
export const SILENCE_MS = 10_000;

/** A sorted set of `WorkerNotice`s, scored by the server's time at their last heartbeat. */
export const WORKERS_KEY = "starsift:workers";
export const QUEUE_PREFIX = "starsift";

export const setupKey = (run: string): string => `starsift:setup:${run}`;
export const resultsKey = (run: string): string => `starsift:results:${run}`;

/** Each build has its own queue, so a worker with other code or other models never gets a batch. */
export const queueName = (): string => `batches-${buildId()}`;
