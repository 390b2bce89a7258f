import { expect, test } from "vitest";
import { mapOnThreads, openPool, openThreads } from "./pool.js";
import { obey } from "./testing/tasks.js";

const FILE = "src/pipeline/testing/tasks.js";

test.each([1, 2])("keeps the order of the inputs on %i threads", async (threads) => {
  expect(await mapOnThreads(FILE, { obey }, [1, 2, 3, 4, 5], { threads, shared: 10 })).toEqual([10, 20, 30, 40, 50]);
});

test("one thread is the caller's own", async () => {
  const pool = await openPool(FILE, { obey }, { threads: 1 });
  expect(await pool.run("where")).toBe(obey("where"));
});

test("an error keeps its code, a dead thread is reported and replaced, and a signal stops a busy one", async () => {
  const controller = new AbortController();
  const pool = await openThreads(FILE, { obey }, { threads: 1, shared: 2, signal: controller.signal });
  await expect(pool.run("refuse")).rejects.toMatchObject({ name: "StarsiftError", code: "TEST_REFUSED" });
  await expect(pool.run("die")).rejects.toMatchObject({ code: "WORKER_DIED" });
  expect(await pool.run(4)).toBe(8);
  const spinning = pool.run("spin");
  controller.abort(new Error("enough"));
  await expect(spinning).rejects.toThrow("enough");
});
