/** The size and opening time of a report on a million reviews of 5,000 entities, multiplied from real results. */
import { mkdtempSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { type Analysis, analyze, type EntityRecord, type ReviewRow } from "../src/index.js";
import { readRows } from "../src/input/rows.js";
import { seededRandom } from "../src/random.js";
import { renderReport } from "../src/report/render.js";
import { ReviewSampler } from "../src/report/sampler.js";
import { round } from "../src/statistics.js";
import { launchChromium } from "../tests/testing/chromium.js";
import { printTable, secondsFor } from "./measure.js";

const REAL_REVIEWS = 1000;
const REVIEWS = 1_000_000;
const ENTITIES = 5000;

/** Copies with their figures disturbed, so that they pack no better than real entities would. */
function* multiplied(entities: EntityRecord[]): Generator<EntityRecord> {
  const random = seededRandom(1);
  const disturbed = (_: string, value: unknown): unknown =>
    typeof value === "number" ? round(value * (0.7 + 0.3 * random()), Number.isInteger(value) ? 0 : 3) : value;
  for (let number = 0; number < ENTITIES; number++) {
    const copy = JSON.parse(JSON.stringify(entities[number % entities.length], disturbed)) as EntityRecord;
    yield { ...copy, entity: `Hotel ${number}` };
  }
}

function largeReport({ summary, reviews, entities }: Analysis): string {
  const sampler = new ReviewSampler();
  for (let row = 0; row < REVIEWS; row++)
    sampler.add({ ...reviews[row % (reviews.length - 1)], id: String(row), entity: `Hotel ${row % ENTITIES}` });
  const whole = { ...summary, reviews: REVIEWS, entities: ENTITIES };
  return renderReport({ summary: whole, entities: multiplied(entities), sample: sampler.finish() });
}

export async function run(data: string): Promise<void> {
  const rows: ReviewRow[] = [];
  for await (const row of readRows(join(data, "en/tripadvisor/dev.jsonl.gz")))
    if (rows.push(row as ReviewRow) === REAL_REVIEWS) break;
  const analysis = await analyze(rows, { method: "rules" });
  const folder = mkdtempSync(join(tmpdir(), "starsift-report-"));
  const file = join(folder, "report.html");
  const browser = await launchChromium();
  try {
    const writing = await secondsFor(() => writeFileSync(file, largeReport(analysis)));
    const page = await browser.newPage();
    const opening = await secondsFor(async () => {
      await page.goto(pathToFileURL(file).href);
      await page.locator(".chart svg").first().waitFor();
    });
    const reading = await secondsFor(async () => {
      await page.locator(".lede a").first().click();
      await page.locator(".review").first().waitFor();
    });
    printTable(
      ["MB", "Holds", "Sampling and writing, s", "Opening, s", "Opening the reviews, s"],
      [[statSync(file).size / 1e6, await page.locator("#matches").innerText(), writing, opening, reading]],
    );
  } finally {
    await browser.close();
    rmSync(folder, { recursive: true });
  }
}
