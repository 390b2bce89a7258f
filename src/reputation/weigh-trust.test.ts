import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { seededRandom } from "../random.js";
import { STARS } from "../ratings/scale.js";
import { mean } from "../statistics.js";
import { RatingTable } from "./rating-table.js";
import { ATTACKS, type Attack, type Direction, Market, OH_PROFILES, ring } from "./testing/attacks.js";
import { denseMarket, type Rating, type Row, sparseMarket, starsNear, weigh } from "./testing/market.js";
import { TRUST_METHODS } from "./trust-method.js";
import { weighTrust } from "./weigh-trust.js";

const hotels = new Market(sparseMarket(80, 110, seededRandom(1)));
const places = [...hotels.entities.keys()];

function shift(market: Market, attack: Attack, targets: string[], direction: Direction): number {
  const trust = weigh([...market.rows, ...attack(market, targets, direction, seededRandom(2))]);
  return mean(targets.map((entity) => Math.abs((trust.entity(entity).reputation ?? 0) - market.meanOf(entity))));
}

function guests(entity: string, count: number, firstDay: number, days: number, quality: number): Rating[] {
  const random = seededRandom(firstDay);
  return Array.from({ length: count }, (_, at) => ({
    entity,
    user: `${entity} ${firstDay} ${at}`,
    day: firstDay + Math.floor(random() * days),
    rating: starsNear(quality, 0.9, random),
  }));
}

const signalsOf = (rows: Row[], row: number) =>
  weigh(rows)
    .review(row)
    .reasons.map(({ signal }) => signal);

describe("attacks", () => {
  it.each(ATTACKS)("holds the shift to 0.12 stars: %s", (_, attack) => {
    expect(shift(hotels, attack, places.slice(-8), "down")).toBeLessThan(0.12);
    expect(shift(hotels, attack, places.slice(0, 8), "up")).toBeLessThan(0.12);
  });

  const films = new Market(denseMarket(500, 600, seededRandom(3)));
  it.each(OH_PROFILES)("holds Oh's profile to 0.12 stars: %s", (_, attack, directions) => {
    for (const direction of directions) {
      const targets = [...films.entities.keys()]
        .filter(
          (film) => Math.abs(films.of(film).length - 100) < 25 && films.meanOf(film) > 3.53 === (direction === "down"),
        )
        .slice(0, 10);
      expect(targets).toHaveLength(10);
      expect(shift(films, attack, targets, direction)).toBeLessThan(0.12);
    }
  });

  it("finds a ring that rates every entity of a small file, without dates", () => {
    const branches = new Market(["a", "b", "c"].flatMap((name, at) => guests(name, 60, 18_000 + at, 900, 4.2)));
    const fakes = ring(3, 3)(branches, ["a", "b", "c"], "down", seededRandom(1));
    const rows = [...fakes, ...branches.rows].map((row) => ({ ...row, day: null }));
    expect(signalsOf(rows, 0)).toEqual(["in-step"]);
    expect(weigh(rows).entity("a").reputation).toBeCloseTo(branches.meanOf("a"), 1);
  });

  it("finds a burst from dates alone, and says how large it was", () => {
    const rows = [...guests("a", 30, 18_500, 5, -5), ...guests("a", 100, 18_000, 1000, 4.5)].map((row) => ({
      ...row,
      user: null,
    }));
    const trust = weigh(rows);
    expect(trust.review(0).reasons[0].text).toMatch(/^One of 30 low ratings within \d+ days, far above/);
    expect(Object.keys(trust.summary.signals)).toEqual(["burst"]);
  });
});

describe("honest ratings", () => {
  const steady = guests("a", 150, 18_000, 1460, 4.3);
  const decline = steady.map((row) => (row.day > 19_000 ? { ...row, rating: Math.max(1, row.rating - 2) } : row));
  const regulars = guests("a", 30, 18_700, 7, 1).flatMap((row) => [
    row,
    ...[0, 1, 2, 3].map((at) => ({ ...row, entity: `${row.user} ${at}`, day: 18_100 + 50 * at, rating: 4 })),
  ]);
  it.each<[string, Rating[]]>([
    ["a market with no attack", hotels.rows],
    ["a real decline", decline],
    ["a decline that draws more reviews", [...decline, ...guests("a", 60, 19_000, 460, 1.8)]],
    ["a busy month", [...steady, ...guests("a", 60, 18_700, 30, 4.3)]],
    [
      "a crowded, worse season each year",
      [...steady, ...[0, 1, 2, 3].flatMap((year) => guests("a", 50, 18_150 + 365 * year, 60, 3))],
    ],
    ["a new hotel's opening", [...guests("a", 60, 18_000, 25, 5), ...guests("a", 80, 18_030, 700, 3.8)]],
    ["a flood from accounts with history", [...steady, ...regulars]],
  ])("leaves alone %s", (_, rows) => {
    expect(weigh(rows).summary.discounted).toBe(0);
  });
});

describe("text", () => {
  const original =
    "We spent four nights here in May and the garden terrace was the highlight, with breakfast served until eleven " +
    "and a kind night porter who found us a taxi to the airport before dawn.";
  const reworded = original.replace("four", "three").replace("kind", "helpful").toUpperCase();
  const other =
    "Parking costs far too much for a small yard behind the kitchens, and nobody at the desk could explain our final bill.";

  it("discounts reworded copies, but not their original, other texts or stock phrases", () => {
    const texts = [original, reworded, original, other, "Great hotel, friendly staff.", "Great hotel, friendly staff."];
    const trust = weigh(texts.map((text, at) => ({ entity: `e${at}`, day: 18_000 + at, text })));
    expect(texts.map((_, row) => trust.review(row).trust)).toEqual([1, 0.25, 0.25, 1, 1, 1]);
    expect(trust.entity("e1")).toEqual({ reputation: null, interval: null, discounted: 1 });
  });

  it("shares one review's weight among undated copies", () => {
    const trust = weigh([original, original].map((text) => ({ entity: "a", text })));
    expect([trust.review(0).trust, trust.review(1).trust]).toEqual([0.5, 0.5]);
  });

  it("discounts stars that contradict the text, unless this input's reviewers often rate so", () => {
    const glowing = (ratings: number[]) => ratings.map((rating) => ({ entity: "a", rating, sentiment: 0.98 }));
    expect(signalsOf(glowing([1, ...Array(40).fill(5)]), 0)).toEqual(["contradiction"]);
    expect(signalsOf(glowing([3, ...Array(40).fill(5)]), 0)).toEqual([]);
    expect(signalsOf(glowing([...Array(15).fill(1), ...Array(25).fill(5)]), 0)).toEqual([]);
  });
});

describe("reviewers and entities", () => {
  const contrary = (count: number) => places.slice(-count).map((entity) => ({ entity, user: "contrary", rating: 1 }));

  it("discounts a long record of dissent, and not a short one", () => {
    expect(signalsOf([...contrary(12), ...hotels.rows], 0)).toEqual(["outlier"]);
    expect(signalsOf([...contrary(3), ...hotels.rows], 0)).toEqual([]);
    const [first, ...rest] = weigh([...contrary(12), ...hotels.rows]).reviewers();
    expect(first.reputation).toBeLessThan(Math.min(...rest.map(({ reputation }) => reputation)));
  });

  it("does not let one rating top a ranking", () => {
    const trust = weigh([{ entity: "new", rating: 5 }, ...hotels.rows]);
    expect(trust.entity("new").reputation).toBe(5);
    expect(trust.entity("new").interval?.low).toBeLessThan(trust.entity(places[0]).interval?.low ?? 0);
  });

  it("brings sources to one scale", () => {
    const table = new RatingTable();
    for (const [source, rating] of [10, 3].entries())
      table.add({ entity: "a", user: null, date: null, text: "", rating, source }, null);
    const trust = weighTrust(table, { scale: STARS, sources: [{ scale: { min: 1, max: 10 } }, { scale: STARS }] });
    expect(trust.entity("a").reputation).toBe(4);
  });

  it.each(TRUST_METHODS)("keeps every figure in range, whatever is missing: %s", (method) => {
    const row = fc.record({
      entity: fc.constantFrom("a", "b", "__proto__"),
      user: fc.option(fc.constantFrom("x", "y", "z", "constructor")),
      day: fc.option(fc.integer({ min: -20, max: 40 })),
      rating: fc.option(fc.integer({ min: 1, max: 5 })),
      sentiment: fc.option(fc.constantFrom(0, 0.5, 1)),
    });
    const isShare = (value: number) => value >= 0 && value <= 1;
    const holds = (rows: Row[]) => {
      const trust = weigh(rows, method);
      rows.forEach(({ entity }, at) => {
        const { trust: weight, reasons } = trust.review(at);
        expect(weight).toSatisfy(isShare);
        if (method === "evidence") expect(reasons.length > 0).toBe(weight < 1);
        const { reputation, interval } = trust.entity(entity);
        if (reputation === null || interval === null) return;
        expect(
          1 <= interval.low && interval.low <= reputation && reputation <= interval.high && interval.high <= 5,
        ).toBe(true);
      });
      for (const { user: _, reviews: __, ...parts } of trust.reviewers())
        expect(Object.values(parts).every(isShare)).toBe(true);
    };
    fc.assert(fc.property(fc.array(row, { maxLength: 80, size: "max" }), holds), { seed: 1, numRuns: 30 });
  });
});
