import { readFileSync, writeFileSync } from "node:fs";
import { isDeepStrictEqual } from "node:util";
import { describe, expect, it } from "vitest";
import { starsift } from "../cli/testing/start.js";
import { loadLabeller, loadRatingModel, predictRatings, trainLabeller, trainRatings } from "../index.js";
import { scratchPaths, writeRows } from "../pipeline/testing/fixtures.js";
import { TOPIC_METHODS } from "../topics/settings.js";
import { bucketEdges } from "./describer.js";
import { fitPredictor } from "./predictor.js";
import { labelledSentences, SEEDS, scoredReviews } from "./testing/reviews.js";

const newPath = scratchPaths();
const reviews = scoredReviews(150);
const MIXED = "The soup was tasty and fresh. The waiter was rude and slow.";

describe("rating models", () => {
  it.each([
    { learner: "svr" },
    { learner: "prank" },
    ...TOPIC_METHODS.map((topicModel) => ({ topicModel, topics: 3, topicSettings: { iterations: 20 } })),
    { indirect: true, aspects: SEEDS },
  ])("tells the aspects apart, and answers the same once reloaded: %o", async (options) => {
    const model = await trainRatings(reviews, options);
    const { rating, aspects } = model.predict(MIXED);
    expect(aspects.food - aspects.service).toBeGreaterThan(2);
    expect(Math.abs(rating - 3)).toBeLessThan(1);
    const path = newPath();
    await model.save(path);
    const texts = [MIXED, "The bread was stale.", "unheard of"];
    expect(loadRatingModel(path).predict(texts)).toEqual(model.predict(texts));
  });

  it("gives a word a term of its own and one for each leading topic", async () => {
    const plain = await trainRatings(reviews);
    const topical = await trainRatings(reviews, { topicModel: "local-lda", topics: 1 });
    expect(plain.describe("The soup, the bread.").terms).toHaveLength(3);
    expect(topical.describe("The soup, the bread.").terms).toHaveLength(6);
  });

  it("cuts the leading shares into five even buckets", () => {
    expect(bucketEdges(Array.from({ length: 10 }, (_, place) => [(place + 1) / 10, 0]))).toEqual([0.3, 0.5, 0.7, 0.9]);
  });

  it("never learns from aspect stars when indirect, and rates only what is mentioned", async () => {
    const options = { indirect: true, aspects: SEEDS };
    const [seeing, blind] = [reviews, reviews.map(({ aspect_ratings: _, ...rest }) => rest)];
    const model = await trainRatings(blind, options);
    expect((await trainRatings(seeing, options)).predict(MIXED)).toEqual(model.predict(MIXED));
    expect(Object.keys(model.predict("The soup was tasty.").aspects)).toEqual(["food"]);
  });

  it("answers on the scales that it learned from, and not at all for an empty text", async () => {
    const doubled = reviews.map((review) => ({ ...review, aspect_ratings: { food: 2 * review.aspect_ratings.food } }));
    const model = await trainRatings(doubled, { learner: "prank", aspectScale: { min: 0, max: 10 } });
    expect(model.predict([MIXED, " "])).toEqual([
      { rating: 3, aspects: { food: 10 } },
      { rating: null, aspects: {} },
    ]);
  });

  it("fits the same weights on two threads as on one", async () => {
    const examples = Array.from({ length: 100 }, (_, row) => ({
      entity: "",
      overall: 1 + (row % 5),
      aspects: new Map([["food", 1 + (row % 3)]]),
      terms: Int32Array.from({ length: 10_500 }, (_, term) => term + 5000 * row),
      byAspect: new Map(),
    }));
    const [one, two] = await Promise.all([1, 2].map((threads) => fitPredictor(examples, [null, "food"], { threads })));
    expect(isDeepStrictEqual(one, two)).toBe(true);
  });

  it("rates entities if it was trained on them", async () => {
    const model = await trainRatings(reviews, { per: "entity" });
    const records = [];
    for await (const batch of predictRatings(model, reviews.slice(0, 16))) records.push(...batch);
    expect(model.info.examples).toBe(15);
    expect(records.map((record) => record.reviews)).toEqual([2, ...new Array(14).fill(1)]);
  });

  it.each([
    [reviews.slice(0, 9), {}, /needs 10 reviews/],
    [reviews.map(({ text, rating }) => ({ text, rating })), {}, /--indirect/],
    [reviews, { per: "entity", minReviews: 11 }, /entities of 11 reviews/],
    [reviews, { topics: 4 }, /--topics needs a --topic-model/],
    [reviews, { learner: "tree" }, /learner must be one of/],
  ])("refuses what cannot be learned (%#)", async (rows, options, message) => {
    await expect(trainRatings(rows, options)).rejects.toThrow(message);
  });
});

describe("the sentence labeller", () => {
  it("labels each sentence, the same once reloaded", async () => {
    const path = newPath();
    const labeller = await trainLabeller(labelledSentences());
    await labeller.save(path);
    const [sentences] = loadLabeller(path).label([`${MIXED} Zzz.`]);
    expect(sentences.map(({ aspect }) => aspect)).toEqual(["k1", "k2", null]);
    expect([sentences]).toEqual(labeller.label([`${MIXED} Zzz.`]));
  });

  it("needs texts that differ", async () => {
    await expect(trainLabeller(labelledSentences().slice(0, 5))).rejects.toMatchObject({ code: "ONE_CLASS" });
  });
});

describe("the commands", () => {
  const other = writeRows(newPath(".jsonl"), [{ id: "a", entity: "Cafe", text: MIXED }]);

  it("train ratings and predict in new processes", async () => {
    const model = newPath();
    await starsift("ratings", "train", writeRows(newPath(".jsonl"), reviews), "--out", model).ended;
    const { stdout } = await starsift("ratings", "predict", model, other).ended;
    expect(JSON.parse(stdout)).toEqual({ id: "a", entity: "Cafe", ...(await trainRatings(reviews)).predict(MIXED) });
  });

  it("train a labeller and predict", async () => {
    const model = newPath();
    await starsift("labeller", "train", writeRows(newPath(".jsonl"), labelledSentences()), "--out", model).ended;
    const { stdout } = await starsift("labeller", "predict", model, other).ended;
    expect(JSON.parse(stdout).sentences.map(({ aspects }) => aspects)).toEqual([["k1"], ["k2"]]);
  });

  it("do not save over a file that is no model", async () => {
    const path = newPath();
    writeFileSync(path, "notes that matter");
    expect(await starsift("ratings", "train", other, "--out", path).ended).toMatchObject({ code: 1 });
    expect(readFileSync(path, "utf8")).toBe("notes that matter");
  });
});
