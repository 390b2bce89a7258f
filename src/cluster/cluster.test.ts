import { appendFileSync, cpSync, existsSync, readdirSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { Redis } from "ioredis";
import { beforeAll, expect, onTestFinished, test } from "vitest";
import { starsift, start, until } from "../cli/testing/start.js";
import { packageFile } from "../package-files.js";
import { analyzeToFolder } from "../pipeline/analyze.js";
import { hotelReviews, resultsIn, scratchPaths, writeRows } from "../pipeline/testing/fixtures.js";
import { QUEUE_PREFIX, queueName } from "./protocol.js";
import { launchRedis, PASSWORD } from "./testing/launch-redis.js";

const scratch = scratchPaths();
const rows = hotelReviews(450);
const input = writeRows(scratch(".jsonl"), rows);
const local = scratch();
const queueKey = (name) => `${QUEUE_PREFIX}:${queueName()}:${name}`;

beforeAll(() => analyzeToFolder(input, local));

async function redisServer() {
  let server = await launchRedis();
  const client = new Redis(server.url, { maxRetriesPerRequest: null }).on("error", () => {});
  onTestFinished(() => {
    client.disconnect();
    return server.stop();
  });
  const restart = async () => {
    await server.stop();
    server = await launchRedis(server.port);
  };
  return { url: server.url, client, stop: server.stop, restart };
}

async function startWorker(url) {
  const worker = starsift("worker", "--redis", url, "--threads", "1");
  await worker.says("waiting for batches");
  return worker;
}

async function leftovers(client) {
  return (await client.keys("*")).filter((key) => /:(setup|results):|-\d+$/.test(key));
}

test("gives the local bytes although a worker is killed mid-batch, and cleans up", async () => {
  const { url, client } = await redisServer();
  const doomed = await startWorker(url);
  const out = scratch();
  const analysis = analyzeToFolder(input, out, { redis: url });
  await until(() => client.llen(queueKey("active")));
  doomed.child.kill("SIGKILL");
  await doomed.ended;
  // Spares the test the wait for the dead worker's locks to expire.
  await client.del(await client.keys(queueKey("*:lock")));
  // The queue is bounded: four batches for the one thread, and the one that is awaited.
  expect((await client.llen(queueKey("wait"))) + (await client.llen(queueKey("active")))).toBeLessThanOrEqual(5);
  const worker = await startWorker(url);
  await analysis;
  expect(resultsIn(out)).toEqual(resultsIn(local));
  expect(await leftovers(client)).toEqual([]);
  worker.child.kill("SIGTERM");
  expect(await worker.ended).toMatchObject({ code: 0, stderr: expect.not.stringContaining(PASSWORD) });
});

test("gives the local bytes although Redis restarts empty, and then the coordinator is killed", async () => {
  const { url, client, restart } = await redisServer();
  const out = scratch();
  const killed = starsift("analyze", input, "--out", out, "--redis", url);
  await until(() => client.llen(queueKey("wait")));
  const worker = await startWorker(url);
  await restart();
  const readings = join(out, ".starsift", "readings");
  await until(() => existsSync(readings) && readdirSync(readings, { recursive: true }).length >= 3);
  killed.child.kill("SIGKILL");
  const resumed = await starsift("analyze", input, "--out", out, "--redis", url).ended;
  expect(resumed).toMatchObject({ code: 0, stderr: expect.stringContaining("Reused the readings") });
  expect(resultsIn(out)).toEqual(resultsIn(local));
  expect(killed.output.stderr).toMatch(/No worker at.*Lost Redis.*is back/s);
  expect(killed.output.stderr + resumed.stderr + worker.output.stderr).not.toContain(PASSWORD);
  worker.child.kill("SIGKILL");
});

test("refuses a worker of another build, and gives up when no other comes", async () => {
  const { url, client } = await redisServer();
  const copy = scratch();
  for (const name of ["dist", "package.json"]) cpSync(packageFile(name), join(copy, name), { recursive: true });
  for (const name of ["models", "lexicons", "node_modules"]) symlinkSync(packageFile(name), join(copy, name));
  appendFileSync(join(copy, "dist/code-hash"), "0");
  const worker = start([process.execPath, join(copy, "dist/cli/main.js"), "worker", "--redis", url, "--threads", "1"]);
  await worker.says("waiting for batches");
  const notes = [];
  const analysis = analyzeToFolder(rows.slice(0, 3), scratch(), {
    redis: url,
    redisWait: 1,
    onNote: (note) => notes.push(note),
  });
  await expect(analysis).rejects.toMatchObject({ code: "NO_WORKER" });
  expect(notes).toContainEqual(expect.stringContaining("Refused a worker with another version or model"));
  expect(await leftovers(client)).toEqual([]);
  worker.child.kill("SIGKILL");
});

test("says so when the password is wrong, the server goes away, or the URL is not one", async () => {
  const { url, stop } = await redisServer();
  const failure = (redis, options) =>
    analyzeToFolder(rows.slice(0, 3), scratch(), { redis, ...options }).catch((error) => error);
  const failures = [
    await failure(url.replace(PASSWORD, `${PASSWORD}-not`)),
    await failure(url, { redisWait: 1, onNote: (note) => note.startsWith("No worker") && stop() }),
    await failure(url),
    await failure(`redis://user:1/${PASSWORD}@127.0.0.1`),
  ];
  expect(failures.map(({ message }) => message)).toEqual([
    expect.stringContaining("WRONGPASS"),
    expect.stringContaining("has not answered"),
    expect.stringContaining("ECONNREFUSED"),
    expect.stringContaining("--redis takes redis://"),
  ]);
  expect(failures.map(({ stack, cause }) => `${stack} ${cause}`).join()).not.toContain(PASSWORD);
});
