import { once } from "node:events";
import type { Redis } from "ioredis";
import { StarsiftError } from "../errors.js";
import { unlessAborted } from "../pipeline/interruptible.js";

const CONNECT_MS = 10_000;
const RETRY_MS = 500;

type Libraries = Pick<typeof import("bullmq"), "Queue" | "Worker"> & { Redis: typeof Redis };

export interface Connection extends Libraries {
  redis: Redis;
  /** Host and port, with no password: the only form of the URL that may be shown. */
  address: string;
  close(): void;
}

async function importLibraries(): Promise<Libraries> {
  try {
    const [{ Queue, Worker }, { Redis }] = await Promise.all([import("bullmq"), import("ioredis")]);
    return { Queue, Worker, Redis };
  } catch (cause) {
    if ((cause as NodeJS.ErrnoException).code !== "ERR_MODULE_NOT_FOUND") throw cause;
    const message = "--redis needs two more packages beside Starsift: npm install bullmq ioredis";
    throw new StarsiftError("CLUSTER_NOT_INSTALLED", message, { cause });
  }
}

function addressOf(url: string): string {
  const parts = URL.parse(url);
  // An unescaped / or # in a password moves the rest of it, with the @, out of the authority.
  if (parts && /^rediss?:$/.test(parts.protocol) && parts.host && !parts.hash && /^\/?\d*$/.test(parts.pathname)) {
    if (!parts.search.includes("@")) return parts.host;
  }
  const form = "redis://[user:password@]host[:port][/database], or rediss:// for TLS";
  throw new StarsiftError("REDIS_URL_INVALID", `--redis takes ${form}; percent-encode signs in the password.`);
}

/** Fails at once if the server does not answer; once connected, reconnects for as long as it takes. */
export async function connect(url: string, note: (message: string) => void, signal?: AbortSignal): Promise<Connection> {
  const address = addressOf(url);
  const libraries = await importLibraries();
  let hasConnected = false;
  const redis = new libraries.Redis(url, {
    password: process.env.STARSIFT_REDIS_PASSWORD,
    maxRetriesPerRequest: null,
    retryStrategy: () => (hasConnected ? RETRY_MS : null),
  });
  // Each failed attempt to reconnect is an error; the outage is noted once, below.
  redis.on("error", () => {});
  const patience = AbortSignal.timeout(CONNECT_MS);
  try {
    await unlessAborted(once(redis, "ready", { signal: patience }), signal);
  } catch (error) {
    redis.disconnect();
    signal?.throwIfAborted();
    // The error is not kept as the cause: ioredis attaches the failed command, which may hold the password.
    const { code, message } = error as NodeJS.ErrnoException;
    const reason = patience.aborted ? "no answer" : (code ?? message);
    const advice = "check that it is running, and its address and password";
    throw new StarsiftError("REDIS_UNREACHABLE", `Cannot use Redis at ${address} (${reason}): ${advice}.`);
  }
  hasConnected = true;

  let isLost = false;
  redis.on("reconnecting", () => {
    if (!isLost) note(`Lost Redis at ${address}; trying again.`);
    isLost = true;
  });
  redis.on("ready", () => {
    if (isLost) note(`Redis at ${address} is back.`);
    isLost = false;
  });
  return { ...libraries, redis, address, close: () => redis.disconnect() };
}
