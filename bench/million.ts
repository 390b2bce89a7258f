/**
 * A million hotel reviews through the command line. It takes hours and 20 GB of disk; REVIEWS sets another number, and
 * SENTENCES the most that a review has.
 */
import { createWriteStream } from "node:fs";
import { pipeline } from "node:stream/promises";
import { seededRandom } from "../src/random.js";
import { readRows } from "../training/corpora.js";
import { inScratch, peakMegabytes } from "./command.js";
import { printTable, secondsFor } from "./measure.js";

const REVIEWS = Number(process.env.REVIEWS ?? 1_000_000);
const SENTENCES = Number(process.env.SENTENCES ?? Number.POSITIVE_INFINITY);
const REVIEWS_AN_ENTITY = 200;

interface Row {
  date?: string;
  rating: number;
  text: string;
}

/** The corpus is smaller, so each review is a real one with its sentences swapped for others of the same stars. */
function* reviewLines(rows: Row[]): Generator<string> {
  const random = seededRandom(1);
  const below = (limit: number): number => Math.floor(random() * limit);
  const sentencesOf = ({ text }: Row): string[] => text.split(/(?<=[.!?])\s+/);
  const pools = new Map<number, string[]>();
  for (const rating of new Set(rows.map((row) => row.rating))) {
    pools.set(rating, rows.filter((row) => row.rating === rating).flatMap(sentencesOf));
  }
  for (let id = 0; id < REVIEWS; id++) {
    const row = rows[id % rows.length];
    const pool = pools.get(row.rating) ?? [];
    const text = Array.from(sentencesOf(row).slice(0, SENTENCES), () => pool[below(pool.length)]).join(" ");
    const [entity, user] = [`hotel-${below(REVIEWS / REVIEWS_AN_ENTITY)}`, `guest-${below(REVIEWS)}`];
    yield `${JSON.stringify({ id, entity, user, date: row.date, rating: row.rating, text })}\n`;
  }
}

export async function run(data: string): Promise<void> {
  await inScratch(async (path) => {
    const [file, out] = [path(".jsonl"), path()];
    await pipeline(reviewLines(readRows<Row>(data, "en/tripadvisor", "train")), createWriteStream(file));
    for (const name of ["First", "Again, readings reused"]) {
      let peak = 0;
      const seconds = await secondsFor(() => {
        peak = peakMegabytes("analyze", file, "--out", out);
      });
      printTable(
        ["Run", "Reviews", "Seconds", "Reviews/s", "Peak memory (MB)"],
        [[name, REVIEWS, seconds, REVIEWS / seconds, peak]],
      );
    }
  });
}
