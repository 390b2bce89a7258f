import { randomUUID } from "node:crypto";
import { setTimeout as delay } from "node:timers/promises";
import type { Queue } from "bullmq";
import type { Redis } from "ioredis";
import { StarsiftError } from "../errors.js";
import { buildId } from "../pipeline/build-id.js";
import type { PackedReading } from "../pipeline/packed-reading.js";
import type { BatchReader, SharedSetup } from "../pipeline/read-batch.js";
import type { ReviewText } from "../pipeline/text-reader.js";
import type { Connection } from "./connection.js";
import {
  type BatchJob,
  type BatchResult,
  HEARTBEAT_MS,
  QUEUE_PREFIX,
  queueName,
  RUN_KEY_SECONDS,
  resultsKey,
  setupKey,
} from "./protocol.js";
import { livingWorkers } from "./roster.js";

/** The queue stays bounded however many workers there are. */
const WIDEST = 256;
const ATTEMPTS = 3;
const QUIET_SECONDS = 1;

export interface CoordinatorOptions {
  /** Seconds to go without a server, or without a worker, before giving up. */
  wait: number;
  signal?: AbortSignal;
  note(message: string): void;
}

interface PendingBatch {
  texts: ReviewText[];
  resolve(readings: PackedReading[]): void;
  reject(error: unknown): void;
}

/** Reads batches on a cluster. BullMQ hands them out and retries them; this sends again what Redis has lost. */
export class Coordinator implements BatchReader {
  readonly #run = randomUUID();
  readonly #connection: Connection;
  readonly #setup: SharedSetup;
  readonly #options: CoordinatorOptions;
  readonly #queue: Queue<BatchJob>;
  /** Waiting for results blocks a connection. */
  readonly #listener: Redis;
  readonly #pending = new Map<string, PendingBatch>();
  readonly #refused = new Set<string>();
  readonly #stop = new AbortController();
  #started?: Promise<void>;
  #sent = 0;
  #threads?: number;
  #lastAnswer = 0;
  #lastWorker = 0;

  constructor(connection: Connection, setup: SharedSetup, options: CoordinatorOptions) {
    this.#connection = connection;
    this.#setup = setup;
    this.#options = options;
    const streams = { events: { maxLen: 100 } };
    this.#queue = new connection.Queue(queueName(), { connection: connection.redis, prefix: QUEUE_PREFIX, streams });
    this.#listener = connection.redis.duplicate();
    // The main connection reports an outage, and `#watch` ends a long one.
    this.#queue.on("error", () => {});
    this.#listener.on("error", () => {});
    options.signal?.addEventListener("abort", () => this.#fail(options.signal?.reason), { signal: this.#stop.signal });
  }

  width(): number {
    return Math.min(WIDEST, this.#threads || 1);
  }

  read(texts: ReviewText[]): Promise<PackedReading[]> {
    return new Promise((resolve, reject) => {
      this.#options.signal?.throwIfAborted();
      this.#stop.signal.throwIfAborted();
      const job = `${this.#run}-${this.#sent++}`;
      this.#pending.set(job, { texts, resolve, reject });
      this.#started ??= this.#start();
      this.#started.then(() => this.#send(job)).catch((error) => this.#failOnRedis(error));
    });
  }

  async close(): Promise<void> {
    this.#fail(new Error("The cluster run has ended."));
    this.#listener.disconnect();
    const { redis } = this.#connection;
    const cleaning = Promise.allSettled([
      ...[...this.#pending.keys()].map((job) => this.#queue.remove(job)),
      redis.del(setupKey(this.#run), resultsKey(this.#run)),
    ]);
    // A server that is away is not waited for: the keys expire.
    if (redis.status === "ready") await Promise.race([cleaning, delay(HEARTBEAT_MS, null, { ref: false })]);
    await this.#queue.close();
  }

  #fail(error: unknown): void {
    this.#stop.abort(error);
    for (const { reject } of this.#pending.values()) reject(this.#stop.signal.reason);
  }

  #failOnRedis({ message }: Error): void {
    this.#fail(new StarsiftError("REDIS_FAILED", `Redis at ${this.#connection.address} refused a command: ${message}`));
  }

  async #start(): Promise<void> {
    this.#lastAnswer = this.#lastWorker = performance.now();
    const watching = setInterval(() => this.#watch(), QUIET_SECONDS * 1000);
    this.#stop.signal.addEventListener("abort", () => clearInterval(watching));
    await this.#survey();
    this.#collect().catch((error) => this.#failOnRedis(error));
  }

  async #send(job: string): Promise<void> {
    const texts = this.#pending.get(job)?.texts;
    if (!texts || this.#stop.signal.aborted) return;
    const cleanUp = { removeOnComplete: true, removeOnFail: { age: RUN_KEY_SECONDS } };
    const data = { run: this.#run, setup: this.#setup.key, texts };
    await this.#queue.add("batch", data, { jobId: job, attempts: ATTEMPTS, ...cleanUp });
  }

  async #collect(): Promise<void> {
    for (let surveyed = performance.now(); !this.#stop.signal.aborted; ) {
      const entry = await this.#listener.blpop(resultsKey(this.#run), QUIET_SECONDS);
      if (entry) {
        const { job, readings } = JSON.parse(entry[1]) as BatchResult;
        this.#pending.get(job)?.resolve(readings);
        this.#pending.delete(job);
      }
      if (!entry || performance.now() - surveyed > QUIET_SECONDS * 1000) {
        await this.#survey();
        surveyed = performance.now();
      }
      // A lost batch holds up those behind it, so it always ends in quiet.
      if (!entry) await Promise.all([...this.#pending.keys()].map((job) => this.#check(job)));
    }
  }

  /** Keeps the setup in Redis, and counts the workers. */
  async #survey(): Promise<void> {
    const { redis, address } = this.#connection;
    if (!(await redis.expire(setupKey(this.#run), RUN_KEY_SECONDS)) && !this.#stop.signal.aborted) {
      await redis.set(setupKey(this.#run), Buffer.from(this.#setup.bytes), "EX", RUN_KEY_SECONDS);
    }
    let threads = 0;
    for (const worker of await livingWorkers(redis)) {
      if (worker.build === buildId()) threads += worker.threads;
      else if (!this.#refused.has(worker.build)) {
        this.#refused.add(worker.build);
        this.#options.note(
          `Refused a worker with another version or model: it is ${worker.build}, this is ${buildId()}.`,
        );
      }
    }
    if (threads === 0 && this.#threads !== 0) {
      this.#options.note(`No worker at ${address}; waiting up to ${this.#options.wait} s for \`starsift worker\`.`);
    }
    this.#threads = threads;
    this.#lastAnswer = performance.now();
    if (threads > 0) this.#lastWorker = this.#lastAnswer;
  }

  async #check(job: string): Promise<void> {
    const state = await this.#queue.getJobState(job);
    if (state === "unknown") await this.#send(job);
    if (state !== "failed") return;
    const reason = (await this.#queue.getJob(job))?.failedReason;
    this.#fail(new StarsiftError("BATCH_FAILED", `A batch failed on every attempt: ${reason}`));
  }

  #watch(): void {
    const { address } = this.#connection;
    const { wait } = this.#options;
    const resume = "Run again to go on from the finished batches.";
    if (performance.now() - this.#lastAnswer > (wait + 2 * QUIET_SECONDS) * 1000) {
      this.#fail(
        new StarsiftError("REDIS_UNREACHABLE", `Redis at ${address} has not answered for ${wait} s. ${resume}`),
      );
    } else if (this.#lastAnswer - this.#lastWorker > wait * 1000) {
      const advice = `start \`starsift worker --redis URL\` from this same package (${buildId()})`;
      this.#fail(new StarsiftError("NO_WORKER", `No worker came to ${address} in ${wait} s: ${advice}. ${resume}`));
    }
  }
}
