/** The HTTP service over loopback: beside the library, when idle, and under overload. */
import { spawn } from "node:child_process";
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { loadParser, loadReader } from "../src/index.js";
import { LANGUAGES } from "../src/languages/language.js";
import { readRows } from "../training/corpora.js";
import { MAIN } from "./command.js";
import { printTable, secondsFor } from "./measure.js";

const CORPORA = { en: "en/tripadvisor", tr: "tr/tripadvisor-hotels" };
const BATCH = 100;
const OVERLOAD = { seconds: 60, clients: 200, texts: 2 };

type Post = (path: string, body: object | string) => Promise<{ status: number; answer: Record<string, unknown> }>;

async function withService(threads: number, work: (post: Post, url: string) => Promise<void>): Promise<void> {
  const child = spawn(process.execPath, [MAIN, "serve", "--port", "0", "--threads", String(threads)]);
  const url = /http\S+/.exec(String(await once(child.stderr, "data")))?.[0] ?? "";
  const post: Post = async (path, body) => {
    const request = {
      headers: { "content-type": "application/json" },
      body: typeof body === "string" ? body : JSON.stringify(body),
    };
    const response = await fetch(url + path, { method: "POST", ...request });
    return { status: response.status, answer: await response.json() };
  };
  await work(post, url).finally(() => child.kill());
}

async function inBatches(texts: string[], work: (batch: string[]) => unknown): Promise<number> {
  return secondsFor(async () => {
    for (let first = 0; first < texts.length; first += BATCH) await work(texts.slice(first, first + BATCH));
  });
}

async function runJob(post: Post, url: string, texts: string[]): Promise<void> {
  const { answer } = await post("/v1/jobs?name=reviews.json", JSON.stringify(texts.map((text) => ({ text }))));
  await post(`/v1/jobs/${answer.id}/start`, {});
  const state = async (): Promise<string> => (await (await fetch(`${url}/v1/jobs/${answer.id}`)).json()).state;
  while (["queued", "running"].includes(await state())) await sleep(50);
}

async function overload(post: Post, texts: string[]): Promise<(string | number)[]> {
  const counts = { answered: 0, refused: 0, lost: 0 };
  const end = Date.now() + OVERLOAD.seconds * 1000;
  const client = async (_: unknown, index: number): Promise<void> => {
    const request = { domain: "hotel", texts: texts.slice(index, index + OVERLOAD.texts) };
    while (Date.now() < end) {
      const reply = await post("/v1/opinions", request).catch(() => null);
      const isWhole = (reply?.answer.results as unknown[] | undefined)?.length === OVERLOAD.texts;
      counts[isWhole ? "answered" : reply?.status === 429 ? "refused" : "lost"]++;
      if (!isWhole) await sleep(1000);
    }
  };
  await Promise.all(Array.from({ length: OVERLOAD.clients }, client));
  return [`${OVERLOAD.clients} clients for ${OVERLOAD.seconds} s`, ...Object.values(counts)];
}

export async function run(data: string): Promise<void> {
  const textsIn = (language: keyof typeof CORPORA): string[] =>
    readRows<{ text?: string }>(data, CORPORA[language], "train")
      .slice(0, 2000)
      .map(({ text }) => text ?? "");
  const throughput: (string | number)[][] = [];
  const latency: (string | number)[][] = [];
  await withService(1, async (post) => {
    const reader = await loadReader({ domain: "hotel" });
    for (const language of LANGUAGES) {
      const texts = textsIn(language).slice(0, 300);
      const features = {
        opinions: { library: (batch: string[]) => reader.read(batch), request: { domain: "hotel" } },
        parse: { library: (batch: string[]) => loadParser(language).parse(batch.join("\n")), request: { language } },
      };
      for (const [name, { library, request }] of Object.entries(features)) {
        const http = (batch: string[]): unknown => post(`/v1/${name}`, { ...request, texts: batch });
        for (const warm of [library, http]) await warm(texts.slice(0, 20));
        const [direct, served] = [await inBatches(texts, library), await inBatches(texts, http)];
        throughput.push([`${name}, ${language}`, texts.length / direct, texts.length / served, direct / served]);
      }
    }
  });
  await withService(2, async (post, url) => {
    const jobs: (string | number)[][] = [];
    for (const language of LANGUAGES) {
      const texts = textsIn(language);
      const times: number[] = [];
      for (const text of texts.slice(0, 300)) {
        times.push(1000 * (await secondsFor(() => post("/v1/opinions", { domain: "hotel", text }))));
      }
      times.sort((a, b) => a - b);
      latency.push([language, times[150], times[296]]);
      const job = (count: number): Promise<number> => secondsFor(() => runJob(post, url, texts.slice(0, count)));
      jobs.push([language, await job(20), await job(2000)]);
    }
    printTable(["One thread, batches of 100", "Library, reviews/s", "HTTP, reviews/s", "Share"], throughput);
    printTable(["One review, idle", "Median, ms", "99th percentile, ms"], latency);
    printTable(["Upload job", "20 reviews, s", "2,000 reviews, s"], jobs);
    printTable(["Overload", "Answered", "Refused with 429", "Lost"], [await overload(post, textsIn("en"))]);
  });
}
