import { once } from "node:events";
import { availableParallelism } from "node:os";
import type { Command } from "commander";
import { MOST_THREADS } from "../pipeline/options.js";
import { wholeNumber } from "./flags.js";
import { interruptSignal, say } from "./terminal.js";

const NOTES = `
Run one on each machine, from the same package as \`starsift analyze --redis URL\`. It needs no shared disk.
First: npm install bullmq ioredis. The password may come from STARSIFT_REDIS_PASSWORD in place of the URL.`;

export function addWorkerCommand(program: Command): void {
  program
    .command("worker")
    .description("read batches of reviews for `analyze --redis` on other machines")
    .requiredOption("--redis <url>", "the Redis or Valkey server, such as redis://10.0.0.5:6379")
    .option("--threads <n>", "threads to read with (default: one for each core)", wholeNumber(1, MOST_THREADS))
    .addHelpText("after", NOTES)
    .action(async ({ redis, threads = availableParallelism() }: { redis: string; threads?: number }) => {
      const { startWorker } = await import("../cluster/worker.js");
      const stop = await startWorker({ redis, threads, note: say });
      await once(interruptSignal(), "abort");
      say("Finishing the batches in hand.");
      await stop();
    });
}
