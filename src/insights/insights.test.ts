import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { POLARITIES } from "../opinions/opinion.js";
import { type Draft, type Said, summarise, times } from "./testing/records.js";

const rude: Said = ["service", "negative", "The [waiter] was {rude}."];
const kind: Said = ["service", "positive", "The [waiter] was {kind}."];
const small: Said = ["room", "negative", "Our [room] was {small}."];
const view: Said = ["location", "positive", "A {stunning} [view] of the bay."];
const plain: Said = ["room", "neutral", "We had a [room] upstairs."];

describe("complaints and strengths", () => {
  it("ranks a rare, costly complaint above a frequent, harmless one", () => {
    const { overall } = summarise([
      ...times(100, { rating: 5, said: [plain] }),
      ...times(80, { rating: 5, said: [small] }),
      ...times(10, { rating: 1, said: [rude] }),
      ...times(10, { rating: 1, said: [small, rude] }),
    ]);
    expect(overall.complaints).toMatchObject([
      { aspect: "service", target: "waiter", opinion: "rude", reviews: 20 },
      { target: "room", opinion: "small", reviews: 90 },
    ]);
    // The mean would be 5 without the waiter, and is 4.6.
    expect(overall.complaints[0].stars).toBeGreaterThan(0.3);
    expect(overall.complaints[0].stars).toBeLessThan(0.42);
    expect(overall.complaints[1].stars).toBeLessThan(0.08);
    expect(overall.aspects.service.lost).toBe(overall.complaints[0].stars);
  });

  it("blames nothing where no stars are lost", () => {
    expect(summarise([{ rating: 5, said: [small] }]).overall.complaints).toMatchObject([{ target: "room", stars: 0 }]);
  });

  it("finds what wins stars", () => {
    const { overall } = summarise([
      ...times(50, { rating: 5, said: [view, kind] }),
      ...times(50, { rating: 3, said: [kind] }),
      ...times(50, { rating: 3, said: [plain] }),
    ]);
    expect(overall.strengths[0]).toMatchObject({ target: "view", opinion: "stunning", reviews: 50 });
  });

  it.each<[Draft["language"], string[]]>([
    ["en", ["[Elevators] were {slow}.", "The [elevator] is {broken}.", "A {slow} [hotel elevator]."]],
    ["tr", ["[Asansör] {yavaş}.", "[Asansörler] {bozuk}.", "Otelin [asansörü] {yavaş}."]],
  ])("merges the forms of a target: %s", (language, texts) => {
    const { overall } = summarise(
      texts.map((text) => ({ language, rating: 2, said: [["facilities", "negative", text]] })),
    );
    expect(overall.complaints).toMatchObject([{ reviews: 3 }]);
  });

  it("splits a broad target by what is said of it, and leaves out verdicts on the whole", () => {
    const said: Said[] = [
      small,
      ["room", "negative", "A {very noisy} [room]."],
      ["general", "negative", "An {awful} [hotel]."],
    ];
    const { overall } = summarise(times(3, { rating: 2, said }));
    expect(overall.complaints.map(({ opinion }) => opinion).sort()).toEqual(["small", "very noisy"]);
  });

  it("lists a bare verdict on a broad target only where nothing specific explains more", () => {
    const awful: Draft = { rating: 2, said: [["room", "negative", "An {awful} [room]."]] };
    const opinions = (drafts: Draft[]) => summarise(drafts).overall.complaints.map(({ opinion }) => opinion);
    expect(opinions([awful])).toEqual(["awful"]);
    expect(opinions([awful, ...times(2, { rating: 2, said: [small] })])).toEqual(["small"]);
  });

  it.each([
    ["The Harbourlight Beach Hotel", ["Harbourlight", "Harbourlight hotel"], ["beach", "Harbourlight gym"]],
    ["Pizza Palace", ["Pizza Palace"], ["pizza"]],
    ["Acme headphones with noise cancelling", ["Acme headphones"], ["noise cancelling"]],
  ])("does not take the name of %s for a complaint", (entity, names, things) => {
    const said = [...names, ...things].map((target): Said => ["service", "negative", `[${target}] is {dreary}.`]);
    const { complaints } = summarise([{ entity, rating: 1, said }]).overall;
    expect(complaints.map(({ target }) => target)).toEqual(things.map((thing) => thing.toLowerCase()));
  });

  it.each<[Draft["language"], string, string | null]>([
    ["en", "The [shower] {didn't} drain.", null],
    ["en", "The [shower] {was not} there.", null],
    ["en", "[Towels] were {not enough}.", "not enough"],
    ["tr", "[Havlu] {yoktu}.", null],
    ["tr", "[Klima] {çalışmıyordu}.", "çalışmıyordu"],
  ])("shows no bare negation as what is said: %s %s", (language, text, opinion) => {
    const { complaints } = summarise([{ language, rating: 2, said: [["room", "negative", text]] }]).overall;
    expect(complaints).toMatchObject([{ opinion }]);
  });

  it("counts a review once, however often it repeats itself", () => {
    const { overall } = summarise([{ rating: 1, said: [rude, rude, rude] }]);
    expect(overall.complaints[0].reviews).toBe(1);
    expect(overall.aspects.service).toMatchObject({ mentions: 1, negative: 1 });
  });
});

describe("quotes", () => {
  it("puts the typical first, for and against, without repeats", () => {
    const { overall } = summarise([
      { rating: 2, said: [["service", "negative", "The [valet] {scratched} our hire car on Sunday."]] },
      ...times(9, { rating: 2, said: [rude] }),
      { rating: 2, said: [["service", "negative", "The [waiter] was very {rude}!"]] },
      { rating: 5, said: [kind] },
    ]);
    const quotes = overall.aspects.service.quotes.map(({ polarity, text }) => `${polarity} ${text}`);
    expect(quotes).toHaveLength(3);
    expect(quotes[0]).toBe("positive The waiter was kind.");
    expect(quotes[1]).toMatch(/^negative The waiter was/);
  });

  it("cuts a long sentence down to the clause that matters", () => {
    const text = `${"We drove down and then we parked and ".repeat(5)}went in, the [waiter] was {rude}, and we left.`;
    const { overall } = summarise([{ rating: 2, said: [["service", "negative", text]] }]);
    expect(overall.aspects.service.quotes).toEqual([
      { review: "r0", text: "the waiter was rude", polarity: "negative" },
    ]);
  });
});

describe("comparisons", () => {
  it("holds each entity against the others, and marks only what is beyond chance", () => {
    const { entities } = summarise([
      ...times(60, { entity: "good", rating: 5, said: [kind] }),
      ...times(60, { entity: "poor", rating: 3, said: [rude, view] }),
      { entity: "new", rating: 4, said: [kind] },
    ]);
    const [good, poor, fresh] = entities.map(({ aspects }) => aspects.service.versus);
    expect([good?.significant, poor?.significant, fresh?.significant]).toEqual([true, true, false]);
    expect(poor?.difference).toBeLessThan(-2);
    expect(entities[1].aspects.location.versus).toBeNull();
  });

  it("groups by columns that divide the reviews, in natural order", () => {
    const drafts = Array.from({ length: 1100 }, (_, at) => ({
      rating: at % 2 ? 5 : 1,
      groups: { version: at % 2 ? "1.9" : "1.10", source: "one.csv", order: `o${at}` },
    }));
    expect(summarise(drafts).groups).toMatchObject([
      { column: "version", value: "1.9", reviews: 550, rating: 5 },
      { column: "version", value: "1.10", reviews: 550, rating: 1 },
    ]);
  });

  it("lists what fits no aspect", () => {
    const pets = (polarity: Said[1], text: string): Draft => ({ said: [[null, polarity, text], kind] });
    const { unmatched } = summarise([pets("positive", "A {sweet} [dog]."), pets("negative", "{Loud} [dogs].")]);
    expect(unmatched).toEqual({ share: 0.5, targets: [{ target: "dog", reviews: 2 }] });
  });

  it("dates a change, and counts each month", () => {
    const { overall } = summarise([
      ...times(30, { date: "2025-06-03T10:00:00Z", rating: 2, said: [rude] }),
      ...times(30, { date: "2025-01-20", rating: 5, said: [kind] }),
    ]);
    expect(overall.trends).toEqual([
      { aspect: "service", direction: "down", since: "2025-06-03", before: 0, after: 1 },
    ]);
    expect(overall.timeline[0]).toEqual({
      month: "2025-01",
      read: 30,
      reviews: 30,
      rating: 5,
      aspects: { service: { positive: 30, negative: 0, neutral: 0 } },
    });
  });
});

it("gives consistent, finite findings for any reviews", () => {
  const said = fc.tuple(
    fc.constantFrom("room", "general", "__proto__", null),
    fc.constantFrom(...POLARITIES),
    fc.constantFrom(rude[2], small[2], "Meh."),
  );
  const draft = fc.record(
    {
      entity: fc.constantFrom("a", "constructor"),
      rating: fc.integer({ min: 1, max: 5 }),
      trust: fc.constantFrom(0, 0.01, 1),
      said: fc.array(said, { maxLength: 4 }),
      given: fc.constant({ value: 2 }),
    },
    { requiredKeys: [] },
  );
  const holds = (drafts: Draft[]) => {
    const { overall, entities } = summarise(drafts);
    expect(entities.reduce((sum, { reviews }) => sum + reviews, 0)).toBe(drafts.length);
    for (const { aspects, complaints, strengths } of [overall, ...entities]) {
      for (const { low, rating, high, mentions, positive, negative, neutral, lost, won, versus } of Object.values(
        aspects,
      )) {
        expect(1 <= low && low <= rating && rating <= high && high <= 5 && lost >= 0 && won >= 0).toBe(true);
        expect(Number.isFinite(lost + won + (versus?.difference ?? 0))).toBe(true);
        expect(positive + negative + neutral).toBe(mentions);
      }
      expect([...complaints, ...strengths].every(({ stars }) => stars >= 0 && stars <= 4)).toBe(true);
    }
  };
  fc.assert(fc.property(fc.array(draft), holds), { seed: 1, numRuns: 60 });
});
