import fc from "fast-check";
import { expect, it } from "vitest";
import { FILTERS } from "./filters.js";
import { highlightsOf, runsOf } from "./highlights.js";
import { en } from "./messages/en.js";
import { tr } from "./messages/tr.js";
import { pack } from "./packing.js";
import type { Mark } from "./report-data.js";
import { timelineOf } from "./timeline.js";
import { unpack } from "./unpack.js";
import { fragmentOf, parseView } from "./view.js";

const anyText = fc.string({ unit: "grapheme", minLength: 1 });

it("brings any view back from its URL", () => {
  const filters = fc.option(fc.dictionary(fc.constantFrom(...FILTERS), anyText));
  const views = fc.record({
    language: fc.constantFrom("en", "tr"),
    page: fc.option(anyText, { nil: undefined }),
    filters,
  });
  fc.assert(
    fc.property(views, (view) => void expect(parseView(fragmentOf(view), "en")).toEqual(view)),
    { seed: 1 },
  );
  expect(parseView("#lang=xx&%E0%A4%A", "tr")).toEqual({ language: "tr", filters: null });
});

it("packs any text without loss or markup", () => {
  const property = fc.property(fc.string({ unit: "binary" }), (text) => {
    expect(pack([text, "\ud83d"])).toMatch(/^[\w+/=]+$/);
    expect(unpack(pack([text, "\ud83d"]))).toEqual([text, "\ud83d"]);
  });
  fc.assert(property, { seed: 1 });
});

it("spells a text exactly, however its highlights overlap", () => {
  const range = fc.tuple(fc.nat(30), fc.nat(30));
  const marks = fc.array(
    fc.tuple(
      fc.constant("room"),
      fc.constant("negative"),
      fc.constant(null),
      range,
      fc.option(range),
      fc.option(range),
    ),
  );
  const property = fc.property(anyText, marks, (text, own) => {
    const runs = runsOf(text, highlightsOf(text, own as Mark[], ["a"]), [0, text.length]);
    expect(runs.map((run) => run.text).join("")).toBe(text);
  });
  fc.assert(property, { seed: 1 });
});

it("charts months, quarters or years, as the reviews allow", () => {
  const months = (count: number, reviews: number) =>
    Array.from({ length: count }, (_, at) => ({
      month: `${2020 + Math.floor(at / 12)}-${String((at % 12) + 1).padStart(2, "0")}`,
      reviews,
      read: reviews,
      rating: 1 + (at % 3),
      aspects: { room: { positive: 0, negative: 1, neutral: 0 } },
    }));
  expect(timelineOf(months(24, 50), [], 36).months).toBe(1);
  expect(timelineOf(months(120, 50), [], 36).months).toBe(12);
  const sparse = timelineOf(months(24, 4), ["room", "constructor"], 36);
  expect(sparse.stretches[1]).toEqual({ start: "2020-04", reviews: 12, read: 12, rating: 2, complaints: [3, 0] });
});

it("fills the same blanks in both languages", () => {
  const blanks = (message: string) => message.match(/\{\w+\}/g)?.sort();
  for (const [name, message] of Object.entries(en.text)) expect(blanks(tr.text[name]), name).toEqual(blanks(message));
});
