/** The whole default job, through the library, the command line and a cluster. */
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { Redis } from "ioredis";
import { QUEUE_PREFIX, queueName } from "../src/cluster/protocol.js";
import { launchRedis } from "../src/cluster/testing/launch-redis.js";
import { analyze, analyzeToFolder, type ReviewRow } from "../src/index.js";
import { readRows } from "../training/corpora.js";
import { inScratch, MAIN, starsift } from "./command.js";
import { printTable, secondsFor } from "./measure.js";

const CORPORA = { English: "en/tripadvisor", Turkish: "tr/tripadvisor-hotels" };
const [FEW, MANY] = [20, 2000];
/** Keeps the whole benchmark short. */
const LONGEST_TEXT = 600;

type Path = (suffix?: string) => string;

function hotelReviews(data: string, corpus: string): ReviewRow[] {
  const rows = readRows<ReviewRow>(data, corpus, "train");
  return rows.filter(({ text }) => text && text.length <= LONGEST_TEXT).slice(0, MANY);
}

function fileOf(rows: ReviewRow[], path: Path): string {
  const file = path(".json");
  writeFileSync(file, JSON.stringify(rows));
  return file;
}

function analyzeSeconds(file: string, out: () => string, threads: number, repeats = 1): Promise<number> {
  return secondsFor(() => starsift("analyze", file, "--out", out(), "--threads", `${threads}`, "--quiet"), repeats);
}

async function timeStart(): Promise<void> {
  const bare = await secondsFor(() => spawnSync(process.execPath, ["-e", ""]), 9);
  const help = await secondsFor(() => starsift("--help"), 9);
  printTable(
    ["Start", "ms"],
    [
      ["node alone", bare * 1000],
      ["starsift --help", help * 1000],
    ],
  );
}

async function timeSizes(reviews: [string, ReviewRow[]][], path: Path): Promise<void> {
  const table: (string | number)[][] = [];
  for (const [language, all] of reviews) {
    for (const rows of [all.slice(0, FEW), all]) {
      const repeats = rows.length === FEW ? 3 : 1;
      const words = rows.reduce((sum, { text }) => sum + (text ?? "").split(/\s+/).length, 0);
      const library = await secondsFor(() => analyze(rows, { threads: 2 }), repeats);
      table.push([language, rows.length, words, library, await analyzeSeconds(fileOf(rows, path), path, 2, repeats)]);
    }
  }
  printTable(["Language", "Reviews", "Words", "Library, warm (s)", "Command, cold (s)"], table);
}

async function timeThreads(file: string, path: Path): Promise<void> {
  const out = path();
  const one = await analyzeSeconds(file, () => out, 1);
  const again = await analyzeSeconds(file, () => out, 1);
  const two = await analyzeSeconds(file, path, 2);
  printTable(
    ["1 thread (s)", "2 threads (s)", "Speed-up", "Again, readings reused (s)", "Share spent reading"],
    [[one, two, one / two, again, 1 - again / one]],
  );
}

async function timeCluster(file: string, path: Path): Promise<void> {
  const server = await launchRedis();
  const client = new Redis(server.url);
  const worker = spawn(process.execPath, [MAIN, "worker", "--redis", server.url, "--threads", "2"]);
  try {
    await once(worker.stderr, "data");
    const before = process.cpuUsage();
    const seconds = await secondsFor(() => analyzeToFolder(file, path(), { redis: server.url }));
    const { user, system } = process.cpuUsage(before);
    const batches = Number(await client.get(`${QUEUE_PREFIX}:${queueName()}:id`));
    const info = await client.info();
    const sumOf = (pattern: RegExp): number =>
      [...info.matchAll(pattern)].reduce((sum, [, value]) => sum + Number(value), 0);
    const costs = {
      "Worker thread (ms)": 2 * seconds * 1000,
      "Coordinator CPU, with all that follows reading (ms)": (user + system) / 1000,
      "Redis CPU (ms)": sumOf(/^used_cpu_(?:sys|user):([\d.]+)/gm) * 1000,
      "Redis traffic (kB)": sumOf(/^total_net_(?:in|out)put_bytes:(\d+)/gm) / 1000,
    };
    const title = `Cluster of one 2-thread worker: ${seconds.toFixed(1)} s, ${batches} batches`;
    printTable(
      [title, "A batch", "A review", "100 million reviews (estimate)"],
      Object.entries(costs).map(([name, cost]) => {
        const total = (cost / MANY) * 1e8;
        const estimate = name.endsWith("(kB)")
          ? `${Math.round(total / 1e6)} GB`
          : `${(total / 3.6e6).toFixed(1)} hours`;
        return [name, cost / batches, cost / MANY, estimate];
      }),
    );
  } finally {
    worker.kill("SIGKILL");
    client.disconnect();
    await server.stop();
  }
}

export async function run(data: string): Promise<void> {
  const reviews = Object.entries(CORPORA).map(([name, corpus]): [string, ReviewRow[]] => [
    name,
    hotelReviews(data, corpus),
  ]);
  await inScratch(async (path) => {
    await timeStart();
    await timeSizes(reviews, path);
    const english = fileOf(reviews[0][1], path);
    await timeThreads(english, path);
    await timeCluster(english, path);
  });
}
