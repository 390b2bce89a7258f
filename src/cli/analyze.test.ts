import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, expect, test } from "vitest";
import { hotelReviews, resultsIn, scratchPaths, writeRows } from "../pipeline/testing/fixtures.js";
import { STARSIFT, starsift, start, until } from "./testing/start.js";

const scratch = scratchPaths();
const input = writeRows(scratch(".jsonl"), hotelReviews(350));
const reference = scratch();
let first: { code: number; stdout: string; stderr: string };

beforeAll(async () => {
  first = await starsift("analyze", input, "--out", reference, "--threads", "1").ended;
});

test("says what it chose, and ends with a table of aspects", () => {
  expect(first.code).toBe(0);
  expect(first.stderr).toMatch(/text from "text".*\nDomain: hotel/);
  expect(first.stdout).toMatch(/^service +\d\.\d +\d\.\d to \d\.\d +\d+ +\d+% +\d+%$/m);
  expect(first.stdout).toContain(join(reference, "report.html"));
  expect(readFileSync(join(reference, "opinions.csv"), "utf8")).toMatch(/^\ufeffreview,entity,.*\r\nr0,Harbour Inn,/);
});

test("a killed run resumes from its finished batches, and gives the same bytes on other threads", async () => {
  const out = scratch();
  const killed = starsift("analyze", input, "--out", out, "--threads", "1");
  const readings = join(out, ".starsift", "readings");
  // Its folder, and a second file to show that the first is whole.
  await until(() => existsSync(readings) && readdirSync(readings, { recursive: true }).length >= 3);
  killed.child.kill("SIGKILL");
  await killed.ended;
  const resumed = await starsift("analyze", input, "--out", out, "--threads", "2").ended;
  expect(resumed.stderr).toMatch(/Reused the readings of \d+/);
  expect(resultsIn(out)).toEqual(resultsIn(reference));
  expect(readdirSync(join(out, ".starsift"))).toEqual(["readings"]);
});

test("Ctrl-C ends a run that is waiting for its input", async () => {
  const out = scratch();
  const run = starsift("analyze", "-", "--out", out);
  await until(() => existsSync(out));
  run.child.kill("SIGINT");
  expect(await run.ended).toMatchObject({ code: 130, stderr: expect.stringMatching(/^error: Interrupted.*\n$/) });
  expect(existsSync(out)).toBe(false);
});

test("a disk that fills gets one clear line, and the earlier results stay", async () => {
  const before = resultsIn(reference);
  const limited = ["sh", "-c", 'ulimit -f 100 && exec "$@"', "sh", ...STARSIFT];
  const { code, stderr } = await start([...limited, "analyze", input, "--out", reference, "--quiet"]).ended;
  expect({ code, stderr }).toEqual({ code: 1, stderr: expect.stringMatching(/^error: The disk is full.*\n$/) });
  expect(resultsIn(reference)).toEqual(before);
});

test.each([
  [["analyze", "missing.csv", "--out", scratch()], /missing\.csv/],
  [["analyze", input, "--domain", "spa"], /hotel, restaurant/],
  [["analyze", input, "--threads", "0"], /whole number from 1/],
  [["analyse", input, "--redsi=redis://:secret@127.0.0.1"], /^(?!.*secret).*--redsi/],
])("fails with one line: %j", async (args, message) => {
  const { code, stderr } = await starsift(...args).ended;
  expect(code).toBe(1);
  expect(stderr).toMatch(/^error: .*\n$/);
  expect(stderr).toMatch(message);
});
