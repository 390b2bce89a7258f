import { describe, expect, it } from "vitest";
import { type Draft, type Said, summarise, times } from "../insights/testing/records.js";
import { type Example, fitWeights } from "./linear.js";

const rude: Said = ["service", "negative", "The [waiter] was {rude}."];
const tasty: Said = ["food", "positive", "The [soup] was {tasty}."];
const mixed: Draft = { rating: 3, said: [rude, tasty] };

describe("a review's aspects", () => {
  it("lie on either side of its overall stars, and only where mentioned", () => {
    const { aspects } = summarise([mixed]).reviews[0];
    expect(Object.keys(aspects)).toEqual(["service", "food"]);
    expect(aspects.service.rating).toBeLessThan(2.6);
    expect(aspects.food.rating).toBeGreaterThan(3.4);
  });

  it("are rated from the text where there are no stars", () => {
    const { reviews, overall } = summarise([{ said: [rude] }, { said: [tasty] }]);
    expect(reviews[0].aspects.service.rating).toBeLessThan(2.3);
    expect(reviews[1].aspects.food.rating).toBeGreaterThan(4);
    expect([reviews[0].rating, overall.rating]).toEqual([null, null]);
  });

  it("stay on the input's scale", () => {
    const [five, hundred] = [summarise([mixed]), summarise([{ ...mixed, rating: 50 }], { min: 0, max: 100 })];
    expect(hundred.reviews[0].aspects.food.rating).toBeCloseTo(25 * (five.reviews[0].aspects.food.rating - 1), 1);
    expect(hundred.overall.aspects.food.rating).toBeCloseTo(25 * (five.overall.aspects.food.rating - 1), 1);
  });

  it("keep the reviewer's own scores, and learn from them for the other reviews", () => {
    const { reviews } = summarise([mixed, ...times(200, { ...mixed, given: { service: 1 } })]);
    expect(reviews[1].aspects.service.rating).toBe(1);
    expect(reviews[0].aspects.service.rating).toBeLessThan(1.2);
  });
});

describe("an entity's aspects", () => {
  const serviceOf = (drafts: Draft[]) => summarise(drafts).overall.aspects.service;

  it("move further, and grow surer, with more reviews", () => {
    const [few, many] = [2, 100].map((count) => serviceOf([...times(count, mixed), ...times(count, { rating: 3 })]));
    expect(many.rating).toBeLessThan(few.rating);
    expect(many.high - many.low).toBeLessThan((few.high - few.low) / 2);
  });

  it("are weighted by trust", () => {
    const honest = times(20, { rating: 5, said: [["service", "positive", "{Kind} [staff]."]] });
    expect(serviceOf([...honest, ...times(20, { rating: 1, said: [rude], trust: 0.01 })]).rating).toBeGreaterThan(4.9);
  });

  it("are the reviewers' own mean where all gave a score, even with no text", () => {
    const service = serviceOf([1, 2].map((score) => ({ rating: 5, given: { service: score } })));
    expect(service).toMatchObject({ rating: 1.5, mentions: 0, given: { rating: 1.5, reviews: 2 } });
  });
});

it("fits least squares, and keeps the prior where there is no evidence", () => {
  const examples = [0, 1, 2, 3].map(
    (x): Example => ({
      features: [
        ["bias", 1],
        ["x", x],
      ],
      target: 2 - 3 * x,
    }),
  );
  const weights = fitWeights(examples, new Map([["unseen", 7]]), () => 1e-9);
  expect(weights.get("bias")).toBeCloseTo(2, 5);
  expect(weights.get("x")).toBeCloseTo(-3, 5);
  expect(weights.get("unseen")).toBe(7);
});
