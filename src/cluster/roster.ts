import type { Redis } from "ioredis";
import { SILENCE_MS, WORKERS_KEY, type WorkerNotice } from "./protocol.js";

/** The server's clock, since those of the machines may disagree. */
async function serverTime(redis: Redis): Promise<number> {
  const [seconds, microseconds] = await redis.time();
  return Number(seconds) * 1000 + Math.floor(Number(microseconds) / 1000);
}

export async function signIn(redis: Redis, worker: WorkerNotice): Promise<void> {
  const now = await serverTime(redis);
  await redis
    .multi()
    .zremrangebyscore(WORKERS_KEY, 0, now - SILENCE_MS)
    .zadd(WORKERS_KEY, now, JSON.stringify(worker))
    .pexpire(WORKERS_KEY, SILENCE_MS)
    .exec();
}

export async function signOut(redis: Redis, worker: WorkerNotice): Promise<void> {
  await redis.zrem(WORKERS_KEY, JSON.stringify(worker));
}

export async function livingWorkers(redis: Redis): Promise<WorkerNotice[]> {
  const notices = await redis.zrangebyscore(WORKERS_KEY, (await serverTime(redis)) - SILENCE_MS, "+inf");
  return notices.map((notice) => JSON.parse(notice) as WorkerNotice);
}
