import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import type { Browser, BrowserContextOptions, Page } from "playwright-core";
import { afterAll, afterEach, beforeAll, expect, it } from "vitest";
import { launchChromium } from "../../tests/testing/chromium.js";
import { scratchFolder } from "../../tests/testing/scratch.js";
import { type Analysis, analyze } from "../pipeline/analyze.js";
import { renderReport } from "./render.js";
import { analyzeExample, inputOf, QUICK } from "./testing/reports.js";

const folder = scratchFolder();
let browser: Browser;
let example: Analysis;
let page: Page;
let mishaps: string[];

beforeAll(async () => {
  [browser, example] = await Promise.all([launchChromium(), analyzeExample()]);
});
afterAll(async () => {
  await browser?.close();
});
// Whatever a test does, the page asks for nothing, and reports no error or blocked request.
afterEach(async () => {
  await page.close();
  expect(mishaps).toEqual([]);
});

async function open(input = inputOf(example), fragment = "", options: BrowserContextOptions = {}) {
  const file = join(folder, "report.html");
  const { href } = pathToFileURL(file);
  writeFileSync(file, renderReport(input));
  page = await browser.newPage(options);
  page.setDefaultTimeout(60_000);
  mishaps = [];
  page.on("request", (request) => request.url().startsWith(href) || mishaps.push(request.url()));
  page.on("pageerror", (error) => mishaps.push(error.message));
  page.on("console", (message) => mishaps.push(message.text()));
  await page.goto(href + fragment);
}

function shows(count: number) {
  return page.getByRole("heading", { name: new RegExp(`^${count} reviews?$`) }).waitFor();
}

function params() {
  return Object.fromEntries(new URLSearchParams(new URL(page.url()).hash.slice(1)));
}

it("opens the reviews behind a number by keyboard, highlighted, and gives the focus back", async () => {
  await open();
  const { reviews, target } = example.summary.overall.complaints[0];
  const number = page
    .locator(".drivers li")
    .first()
    .getByRole("link", { name: `${reviews} reviews` });
  await number.press("Enter");
  await shows(reviews);
  const marked = (role: string) => page.locator(`.review mark.${role}.negative`).allTextContents();
  expect(await marked("target")).toContain(target);
  expect((await marked("opinion")).length).toBeGreaterThan(reviews / 2);
  await page.keyboard.press("Escape");
  await page.locator("dialog").waitFor({ state: "detached" });
  expect(await number.evaluate((link) => link === document.activeElement)).toBe(true);
  expect(params()).toEqual({ lang: "en" });
});

it("takes its filters from the URL, and writes them back", async () => {
  await open(inputOf(example), "#entity=Lale+Konak&aspect=food&polarity=negative&to=2025-12-31");
  const food = example.reviews.filter(
    ({ entity, date, aspects }) => entity === "Lale Konak" && date < "2026" && aspects.food,
  );
  await shows(food.filter(({ aspects }) => aspects.food.polarity === "negative").length);
  await page.locator("select[name=polarity]").selectOption("");
  await page.getByRole("searchbox").pressSequentially("KAHVALTI");
  const found = food.filter(({ text }) => /kahvaltı/i.test(text)).length;
  await shows(found);
  expect(params()).toEqual({ lang: "en", entity: "Lale Konak", aspect: "food", to: "2025-12-31", q: "KAHVALTI" });
  await page.reload();
  await shows(found);
  expect(await page.locator("mark.found").count()).toBe(found);
});

it("sorts the comparison, opens a bar and an entity, goes back, and speaks Turkish", async () => {
  await open();
  const table = page.getByRole("table", { name: "Comparison" });
  await table.getByRole("button", { name: "Reviews" }).click();
  const largest = example.entities.toSorted((a, b) => b.reviews - a.reviews).map(({ entity }) => entity);
  expect(await table.locator("a.entity").allTextContents()).toEqual(largest);
  await page.locator(".chart .bars a").first().click();
  await shows(example.summary.overall.timeline[0].reviews);
  await page.goBack();
  await table.getByRole("link", { name: "Lale Konak" }).click();
  await page.getByRole("link", { name: "Türkçe" }).click();
  await page.getByText("Önce bunu düzeltin").waitFor();
  expect(await page.locator("html[lang=tr] h1").innerText()).toBe("Lale Konak");
});

it("keeps markup as text", async () => {
  const text = 'The room was dirty </script><script>document.title="run"</script><img src="x.png"> <!-- <b>very</b>.';
  const entity = "</title></noscript><img src=x.png>";
  const analysis = await analyze(
    [1, 2].map((rating) => ({ entity, rating, text })),
    QUICK,
  );
  await open(inputOf(analysis), "#reviews=all");
  expect(await page.locator(".review .text").allTextContents()).toEqual(analysis.reviews.map((review) => review.text));
  expect(analysis.reviews[0].text).toContain("<script>");
  expect(await page.locator("h1").textContent()).toBe(entity);
  expect(await page.title()).toBe(`${entity} · Starsift`);
  expect(await page.locator("img, b").count()).toBe(0);
});

it("says when it holds only a sample, and fits a phone", async () => {
  await open(inputOf(example, 20_000), "", { viewport: { width: 360, height: 700 }, colorScheme: "dark" });
  await page.locator(".chart svg").first().waitFor();
  expect(await page.locator("#findings").innerText()).toMatch(/a sample of \d+ of the 302 reviews/);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  await page.getByRole("link", { name: "302 reviews" }).click();
  await page.getByRole("heading", { name: /reviews in the sample/ }).waitFor();
});

it.each([
  ["stars", { text: "The room was dirty.", date: "2026-01-05" }, "without an overall rating"],
  ["dates", { text: "The room was dirty.", rating: 2 }, "have no dates"],
  ["text", { rating: 2, date: "2026-01-05" }, "No opinions were found"],
])("explains a file with no %s", async (_, row, explanation) => {
  await open(inputOf(await analyze([row], QUICK)));
  const shown = await page.locator("main").innerText();
  expect(shown).toContain(explanation);
  expect(shown).not.toMatch(/NaN|undefined|null|Infinity|∞|\{/);
});
