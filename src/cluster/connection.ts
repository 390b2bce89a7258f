import type { Redis } from "ioredis";
import { StarsiftError } from "../errors.js";
import { unlessAborted } from "../pipeline/interruptible.js";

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
    lazyConnect: true,
    maxRetriesPerRequest: null,
    retryStrategy: () => (hasConnected ? RETRY_MS : null),
  });
  let reason: string | undefined;
  redis.on("error", (error: NodeJS.ErrnoException) => {
    reason ??= error.code ?? error.message;
  });
  // `connectTimeout` ends once the socket opens, and so misses a server that then says nothing.
  const giveUp = setTimeout(() => redis.disconnect(), redis.options.connectTimeout);
  try {
    await unlessAborted(redis.connect(), signal);
  } catch {
    redis.disconnect();
    signal?.throwIfAborted();
    // The cause is left out: ioredis attaches the failed command, which may be the one with the password.
    const advice = "check that it is running, and its address and password";
    throw new StarsiftError(
      "REDIS_UNREACHABLE",
      `Cannot use Redis at ${address} (${reason ?? "no answer"}): ${advice}.`,
    );
  } finally {
    clearTimeout(giveUp);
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
