import { execFileSync } from "node:child_process";
import { afterAll, describe, expect, test } from "vitest";
import { launchChromium } from "../../tests/testing/chromium.js";
import { jsonLines } from "../input/testing/files.js";
import { hotelReviews } from "../pipeline/testing/fixtures.js";
import * as schemas from "./schemas.js";
import { startService } from "./testing/service.js";
import { safeFileName } from "./upload-job.js";

const CSV =
  "stars,a,b\n5,The staff were lovely and the room was clean.,Leeds\n1,The <b>room</b> was dirty and loud.,York\n";
const { url, call, post, upload, jobWhen } = await startService();
const settled = (id) => jobWhen(id, ({ state }) => state !== "queued" && state !== "running");

async function started(name, content, settings = {}) {
  const { id } = (await upload(name, content)).body;
  expect((await post(`/v1/jobs/${id}/start`, settings)).status).toBe(202);
  return id;
}

test("a file is inspected, analysed, downloaded and deleted", async () => {
  const { id } = (await upload("Harbour Inn.csv", CSV)).body;
  expect(schemas.inspection.parse((await post(`/v1/jobs/${id}/inspect`)).body).roles.rating).toEqual(["stars"]);
  expect((await call(`/v1/jobs/${id}/files/summary.json`)).status).toBe(409);
  await post(`/v1/jobs/${id}/start`, { domain: "hotel" });
  expect(schemas.jobStatus.parse(await settled(id))).toMatchObject({ state: "done", progress: { reviews: 2 } });
  expect((await call(`/v1/jobs/${id}/files/entities.csv`)).body).toContain("Harbour Inn");
  expect((await call(`/v1/jobs/${id}/files/..%2Freviews`)).status).toBe(400);
  expect((await call(`/v1/jobs/${id}`, { method: "DELETE" })).status).toBe(204);
  expect((await call(`/v1/jobs/${id}`)).status).toBe(404);
});

test("nothing that the service says shows where it keeps files", async () => {
  const id = await started("reviews.csv", CSV);
  const failed = await settled(await started("broken.json", "[{"));
  expect(failed).toMatchObject({ state: "failed", error: { message: expect.stringContaining("broken.json") } });
  const said = JSON.stringify([
    failed.error,
    (await settled(id)).notes,
    await call(`/v1/jobs/${id}/files/summary.json`),
  ]);
  expect(said).not.toMatch(new RegExp(`starsift-serve|${id.slice(0, 8)}`, "i"));
});

test("a job that is cancelled, or whose process dies, leaves the service working", async () => {
  const long = jsonLines(hotelReviews(20_000));
  const [first, second] = [await started("a.jsonl", long), await started("b.jsonl", long)];
  await jobWhen(first, ({ progress }) => progress);
  expect((await post(`/v1/jobs/${first}/start`)).status).toBe(409);
  expect((await post(`/v1/jobs/${first}/cancel`)).body.state).toBe("cancelled");
  await jobWhen(second, ({ progress }) => progress);
  execFileSync("pkill", ["-KILL", "-P", String(process.pid), "-f", "job-process"]);
  expect((await settled(second)).error.code).toBe("WORKER_DIED");
  expect((await settled(await started("c.csv", CSV))).state).toBe("done");
});

test.each([
  ["../../etc/x.csv", "x.csv"],
  ["C:\\exports\\Çam Otel.xlsx", "Çam Otel.xlsx"],
  ["-", "reviews"],
  ["..", "reviews"],
])("the name %s is kept as %s", (name, kept) => expect(safeFileName(name)).toBe(kept));

describe("limits", async () => {
  const small = await startService({ limits: { uploadBytes: 1000, jobs: 1 } });
  const brief = await startService({ limits: { jobSeconds: 0.05 } });

  test("uploads that are too large or too many are refused", async () => {
    expect((await small.upload("a.csv", "x".repeat(1001))).status).toBe(413);
    const unannounced = { method: "POST", body: new Blob(["x".repeat(1001)]).stream(), duplex: "half" };
    expect((await small.call("/v1/jobs", unannounced)).status).toBe(413);
    expect([(await small.upload("a.csv", CSV)).status, (await small.upload("a.csv", CSV)).status]).toEqual([201, 429]);
  });

  test("a job expires", async () => {
    const { id } = (await brief.upload("a.csv", CSV)).body;
    expect((await brief.jobWhen(id, ({ error }) => error)).error.code).toBe("NOT_FOUND");
  });
});

describe("the page", async () => {
  const browser = await launchChromium();
  afterAll(() => browser.close());

  test("takes a file, lets a column be changed, and opens the report", async () => {
    const page = await browser.newPage();
    await page.goto(url);
    await page.locator("input").setInputFiles({ name: "stays.csv", mimeType: "text/csv", buffer: Buffer.from(CSV) });
    expect(await page.getByLabel("Review text").inputValue()).toBe("a");
    expect(await page.locator("table").textContent()).toContain("<b>room</b>");
    await page.getByLabel("Hotel, shop or product").selectOption("b");
    await page.getByRole("button", { name: "Analyse" }).click();
    await page.getByRole("link", { name: "Open the report" }).click();
    await page.getByRole("link", { name: "York" }).first().waitFor();
    await page.goBack();
    await page.getByRole("heading", { name: "The report is ready" }).waitFor();
  });

  test("says what is wrong with a file", async () => {
    const page = await browser.newPage();
    await page.goto(url);
    await page.locator("input").setInputFiles({ name: "cut.json", mimeType: "text/plain", buffer: Buffer.from("[{") });
    expect(await page.getByRole("alert").textContent()).toContain("cut.json");
  });
});
