import { execFile } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { describe, expect, it } from "vitest";
import { scratchFolder } from "../../tests/testing/scratch.js";
import { csv as csvOf, fileOf } from "../input/testing/files.js";
import { LEARNER_NAMES } from "../learners/learner-names.js";
import { packageFile } from "../package-files.js";
import { loadSentimentModel } from "./sentiment-model.js";
import { sampleReviews } from "./testing/reviews.js";
import { compareSentiment, trainSentiment } from "./train.js";

const folder = scratchFolder();

const ALL = ["positive", "negative", "neutral"];
const TEXTS = ["The garden was lovely.", "The garden was filthy."];
const train = (rows, options = {}) => trainSentiment(rows, { threads: 1, ...options });
const without = (rows, field) => rows.map(({ [field]: _, ...rest }) => rest);
const polaritiesOf = (model, texts = TEXTS) => model.predict(texts).map(({ polarity }) => polarity);

describe("trainSentiment", () => {
  it.each(LEARNER_NAMES)("trains %s, and a reloaded model answers alike", async (learner) => {
    const settings = ["logistic", "svm"].includes(learner) ? {} : { trees: 40 };
    const model = await train(sampleReviews(40, ALL), { learner, settings, features: "bow", folds: 2 });
    const texts = ["lovely", "filthy", "average"].map((word) => `The garden was ${word} when we stayed there.`);
    expect(polaritiesOf(model, texts)).toEqual(ALL);
    const path = join(folder, `${learner}.model`);
    await model.save(path);
    expect(loadSentimentModel(path).predict(texts)).toEqual(model.predict(texts));
    expect(loadSentimentModel(path).info).toEqual(model.info);
  });

  it("learns from stars on any scale, and keeps middle ones only when asked", async () => {
    const rows = without(sampleReviews(20, ALL), "polarity").map((row) => ({ ...row, rating: 2 * row.rating }));
    const notes = [];
    const model = await train(rows, { onNote: (note) => notes.push(note) });
    expect(model.info).toMatchObject({ polarities: ["positive", "negative"], reviews: 40, language: "en" });
    expect(polaritiesOf(model)).toEqual(["positive", "negative"]);
    expect(notes.join()).toContain("20 with a middle rating");
    expect((await train(rows.values(), { neutral: true })).info.polarities).toEqual(ALL);
  });

  it("puts labels before stars, unless told not to", async () => {
    const rows = sampleReviews(20).map((row) => ({ ...row, rating: 6 - row.rating }));
    expect(polaritiesOf(await train(rows))).toEqual(["positive", "negative"]);
    expect(polaritiesOf(await train(rows, { polarityColumn: null }))).toEqual(["negative", "positive"]);
  });

  it.each([
    ["polarity", [1, 0], undefined],
    ["polarity", [1, -1], undefined],
    ["Sentiment", ["Olumlu", "OLUMSUZ"], undefined],
    ["label", [1, 0], undefined],
    ["verdict", ["pos", "neg"], "verdict"],
  ])("reads a column %s of %o", async (column, [good, bad], polarityColumn) => {
    const rows = sampleReviews(20).map(({ text, polarity }) => ({
      text,
      [column]: polarity === "positive" ? good : bad,
    }));
    expect(polaritiesOf(await train(rows, { polarityColumn }))).toEqual(["positive", "negative"]);
  });

  it("does not take a numeric label for a polarity where there are stars", async () => {
    const rows = sampleReviews(20).map(({ text, rating }) => ({ text, rating, label: rating === 1 ? 1 : 0 }));
    expect(polaritiesOf(await train(rows.values()))).toEqual(["positive", "negative"]);
  });

  it("passes on the input's notes, but none on entities or trust", async () => {
    const rows = sampleReviews(20).map(({ text, rating }) => [text, rating, "03/04/2026"]);
    const notes = [];
    const path = fileOf("--entity.csv", csvOf([["Anything else?", "rating", "date"], ...rows]));
    await train(path, { language: "en", onNote: (note) => notes.push(note) });
    expect(notes).toEqual([expect.stringContaining('took "Anything else?"'), expect.stringContaining("Labels from")]);
  });

  it("counts the rows that it cannot use", async () => {
    const odd = [{ text: "", polarity: "positive" }, { text: "Hm." }, { text: "Both.", polarity: "mixed" }];
    const notes = [];
    const model = await train([...sampleReviews(20), ...sampleReviews(2, ["neutral"]), ...odd], {
      onNote: (note) => notes.push(note),
    });
    expect(model.info.reviews).toBe(40);
    expect(notes.join()).toContain("1 with no text, 1 with no label, 1 with an unknown label, 2 neutral");
  });

  it("warns when the texts do not predict the labels", async () => {
    const notes = [];
    const rows = sampleReviews(20).map((row) => ({ ...row, text: "We stayed two nights." }));
    await train(rows, { onNote: (note) => notes.push(note) });
    expect(notes.at(-1)).toContain("little better than a guess");
  });

  it("gives an empty text no polarity", async () => {
    expect((await train(sampleReviews(10))).predict(" ")).toEqual({
      polarity: null,
      probability: null,
      probabilities: null,
    });
  });

  it.each([
    ["ONE_CLASS", sampleReviews(20, ["positive"]), {}],
    ["TOO_FEW_ROWS", sampleReviews(3), {}],
    ["LABELS_MISSING", without(without(sampleReviews(20), "polarity"), "rating"), {}],
    ["LABELS_UNKNOWN", sampleReviews(20).map((row) => ({ ...row, polarity: "happy" })), {}],
    ["COLUMN_NOT_FOUND", sampleReviews(20), { polarityColumn: "verdict" }],
    ["OPTION_INVALID", sampleReviews(20), { learner: "bayes" }],
    ["OPTION_INVALID", sampleReviews(20), { settings: { trees: 5 } }],
  ])("refuses with %s", async (code, rows, options) => {
    await expect(train(rows, options)).rejects.toMatchObject({ code });
  });
});

describe("compareSentiment", () => {
  it("scores all ten pairs, and fits the best", async () => {
    const { scores, fitBest } = await compareSentiment(sampleReviews(12), { threads: 1, folds: 2 });
    expect(new Set(scores.map(({ learner, features }) => learner + features)).size).toBe(10);
    expect(scores[0].macroF1).toBe(Math.max(...scores.map(({ macroF1 }) => macroF1)));
    expect(fitBest().info).toMatchObject(scores[0]);
  });
});

describe("starsift sentiment", () => {
  const starsift = (...args) =>
    promisify(execFile)(process.execPath, [packageFile("dist/cli/main.js"), "sentiment", ...args]);
  const rows = sampleReviews(20);
  const input = join(folder, "labelled.csv");
  const csv = ["id,text,polarity", ...rows.map(({ id, text, polarity }) => [id, text, polarity])].join("\n");
  writeFileSync(input, csv);

  it("trains the same bytes on two threads, and predicts as the library does in a new process", async () => {
    const [ours, theirs] = ["library.model", "command.model"].map((name) => join(folder, name));
    const model = await train(input, { learner: "catboost", settings: { trees: 30 } });
    await model.save(ours);
    await starsift("train", input, "--learner", "catboost", "--set", "trees=30", "--threads", "2", "--out", theirs);
    expect(readFileSync(theirs).equals(readFileSync(ours))).toBe(true);
    const { stdout } = await starsift("predict", ours, input);
    expect(
      stdout
        .trim()
        .split("\n")
        .map((line) => JSON.parse(line)),
    ).toEqual(rows.map(({ id, text }) => ({ id, ...model.predict(text) })));
  });

  it("does not save over a file that is not a model", async () => {
    await expect(starsift("train", input, "--out", input)).rejects.toMatchObject({
      stderr: expect.stringContaining("not a model"),
    });
    expect(readFileSync(input, "utf8")).toBe(csv);
  });
});
