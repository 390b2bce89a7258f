import { randomUUID } from "node:crypto";
import type { Job } from "bullmq";
import { buildId } from "../pipeline/build-id.js";
import { openThreads } from "../pipeline/pool.js";
import { READ_BATCH_FILE, readBatch, type SharedSetup, shareSetup } from "../pipeline/read-batch.js";
import { connect } from "./connection.js";
import {
  type BatchJob,
  type BatchResult,
  HEARTBEAT_MS,
  QUEUE_PREFIX,
  queueName,
  RUN_KEY_SECONDS,
  resultsKey,
  SILENCE_MS,
  setupKey,
} from "./protocol.js";
import { signIn, signOut } from "./roster.js";

const SETUPS_KEPT = 8;
/** A batch that has outlived this many workers is taken to be what kills them. */
const MOST_STALLS = 5;

export interface WorkerOptions {
  redis: string;
  threads: number;
  note(message: string): void;
}

/** Reads batches for any coordinator of the same build. Resolves to a function that finishes those in hand and stops. */
export async function startWorker({ redis: url, threads, note }: WorkerOptions): Promise<() => Promise<void>> {
  const { redis, address, Worker } = await connect(url, note);
  const pool = await openThreads(READ_BATCH_FILE, { readBatch }, { threads });
  const setups = new Map<string, SharedSetup>();

  const setupFor = async ({ run, setup: key }: BatchJob): Promise<SharedSetup | undefined> => {
    if (setups.has(key)) return (await redis.exists(setupKey(run))) ? setups.get(key) : undefined;
    const bytes = await redis.getBuffer(setupKey(run));
    if (!bytes) return undefined;
    if (setups.size >= SETUPS_KEPT) setups.clear();
    return setups.set(key, shareSetup(key, bytes)).get(key);
  };

  const work = async ({ id, data }: Job<BatchJob>): Promise<void> => {
    const setup = await setupFor(data);
    // Its coordinator has gone, or Redis has lost its data and the coordinator will send the batch again.
    if (!setup) return;
    const result: BatchResult = { job: id as string, readings: await pool.run({ setup, texts: data.texts }) };
    const results = resultsKey(data.run);
    await redis.multi().rpush(results, JSON.stringify(result)).expire(results, RUN_KEY_SECONDS).exec();
  };

  const worker = new Worker(queueName(), work, {
    connection: redis,
    prefix: QUEUE_PREFIX,
    // One more than the threads, so that the next batch arrives while they work.
    concurrency: threads + 1,
    lockDuration: SILENCE_MS,
    stalledInterval: HEARTBEAT_MS,
    maxStalledCount: MOST_STALLS,
    runRetryDelay: HEARTBEAT_MS,
  });
  let lastTrouble = "";
  const report = ({ message }: Error): void => {
    // A lost connection is noted once, by `connect`, and the coordinator sends again the batches that Redis forgot.
    const isKnown = redis.status !== "ready" || message === lastTrouble || message.startsWith("Missing key");
    if (!isKnown) note(`Trouble with Redis at ${address}: ${message}`);
    lastTrouble = message;
  };
  worker.on("error", report);
  worker.on("failed", (_, { message }) => note(`A batch failed: ${message}`));

  const notice = { id: randomUUID(), build: buildId(), threads };
  const beat = (): Promise<void> | false => redis.status === "ready" && signIn(redis, notice).catch(report);
  const heartbeat = setInterval(beat, HEARTBEAT_MS);
  await beat();
  note(`Starsift ${notice.build} is waiting for batches at ${address}. Threads: ${threads}.`);

  return async () => {
    clearInterval(heartbeat);
    const isConnected = redis.status === "ready";
    if (isConnected) await signOut(redis, notice);
    await worker.close(!isConnected);
    await pool.close();
    redis.disconnect();
  };
}
