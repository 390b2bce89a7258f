import { existsSync, mkdirSync, readdirSync, readFileSync, truncateSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { describe, expect, test } from "vitest";
import { analyze, analyzeStream, analyzeToFolder } from "./analyze.js";
import { loadReader } from "./load-reader.js";
import { hotelReviews, resultsIn, scratchPaths, writeRows } from "./testing/fixtures.js";

const scratch = scratchPaths();
const rows = hotelReviews(30);

async function reusedBy(input, out, options = {}) {
  const notes = [];
  await analyzeToFolder(input, out, { ...options, onNote: (note) => notes.push(note) });
  return Number(/Reused the readings of (\d+)/.exec(notes.join())?.[1] ?? 0);
}

function cacheFiles(out) {
  const entries = readdirSync(join(out, ".starsift"), { recursive: true, withFileTypes: true });
  return entries.filter((entry) => entry.isFile()).map(({ parentPath, name }) => join(parentPath, name));
}

describe("analyze", () => {
  test("works out the domain and each language, and gives every review a record", async () => {
    const texts = [
      "The staff at this hotel were rude.",
      "",
      "Das Zimmer war sehr sauber und das Personal ist immer freundlich gewesen.",
      "Otelin odaları çok kirliydi ve personel ilgisizdi.",
    ];
    const { reviews, summary } = await analyze(texts.map((text) => ({ text, rating: 2 })));
    expect(reviews.map(({ language }) => language)).toEqual(["en", null, "other", "tr"]);
    expect(reviews[0].aspects.service.polarity).toBe("negative");
    expect(reviews[2].sentences).toEqual([]);
    expect(summary).toMatchObject({ domain: "hotel", reviews: 4, languages: { en: 1, tr: 1, other: 1, empty: 1 } });
  });

  test("finds the text that comes after many reviews with only stars", async () => {
    const stars = Array.from({ length: 2500 }, () => ({ rating: 4, text: "" }));
    const { summary } = await analyze([{ rating: 4, text: "" }, ...stars, ...rows], { columns: { text: "text" } });
    expect(summary).toMatchObject({ domain: "hotel", languages: { empty: 2501, en: 30 } });
  });

  test("the array, the stream and the files hold the same records", async () => {
    const out = scratch();
    const analysis = await analyze(rows, { out });
    const lines = (name) => readFileSync(join(out, name), "utf8").trimEnd().split("\n").map(JSON.parse);
    const asJson = (value) => JSON.parse(JSON.stringify(value));
    for (const name of ["reviews", "entities", "reviewers"])
      expect(lines(`${name}.jsonl`)).toEqual(asJson(analysis[name]));

    async function* slowly() {
      yield* rows;
    }
    const streamed = [];
    for await (const { record } of analyzeStream(slowly())) streamed.push(record);
    expect(streamed).toEqual([...analysis.reviews, ...analysis.entities, ...analysis.reviewers, analysis.summary]);
  });

  test("groups by file only where there are several, so a lone file's name does not change its records", async () => {
    const [a, b] = [rows.slice(0, 2), rows.slice(2, 4)].map((part) => writeRows(scratch(".jsonl"), part));
    expect((await analyze(a)).reviews).toEqual((await analyze(rows.slice(0, 2))).reviews);
    const { reviews } = await analyze([a, b]);
    expect(reviews.map(({ groups }) => groups.source)).toEqual([a, a, b, b].map((path) => basename(path)));
  });

  test("reports progress through each stage", async () => {
    const seen = [];
    await analyze(rows, { onProgress: (progress) => seen.push(progress) });
    expect([...new Set(seen.map(({ stage }) => stage))]).toEqual(["preparing", "reading", "weighing", "writing"]);
    expect(seen.findLast(({ stage }) => stage === "reading")).toMatchObject({ reviews: 30, share: 1 });
  });

  test.each([
    [{ domain: "spa" }, /domain must be one of hotel/],
    [{ threads: 0 }, /threads must be a whole number/],
    [{ out: "" }, /out must be a path/],
    [{ replaceLexicon: true }, /needs a --lexicon/],
  ])("refuses %o", async (options, message) => {
    await expect(analyze(rows, options)).rejects.toThrow(message);
  });

  test("a saved model gives the same records without fitting, whatever else is in the input", async () => {
    const model = scratch(".starsift");
    const first = await analyze(rows, { method: "local-lda", saveModel: model });
    const again = await analyze(rows.slice(0, 5), { model });
    const found = ({ sentences, aspects }) => ({ sentences, aspects });
    expect(again.reviews.map(found)).toEqual(first.reviews.slice(0, 5).map(found));
    expect((await loadReader({ model })).read(rows[0].text).sentences).toEqual(first.reviews[0].sentences);
    await expect(analyze(rows, { model, domain: "app" })).rejects.toThrow(/already settles the domain \(hotel\)/);
  });
});

describe("the output folder", () => {
  test.each(["preparing", "reading", "weighing", "writing"])("is untouched by an abort while %s", async (stage) => {
    const out = scratch();
    await analyzeToFolder(rows.slice(0, 3), out);
    writeFileSync(join(out, "mine.txt"), "mine");
    const before = { names: readdirSync(out), results: resultsIn(out) };
    const controller = new AbortController();
    const onProgress = (progress) => progress.stage === stage && controller.abort(new Error("enough"));
    await expect(analyzeToFolder(rows, out, { signal: controller.signal, onProgress })).rejects.toThrow("enough");
    expect({ names: readdirSync(out), results: resultsIn(out) }).toEqual(before);
    expect(readdirSync(join(out, ".starsift"))).toEqual(["readings"]);
  });

  test("is not left behind by bad input, or by an abort while the input is silent", async () => {
    const out = scratch();
    await expect(analyzeToFolder(scratch(".csv"), join(out, "deep"))).rejects.toMatchObject({ name: "StarsiftError" });
    const silent = { [Symbol.asyncIterator]: () => ({ next: () => new Promise(() => {}) }) };
    await expect(analyzeToFolder(silent, out, { signal: AbortSignal.timeout(20) })).rejects.toThrow(/timeout/);
    expect(existsSync(out)).toBe(false);
  });

  test("never replaces a user's file that has a result's name", async () => {
    const out = scratch();
    mkdirSync(out);
    writeRows(join(out, "reviews.jsonl"), rows.slice(0, 2));
    await expect(analyzeToFolder(rows.slice(0, 3), out)).rejects.toMatchObject({ code: "OUTPUT_EXISTS" });
    expect(readdirSync(out)).toEqual(["reviews.jsonl"]);
  });

  test("never loses its input, and its results are not read as input", async () => {
    const out = scratch();
    await analyzeToFolder(rows.slice(0, 3), out);
    await expect(analyzeToFolder(join(out, "reviews.jsonl"), out)).rejects.toMatchObject({ code: "OUTPUT_IS_INPUT" });
    writeRows(join(out, "export.jsonl"), rows.slice(0, 5));
    expect((await analyzeToFolder(out, out)).sources.map(({ name }) => name)).toEqual(["export.jsonl"]);
  });
});

describe("a second run", () => {
  const options = { method: "rules", domain: "hotel" };

  test("reads only the new and changed reviews of a grown, reordered export, and gives the same bytes", async () => {
    const [out, fresh] = [scratch(), scratch()];
    expect(await reusedBy(rows.slice(0, 20), out, options)).toBe(0);
    const grown = rows.with(3, { ...rows[3], text: "The bed was awful." }).reverse();
    expect(await reusedBy(grown, out, options)).toBe(19);
    await analyzeToFolder(grown, fresh, options);
    expect(resultsIn(out)).toEqual(resultsIn(fresh));
  });

  test.each([{ domain: "restaurant" }, { language: "tr" }, { method: "lda" }, { aspects: { bed: ["bed"] } }])(
    "reuses nothing, and keeps nothing old, after a change to %o",
    async (change) => {
      const out = scratch();
      await analyzeToFolder(rows.slice(0, 5), out, options);
      expect(await reusedBy(rows.slice(0, 5), out, { ...options, ...change })).toBe(0);
      expect(cacheFiles(out)).toHaveLength(1);
    },
  );

  test("reads again what is damaged or cut off", async () => {
    const out = scratch();
    await analyzeToFolder(rows, out, options);
    const before = resultsIn(out);
    const [file] = cacheFiles(out);
    const bytes = readFileSync(file);
    writeFileSync(file, bytes.fill("A", 60, 70));
    truncateSync(file, bytes.length - 9);
    expect(await reusedBy(rows, out, options)).toBe(28);
    expect(resultsIn(out)).toEqual(before);
  });
});

describe("loadReader", () => {
  test("reads one text as it reads it in a batch", async () => {
    const reader = await loadReader({ domain: "hotel" });
    const texts = ["The staff were rude.", " ", "Oda çok temizdi."];
    const readings = reader.read(texts);
    expect(readings).toEqual(texts.map((text) => reader.read(text)));
    expect(readings.map(({ language }) => language)).toEqual(["en", null, "tr"]);
    expect(readings[0].sentences[0].opinions[0]).toMatchObject({ aspect: "service", polarity: "negative" });
    expect(() => reader.read("a".repeat(1_000_001))).toThrow(/longer than 1,000,000/);
    expect(() => reader.read([3])).toThrow(/not a string/);
  });

  test("asks for a domain", async () => {
    await expect(loadReader({})).rejects.toThrow(/needs a domain/);
  });
});

test("a model is not saved over another of the user's files", async () => {
  const other = writeRows(scratch(".jsonl"), rows);
  await expect(analyze(rows, { saveModel: other })).rejects.toMatchObject({ code: "OUTPUT_EXISTS" });
  expect(readFileSync(other, "utf8")).toContain(rows[0].text);
});

test("Turkish hotels are not rated by the English calibration", async () => {
  const rows = Array.from({ length: 60 }, (_, index) => ({
    rating: 4,
    text: index < 6 ? "Otelin konumu harikaydı." : "Personel çok ilgiliydi.",
  }));
  const { entities } = await analyze(rows, { domain: "hotel" });
  expect(entities[0].aspects.location.rating).toBeGreaterThan(4);
});
