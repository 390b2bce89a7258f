import { describe, expect, it } from "vitest";
import { starsift } from "../cli/testing/start.js";
import { analyze, evaluate, loadReader, trainLabeller, trainRatings } from "../index.js";
import { jsonLines } from "../input/testing/files.js";
import { scratchPaths, writeRows } from "../pipeline/testing/fixtures.js";
import { labelledSentences, SEEDS, scoredReviews } from "../prediction/testing/reviews.js";
import { seededRandom, shuffle } from "../random.js";

const newPath = scratchPaths();
const coded = labelledSentences();
const named = coded.map((row) => ({ ...row, aspect: row.aspect === "k1" ? "Food" : "Service" }));
const reviews = scoredReviews(150);
const domain = "restaurant";

describe("evaluate against labels", () => {
  it.each(["reader", "rules", "local-lda"])("scores %s under the labels' own names", async (method) => {
    const result = await evaluate([...named, { text: "Nice vase.", aspect: "decor" }], { method, domain, threads: 1 });
    expect(result).toMatchObject({ against: "labels", method, texts: 49, folds: null, unscored: ["decor"] });
    expect(Object.keys(result.likeliest.classes)).toEqual(["Food", "Service"]);
    for (const score of [result.likeliest.accuracy, result.polarity.accuracy, result.verdicts.f1]) {
      expect(score).toBeGreaterThan(0.8);
    }
  });

  it.each([{ method: "svm" }, { fit: true, domain }])("cross-validates what learns: %o", async (options) => {
    const result = await evaluate(coded, { ...options, folds: 3 });
    expect(result.folds).toBe(3);
    expect(result.likeliest.accuracy).toBeGreaterThan(0.9);
  });

  it("gives no credit for remembering labels", async () => {
    const random = seededRandom(1);
    const noise = Array.from({ length: 200 }, (_, n) => ({ text: `a word${n}`, aspect: random() < 0.5 ? "x" : "y" }));
    const model = newPath();
    await (await trainLabeller(noise)).save(model);
    expect((await evaluate(noise, { model })).likeliest.accuracy).toBe(1);
    expect((await evaluate(noise, { method: "svm" })).likeliest.accuracy).toBeLessThan(0.65);
  });

  it("scores whole texts that have only a polarity, from an iterator", async () => {
    const result = await evaluate(coded.map(({ text, polarity }) => ({ text, polarity })).values(), { domain });
    expect(result).toMatchObject({ aspects: null, likeliest: null, polarity: { cases: 48 } });
    expect(result.polarity.accuracy).toBeGreaterThan(0.9);
  });
});

describe("evaluate against stars", () => {
  it.each(["svr", "prank"])("cross-validates %s beside its baselines", async (method) => {
    const { reviews: level, entities, folds } = await evaluate(reviews, { method });
    expect([folds, level.cases, entities.cases]).toEqual([5, 150, 15]);
    expect(Object.keys(level.baselines)).toEqual(["mean stars", "predicted overall", "given overall"]);
    expect(level.l1).toBeLessThan(0.3);
    expect(level.baselines["given overall"]).toMatchObject({ rhoAspect: 0, coverage: 0 });
    expect(entities.map10).toBeGreaterThan(0.8);
  });

  it("gives the indirect setting its two baselines", async () => {
    const result = await evaluate(reviews, { indirect: true, aspects: SEEDS, per: "entity", minReviews: 5 });
    expect(result.reviews).toBeNull();
    expect(result.entities.baselines).toMatchObject({
      "predicted overall": { rhoAspect: 0 },
      supervised: { coverage: 1 },
    });
  });

  it("hides the aspect stars from an analysis", async () => {
    const few = reviews.slice(0, 40);
    const swapped = shuffle(
      few.map(({ aspect_ratings }) => aspect_ratings),
      seededRandom(1),
    );
    const options = { method: "rules", domain, threads: 1 };
    const honest = await evaluate(few, options);
    const blind = await evaluate(
      few.map((review, row) => ({ ...review, aspect_ratings: swapped[row] })),
      options,
    );
    expect(honest.reviews.rhoAspect).toBeGreaterThan(0.9);
    expect(blind.reviews.l1).toBeGreaterThan(1);
  });

  it("scores a saved model as it is", async () => {
    const model = newPath();
    await (await trainRatings(reviews, { learner: "prank" })).save(model);
    expect(await evaluate(reviews, { model })).toMatchObject({ method: "prank", folds: null, reviews: { l1: 0 } });
    await expect(evaluate(reviews, { model, method: "svr" })).rejects.toThrow(/settles the method/);
  });
});

describe("evaluate", () => {
  it.each([
    [coded, { domain }, /about k1, k2, and the method about food/],
    [named, { only: ["drinks"] }, /--only names "drinks"/],
    [named, { method: "rules", fit: true }, /--fit is for the reader/],
    [named, { method: "svm", against: "stars" }, /scored against labels/],
    [named, { method: "svr" }, /aspect stars/],
    [named.slice(0, 3), { method: "svm" }, /5 folds need/],
    [reviews, { method: "reader", indirect: true }, /--indirect is for training/],
    [[{ text: "Good.", rating: 5 }], {}, /has no labels.*aspect stars/],
  ])("refuses what it cannot score (%#)", async (rows, options, message) => {
    await expect(evaluate(rows, options)).rejects.toThrow(message);
  });

  it("prints tables for a file, and the library's answer as JSON for a pipe", async () => {
    const tables = await starsift("evaluate", writeRows(newPath(".jsonl"), coded), "--method", "svm").ended;
    expect(tables.stdout).toMatch(/accuracy 1\.000.*Confusion.*k1 +24 +0/s);
    const piped = starsift("evaluate", "-", "--method", "svr", "--json");
    piped.child.stdin.end(jsonLines(reviews));
    expect(JSON.parse((await piped.ended).stdout)).toEqual(await evaluate(reviews, { method: "svr" }));
  });
});

describe("analyze with labels", () => {
  const text = "The soup was delicious. Our waiter was rude.";

  it("learns aspects from their labels, and saves them", async () => {
    const [saveModel, notes] = [newPath(), []];
    const labels = writeRows(newPath(".jsonl"), coded);
    const aspects = { K1: ["dessert"], spare: ["parking"] };
    const analysis = await analyze([{ text }], {
      domain,
      labels,
      aspects,
      saveModel,
      onNote: (note) => notes.push(note),
    });
    expect(analysis.summary.aspects).toEqual(["k1", "k2"]);
    expect(analysis.reviews[0].aspects).toMatchObject({ k1: { polarity: "positive" }, k2: { polarity: "negative" } });
    expect(notes.join("\n")).toMatch(/left out: spare/);
    for (const options of [{ model: saveModel }, { domain, labels: coded, aspects }]) {
      expect((await loadReader(options)).read(text).sentences).toEqual(analysis.reviews[0].sentences);
    }
    await expect(analyze([{ text }], { model: saveModel, labels })).rejects.toThrow(/settles the labels/);
    await expect(analyze([{ text }], { labels, saveModel: labels })).rejects.toMatchObject({ code: "OUTPUT_IS_INPUT" });
  });

  it("refuses them for other methods", async () => {
    await expect(analyze([{ text }], { method: "rules", labels: coded })).rejects.toThrow(/Only the reader learns/);
  });
});
