import fc from "fast-check";
import { expect, it } from "vitest";
import type { ReviewRecord } from "../records.js";
import { ReviewSampler } from "./sampler.js";

function record(id: number, entity: string, more: Partial<ReviewRecord> = {}): ReviewRecord {
  const empty = {
    date: null,
    sentiment: null,
    reasons: [],
    sentences: [],
    aspects: {},
    aspect_ratings: {},
    groups: {},
  };
  return { ...empty, id: String(id), entity, rating: 4, language: "en", text: "Fine.", trust: 1, ...more };
}

function sample(records: ReviewRecord[], room?: number) {
  const sampler = new ReviewSampler(room);
  for (const own of records) sampler.add(own);
  const { reviews, signals } = sampler.finish();
  return { size: reviews.join("").length, kept: reviews.map((json) => JSON.parse(json)), signals };
}

it("keeps every review that fits, and never more than its room", () => {
  const texts = fc.array(fc.tuple(fc.constantFrom("a", "b", "__proto__"), fc.string({ maxLength: 200 })));
  const property = fc.property(texts, fc.integer({ min: 0, max: 3000 }), (rows, room) => {
    const records = rows.map(([entity, text], id) => record(id, entity, { text }));
    const whole = sample(records);
    expect(whole.kept).toHaveLength(records.length);
    const { size, kept } = sample(records, room);
    expect(size).toBeLessThanOrEqual(room);
    expect(kept.length === records.length).toBe(whole.size <= room);
  });
  fc.assert(property, { seed: 1 });
});

it("samples the whole stream evenly, without losing a small entity or a rare kind", () => {
  const copied = { reasons: [{ signal: "copied" as const, text: "Copied." }] };
  const records = Array.from({ length: 20_000 }, (_, id) =>
    record(id, id % 1000 === 999 ? "small" : "large", id % 500 === 0 ? copied : {}),
  );
  const { kept, signals } = sample(records, 60_000);
  const late = kept.filter(({ id }) => Number(id) >= 10_000).length / kept.length;
  expect(Math.abs(late - 0.5)).toBeLessThan(0.1);
  expect(kept.filter(({ entity }) => entity === "small").length).toBeGreaterThan(3);
  expect(kept.filter(({ reasons }) => reasons.length > 0).length).toBeGreaterThan(3);
  expect(signals.get("large").get("copied")).toBe(40);
});
