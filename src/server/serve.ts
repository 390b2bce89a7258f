import { once } from "node:events";
import { statSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { availableParallelism } from "node:os";
import { getRequestListener } from "@hono/node-server";
import { StarsiftError } from "../errors.js";
import { optionError } from "../option-checks.js";
import { createApp } from "./app.js";
import { isLoopback } from "./guards.js";
import { Jobs } from "./jobs.js";
import { DEFAULT_LIMITS, type Limits } from "./limits.js";
import { ModelFolder } from "./models.js";
import { TextQueue } from "./text-queue.js";

const SHORTEST_TOKEN = 16;
/** Long enough for the largest upload on a slow line. */
const REQUEST_MINUTES = 30;

export interface ServeOptions {
  host: string;
  port: number;
  token?: string;
  /** A folder of saved sentiment models. */
  models?: string;
  threads?: number;
  limits?: Partial<Limits>;
  log(line: string): void;
}

export interface Service {
  url: string;
  /** Answers the requests in hand, then stops the jobs and deletes all uploads and results. */
  close(): Promise<void>;
}

function checkOptions({ host, token, models }: ServeOptions): void {
  if (!isLoopback(host) && (token ?? "").length < SHORTEST_TOKEN) {
    const remedy = `set STARSIFT_TOKEN to a secret of ${SHORTEST_TOKEN} characters or more`;
    throw new StarsiftError("TOKEN_REQUIRED", `Other machines can reach "${host}": ${remedy}.`);
  }
  if (models !== undefined && !statSync(models, { throwIfNoEntry: false })?.isDirectory()) {
    throw optionError(`--models needs a folder, and ${models} is not one.`);
  }
}

export async function serve(options: ServeOptions): Promise<Service> {
  checkOptions(options);
  const { host, port, token, threads = availableParallelism(), log } = options;
  const limits = { ...DEFAULT_LIMITS, ...options.limits };
  const queue = await TextQueue.open(threads, limits);
  const jobs = new Jobs(threads, limits);
  const models = new ModelFolder(options.models);
  const app = createApp({ queue, jobs, models, limits, isLocal: isLoopback(host), token, log });
  const server = createServer({ requestTimeout: REQUEST_MINUTES * 60_000 }, getRequestListener(app.fetch));

  async function close(): Promise<void> {
    // `close` drops only the connections that are idle now, and waits for the others to become so.
    const sweeper = setInterval(() => server.closeIdleConnections(), 50);
    await new Promise((resolve) => server.close(resolve));
    clearInterval(sweeper);
    await Promise.all([queue.close(), jobs.close()]);
  }

  try {
    await once(server.listen(port, host), "listening");
  } catch (cause) {
    await close();
    const message = `Cannot listen on ${host}:${port} (${(cause as NodeJS.ErrnoException).code}): try another --port or --host.`;
    throw new StarsiftError("LISTEN_FAILED", message, { cause });
  }
  const { address, family, port: chosen } = server.address() as AddressInfo;
  return { url: `http://${family === "IPv6" ? `[${address}]` : address}:${chosen}`, close };
}
