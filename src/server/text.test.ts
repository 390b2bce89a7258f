import { mkdirSync, writeFileSync } from "node:fs";
import { get } from "node:http";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { STARSIFT, starsift, start } from "../cli/testing/start.js";
import { loadReader, readConllu, trainSentiment } from "../index.js";
import { hotelReviews, scratchPaths } from "../pipeline/testing/fixtures.js";
import * as schemas from "./schemas.js";
import { clientOf, startService } from "./testing/service.js";

const models = scratchPaths()();
mkdirSync(models);
const limits = { jsonBytes: 100_000, batchTexts: 50, queuedRequests: 4 };
const { url, call, post, logged } = await startService({ models, limits, threads: 2 });
const texts = [...hotelReviews(40).map(({ text }) => text), "", "Odalar çok temizdi."];

describe("texts", () => {
  test("opinions equal the library's, alone or in a batch, and fit their schema", async () => {
    const wanted = (await loadReader({ domain: "hotel" })).read(texts);
    const { body } = await post("/v1/opinions", { domain: "hotel", texts });
    expect(body.results.map((result) => schemas.reading.parse(result))).toEqual(wanted);
    expect((await post("/v1/opinions", { domain: "hotel", text: texts[3] })).body).toEqual(wanted[3]);
  });

  test("parsing gives CoNLL-U", async () => {
    const { body } = await post("/v1/parse", { text: "The rooms were clean." });
    expect(readConllu(body.conllu, "answer").trees[0].words[1].lemma).toBe("room");
  });

  test("sentiment comes from the built-in model or a saved one, by name", async () => {
    const rows = hotelReviews(40).map(({ text }, i) => ({
      text: `${text} ${i % 2 ? "zig" : "zag"}`,
      rating: i % 2 ? 5 : 1,
    }));
    await (await trainSentiment(rows, { learner: "logistic", threads: 1 })).save(join(models, "zigzag.model"));
    writeFileSync(join(models, "notes.txt"), "not a model");
    expect((await call("/v1/models")).body.models.map(({ name }) => name)).toEqual(["built-in", "zigzag"]);

    const polarities = async (request) =>
      (await post("/v1/sentiment", request)).body.results.map((each) => each.polarity);
    expect(await polarities({ model: "zigzag", texts: ["zig", "zag"] })).toEqual(["positive", "negative"]);
    expect(await polarities({ texts: ["A wonderful stay.", "Berbat bir otel.", ""] })).toEqual([
      "positive",
      "negative",
      null,
    ]);
    expect((await post("/v1/sentiment", { model: join(models, "zigzag.model"), text: "zig" })).status).toBe(404);
  });

  test.each([
    [400, "domain", { text: "Nice." }],
    [400, "either", { domain: "hotel" }],
    [400, "aspects", { domain: "hotel", text: "Nice.", aspects: "aspects.json" }],
    [400, "lexicon", { domain: "hotel", text: "Nice.", lexicon: "words.csv" }],
    [422, "the most is 100", { domain: "hotel", text: "Nice.", aspects: { ...Array(101).fill(["bed"]) } }],
    [413, "50 texts", { domain: "hotel", texts: Array(51).fill("Nice.") }],
    [413, "MB", { domain: "hotel", text: "x".repeat(100_001) }],
  ])("a bad request gets %i and a JSON error that says '%s'", async (status, words, request) => {
    expect(await post("/v1/opinions", request)).toMatchObject({
      status,
      body: { error: { message: expect.stringContaining(words) } },
    });
  });

  test("broken JSON and unknown routes get JSON errors", async () => {
    const broken = await call("/v1/parse", {
      method: "POST",
      headers: { "content-type": "application/json" },
      body: "{",
    });
    expect([broken.status, broken.body.error.code]).toEqual([400, "REQUEST_INVALID"]);
    expect((await call("/v2")).body.error.code).toBe("NOT_FOUND");
  });

  test("under overload each request is answered in full or refused with 429, and health answers", async () => {
    const flood = Promise.all(Array.from({ length: 30 }, () => post("/v1/opinions", { domain: "hotel", texts })));
    expect((await call("/health")).status).toBe(200);
    const outcomes = (await flood).map(
      ({ status, body, headers }) => `${status} ${body.results?.length ?? headers.get("retry-after")}`,
    );
    expect(new Set(outcomes)).toEqual(new Set([`200 ${texts.length}`, "429 1"]));
  });

  test("the log holds routes and no text", async () => {
    await post("/v1/opinions?secret", { domain: "hotel", text: "A secret." });
    expect(logged.at(-1)).toMatch(/^POST \/v1\/opinions 200 \d+ ms$/);
  });

  test("the OpenAPI document covers the routes", async () => {
    const { paths, components } = (await call("/openapi.json")).body;
    expect(Object.keys(paths)).toEqual(
      expect.arrayContaining(["/v1/opinions", "/v1/jobs/{id}/files/{file}", "/health"]),
    );
    expect(components.schemas.Reading.required).toContain("sentences");
  });
});

describe("guards", async () => {
  const token = "a-long-enough-secret";
  const guarded = await startService({ token });

  test("a foreign Host or Origin is refused", async () => {
    const statusAs = (host) =>
      new Promise((resolve) => get(url, { headers: { host } }, (reply) => resolve(reply.resume().statusCode)));
    expect(await Promise.all(["example.com", "127.0.0.1.example.com", "localhost:80"].map(statusAs))).toEqual([
      403, 403, 200,
    ]);
    const from = async (origin) => (await post("/v1/parse", { text: "Hi." }, { origin })).status;
    expect([await from("https://example.com"), await from("null"), await from(url)]).toEqual([403, 403, 200]);
  });

  test("a token is asked for everywhere but at /health", async () => {
    const statusWith = async (authorization) =>
      (await guarded.call("/v1/models", { headers: { authorization } })).status;
    const sent = ["", "Bearer wrong", `Bearer ${token}`, `Basic ${btoa(`anyone:${token}`)}`];
    expect(await Promise.all(sent.map(statusWith))).toEqual([401, 401, 200, 200]);
    expect((await guarded.call("/health")).status).toBe(200);
  });

  test("it will not listen beyond loopback without one", async () => {
    const { code, stderr } = await start([...STARSIFT, "serve", "--host", "0.0.0.0"], { STARSIFT_TOKEN: "" }).ended;
    expect([code, stderr]).toEqual([1, expect.stringContaining("STARSIFT_TOKEN")]);
  });
});

test("SIGTERM lets the request in hand finish", async () => {
  const command = starsift("serve", "--port", "0", "--threads", "1");
  await command.says("Listening");
  const client = clientOf(/http\S+/.exec(command.output.stderr)[0]);
  const body = new TransformStream();
  const writer = body.writable.getWriter();
  const write = (text) => writer.write(new TextEncoder().encode(text));
  const headers = { "content-type": "application/json" };
  const answer = client.call("/v1/opinions", { method: "POST", headers, body: body.readable, duplex: "half" });
  await write('{"domain": "hotel", ');
  await client.call("/health");
  command.child.kill("SIGTERM");
  await command.says("Finishing");
  await write('"text": "The staff were rude."}');
  await writer.close();
  expect((await answer).body.sentences[0].opinions[0].polarity).toBe("negative");
  expect((await command.ended).code).toBe(0);
});
