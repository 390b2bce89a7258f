import { beforeAll, describe, expect, it } from "vitest";
import { type Analysis, analyze } from "../pipeline/analyze.js";
import { Archive } from "./archive.js";
import { assemble } from "./assemble.js";
import { ANY, type Filters, filterReviews } from "./filters.js";
import { headlinesOf, ledeOf } from "./headlines.js";
import { renderReport } from "./render.js";
import { analyzeExample, inputOf, QUICK, scopeOf } from "./testing/reports.js";
import { stretchFilters } from "./timeline.js";
import { plainText } from "./wording.js";

let example: Analysis;
beforeAll(async () => {
  example = await analyzeExample();
});

function headlines(entity?: string) {
  return new Map(headlinesOf(scopeOf(example, entity)).map((headline) => [headline.label, headline]));
}

describe("the findings", () => {
  it("tell the example's stories", () => {
    const found = headlines();
    expect(found.get("Getting worse")).toMatchObject({ title: "Facilities", entity: "Harbourlight Hotel" });
    expect(plainText(found.get("Getting worse").text)).toMatch(/March 2026.*wifi/);
    expect(found.get("Doubtful ratings").entity).toBe("Station Gate Inn");
    expect(found.get("Best rated").title).toBe("The Alder House");
    expect(found.get("Least happy group").title).toBe("Trip type: Business");
    expect(found.get("Keep it up").title).not.toBe(found.get("Fix first").title);
  });

  it("do not ask to fix what has been mended", () => {
    const found = headlines("Lale Konak");
    expect(found.get("Getting better").title).toBe("Food and drink");
    expect(found.get("Fix first")?.title).not.toBe("Food and drink");
  });

  it("open in the language of most reviews, and warn of a small file", async () => {
    const turkish = await analyze([{ rating: 2, text: "Oda çok kirliydi ve personel kabaydı." }], QUICK);
    expect(plainText(ledeOf(scopeOf(turkish)))).toMatch(/5 üzerinden 2,0.*ipucu/);
  });

  it("stand in the file as text, for previews that run no script", () => {
    expect(renderReport(inputOf(example))).toMatch(/<noscript>.*Getting worse: Facilities \(Harbourlight Hotel\)/);
  });
});

it("opens exactly as many reviews as each count says", () => {
  const { archive } = scopeOf(example);
  const { rows, summary } = archive.overview;
  const check = (filters: Filters, count: number) =>
    expect(filterReviews(archive.reviews(), filters), JSON.stringify(filters)).toHaveLength(count);
  for (const entity of [undefined, ...rows.map(({ name }) => name)]) {
    const page = archive.page(entity);
    check({ entity }, page.reviews);
    check({ entity, discounted: ANY }, page.discounted);
    for (const [discounted, count] of page.signals) check({ entity, discounted }, count);
    for (const { key, reviews } of [...page.complaints, ...page.strengths]) check({ entity, subject: key }, reviews);
    for (const { name, mentions, positive, negative } of page.aspects) {
      check({ entity, aspect: name }, mentions);
      check({ entity, aspect: name, polarity: "positive" }, positive);
      check({ entity, aspect: name, polarity: "negative" }, negative);
    }
    for (const stretch of page.timeline.stretches)
      check({ entity, ...stretchFilters(stretch, page.timeline) }, stretch.reviews);
  }
  for (const { column, value, reviews } of summary.groups) check({ column, value }, reviews);
  for (const { target, reviews } of summary.unmatched.targets) check({ unmatched: target }, reviews);
  for (const [language, count] of Object.entries(summary.languages)) check({ language }, count);
});

it("holds no reviewer, nor a column whose values each belong to one review", async () => {
  const rows = ["Ada Quill", "Bo Tran", "Cy Voss"].map((name, at) => ({
    user: `account-${at}`,
    host: name,
    rating: 4,
    text: "Nice room.",
  }));
  const analysis = await analyze(rows, { ...QUICK, groupBy: ["host"] });
  expect(analysis.reviews[0].groups.host).toBe("Ada Quill");
  const { archive, page } = scopeOf(analysis);
  expect(JSON.stringify([archive.overview, page, archive.reviews()])).not.toMatch(/Quill|account-/);
});

it("gives up quotes, then entities and reviews, to stay within its room, and keeps its numbers", () => {
  const entities = Array.from({ length: 400 }, (_, at) => ({
    ...example.entities[at % 5],
    entity: `Hotel ${at}`,
    reviews: 1000 - at,
  }));
  const reviews = Array.from({ length: 3000 }, (_, at) => example.reviews[at % example.reviews.length]);
  const summary = { ...example.summary, entities: entities.length, reviews: reviews.length };
  const fitted = (room: number) => {
    const data = assemble(inputOf({ ...example, summary, entities, reviews }), room);
    expect([data.overview, ...data.pages, ...data.reviews].join("").length).toBeLessThan(room);
    return new Archive(data);
  };
  const tight = fitted(120_000);
  expect(tight.overview.rows).toHaveLength(400);
  expect(tight.page("Hotel 399")).toMatchObject({ isBrief: true, reviews: 601, rating: entities[399].rating });
  expect(tight.overview.sampled).toBeLessThan(reviews.length);
  expect(tight.reviews()).toHaveLength(tight.overview.sampled);
  const tighter = fitted(25_000).overview;
  expect(tighter.rows.length).toBeLessThan(400);
  expect(tighter.rows[0].name).toBe("Hotel 0");
  expect(tighter.overall.reviews).toBe(example.reviews.length);
});
