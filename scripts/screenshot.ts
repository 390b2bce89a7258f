/** Makes docs/report.png, the README's picture, from the example. Run `npm run build` first. */
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { analyzeToFolder } from "../src/index.js";
import { launchChromium } from "../tests/testing/chromium.js";

const WIDTH = 1120;
const SHOWN_ASPECTS = 4;
const MOST_BYTES = 250_000;

const folder = mkdtempSync(join(tmpdir(), "starsift-screenshot-"));
const browser = await launchChromium();
try {
  await analyzeToFolder("examples/hotels.csv", folder, { method: "reader" });
  const page = await browser.newPage({ viewport: { width: WIDTH, height: 1200 } });
  await page.goto(pathToFileURL(join(folder, "report.html")).href);
  const height = await page
    .locator(".aspects tbody tr")
    .nth(SHOWN_ASPECTS - 1)
    .evaluate((row) => row.getBoundingClientRect().bottom);
  const picture = await page.screenshot({ clip: { x: 0, y: 0, width: WIDTH, height } });
  if (picture.length > MOST_BYTES) throw new Error(`The picture has ${picture.length} bytes, more than ${MOST_BYTES}.`);
  writeFileSync("docs/report.png", picture);
} finally {
  await browser.close();
  rmSync(folder, { recursive: true });
}
