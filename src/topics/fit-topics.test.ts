import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { describe, expect, test } from "vitest";
import { scratchFolder } from "../../tests/testing/scratch.js";
import { starsift } from "../cli/testing/start.js";
import { readAspects } from "../domains/read-aspects.js";
import { fileOf, jsonLines } from "../input/testing/files.js";
import { coherence } from "./coherence.js";
import { combineChains } from "./combine.js";
import { corpusOf } from "./corpus.js";
import { fitTopics } from "./fit-topics.js";
import { TOPIC_METHODS, topicSettings } from "./settings.js";
import { plantedReviews, SEEDS, THEMES } from "./testing/planted.js";
import { loadTopicModel } from "./topic-model.js";
import { writeLabels, writeTopics } from "./write-topics.js";

const folder = scratchFolder();

const reviews = plantedReviews(90);
const quick = { iterations: 60, threads: 1 };

describe.each(TOPIC_METHODS)("%s", (method) => {
  test("labels words that are not seeds by their company, and alike when reloaded or after other texts", async () => {
    const model = await fitTopics(reviews, {
      ...quick,
      method,
      aspects: SEEDS,
      ...(method === "mg-lda" && { globalTopics: 1 }),
    });
    const texts = ["Soup, cheese and cake.", "A ferry, a taxi, a station.", "The hot tub.", "Of the xyzzy."];
    expect(texts.map((text) => model.label(text)[0].name)).toEqual(["food", "transport", "bath", null]);
    const path = join(folder, `${method}.starsift`);
    await model.save(path);
    const reloaded = loadTopicModel(path);
    expect(reloaded.summary).toEqual(model.summary);
    expect(reloaded.label(reviews[1].text)).toEqual(model.label(reviews[1].text));
    expect(model.label("")).toEqual([]);
  });
});

test("notes the seeds that the corpus lacks, keeps empty reviews and leaves other languages out", async () => {
  const odd = [{ text: "" }, { text: "the of and" }, { text: "Oda çok temizdi ve personel çok ilgiliydi." }];
  const { summary } = await fitTopics([...reviews, ...odd], { ...quick, aspects: SEEDS });
  expect(summary).toMatchObject({ reviews: 92, tokens: 90 * 7 });
  expect(summary.notes.join()).toMatch(/another language.*: 1\..*seeds of bath.*"hot tub", "sauna"/);
});

test("threads do not change the result, and the seed does", async () => {
  const [one, two, other] = await Promise.all(
    [{}, { threads: 2 }, { seed: 2 }].map(
      async (options) => (await fitTopics(reviews, { ...quick, ...options })).summary,
    ),
  );
  expect(two).toEqual(one);
  expect(other.topics).not.toEqual(one.topics);
});

test("stops when aborted", async () => {
  const stopping = new AbortController();
  const onProgress = ({ stage }: { stage: string }) => stage === "sampling" && stopping.abort(new Error("stop"));
  const fitting = fitTopics(reviews, { iterations: 1e6, chains: 64, threads: 1, signal: stopping.signal, onProgress });
  await expect(fitting).rejects.toThrow("stop");
});

test.each([
  [{ topics: 0 }, "--topics must be a whole number from 1 to 250"],
  [{ topics: 2, aspects: SEEDS }, "--topics must be at least 3"],
  [{ iterations: 10, burnIn: 10 }, "--burn-in must be less than the 10 iterations"],
  [{ window: 2 }, "--window applies only to --method mg-lda"],
  [{ alpha: Number.NaN }, "--alpha must be a number"],
])("refuses %o", async (options, message) => {
  await expect(fitTopics(reviews, options)).rejects.toThrow(message);
});

test("refuses a corpus with no repeated word", async () => {
  await expect(fitTopics([{ text: "Good tea." }])).rejects.toMatchObject({ code: "TOO_FEW_WORDS" });
});

test("the command finds the themes unseeded, drafts an aspects file, and labels with its saved model", async () => {
  const [input, out, saved] = ["reviews.json", "out", "saved.starsift"].map((name) => join(folder, name));
  writeFileSync(input, JSON.stringify(reviews));
  const fitted = await starsift("topics", input, "--topics", "5", "--threads", "1", "-o", out, "--save-model", saved)
    .ended;
  expect(fitted.code).toBe(0);
  expect(JSON.parse(readFileSync(join(out, "topics.json"), "utf8"))).toEqual(loadTopicModel(saved).summary);
  const { aspects } = await readAspects(join(out, "suggested-aspects.json"), "hotel");
  for (const words of Object.values(THEMES))
    expect(aspects.map(({ seeds }) => seeds.en.toSorted())).toContainEqual(words.toSorted());

  expect(existsSync(join(out, "labels.jsonl"))).toBe(false);
  await starsift("topics", input, "--model", saved, "-o", out).ended;
  const lines = readFileSync(join(out, "labels.jsonl"), "utf8").trim().split("\n");
  const model = loadTopicModel(saved);
  expect(lines.map((line) => JSON.parse(line))).toEqual(
    reviews.map(({ id, text }) => ({ id, sentences: model.label(text) })),
  );
});

test("a model is never saved over a file that is not one, such as its input", async () => {
  const input = join(folder, "only-copy.json");
  writeFileSync(input, JSON.stringify(reviews));
  const saving = writeTopics(input, join(folder, "unused"), { ...quick, saveModel: input });
  await expect(saving).rejects.toMatchObject({ code: "OUTPUT_IS_INPUT" });
  await expect((await fitTopics(input, quick)).save(input)).rejects.toMatchObject({ code: "OUTPUT_EXISTS" });
  expect(JSON.parse(readFileSync(input, "utf8"))).toEqual(reviews);
});

test("a corpus too small for clear topics still suggests aspects", async () => {
  const model = await fitTopics(reviews.slice(0, 6), { threads: 1, chains: 1, topics: 12, alpha: 50 });
  expect((await readAspects(model.suggestAspects(), "hotel")).aspects.length).toBeGreaterThan(1);
});

test("a doubt about dates does not stop a model that has no use for them", async () => {
  const dated = reviews.map((review) => ({ ...review, date: "03/04/2026" }));
  expect((await fitTopics(dated, quick)).summary.reviews).toBe(90);
});

test("coherence is the mean NPMI of the pairs", () => {
  const corpus = corpusOf([
    [[0, 1], [], [2]],
    [[0, 1, 1], [3]],
  ]);
  expect(coherence([0, 1], corpus, "sentence")).toBeCloseTo(1);
  expect(coherence([0, 1, 2], corpus, "sentence")).toBeCloseTo(-1 / 3);
  expect(coherence([0, 2], corpus, "document")).toBeCloseTo(0);
});

test("seeded chains are averaged once their free topics are matched; unseeded, the likeliest is kept", () => {
  const settings = topicSettings({ topics: 3 });
  const chains = [
    { counts: Float32Array.of(2, 8, 0, 0, 0, 6), logLikelihood: -2 },
    { counts: Float32Array.of(4, 0, 6, 0, 6, 0), logLikelihood: -1 },
  ];
  expect(combineChains(chains, settings, 1).counts).toEqual(Float32Array.of(3, 0, 7, 0, 6, 0));
  expect(combineChains(chains, settings, 0)).toBe(chains[1]);
});

test("labels are never written over the input", async () => {
  const model = await fitTopics(reviews, quick);
  const file = fileOf("labels.jsonl", jsonLines(reviews));
  await expect(writeLabels(model, file, dirname(file), {})).rejects.toMatchObject({ code: "OUTPUT_IS_INPUT" });
});
