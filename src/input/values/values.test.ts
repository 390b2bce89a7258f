import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { csv, fileOf, readAll } from "../testing/files.js";
import { parseDate } from "./dates.js";
import { parseRating } from "./ratings.js";
import { joinText } from "./text.js";

const repeat = (values, times) => Array.from({ length: times }, () => values).flat();
const rate = (ratings, options) =>
  readAll(
    ratings.map((rating) => ({ rating, text: "" })),
    options,
  );
const dates = async (cells, options, column = "date") =>
  (await readAll(fileOf("a.csv", csv([[column, "rating"], ...cells.map((cell) => [cell, 3])])), options)).reviews.map(
    ({ date }) => date,
  );

describe("ratings", () => {
  it.each([
    "4",
    "4,0",
    " 4.0 ",
    "4e0",
    "FOUR",
    "dört",
    "4 stars",
    "4 yıldız",
    "4/5",
    "4.0 out of 5 stars",
    "5 üzerinden 4",
    "★★★★☆",
    "⭐️⭐️⭐️⭐️",
    "ui_bubble_rating bubble_40",
    "4 - Good",
  ])("reads %s", (cell) => expect(parseRating(cell)?.value).toBe(4));

  it.each([
    [[5, 1, 0, -1], 1, 5, [5, 1, null, null]],
    [[9, "7,5", 2], 1, 10, [9, 7.5, 2]],
    [[9, 0, 7], 0, 10, [9, 0, 7]],
    [[100, 85, 33], 0, 100, [100, 85, 33]],
    [[50, 40, 10], 1, 5, [5, 4, 1]],
    [["4/10", "4/5"], 1, 10, [4, 8]],
    [["40%", "%100"], 0, 100, [40, 100]],
    [[1, -1, -10, 4, 10], -10, 10, [1, -1, -10, 4, 10]],
    [[1, 0, 1], 0, 1, [1, 0, 1]],
    [[4, "n/a", "STAR_RATING_UNSPECIFIED", -99], 1, 5, [4, null, null, null]],
  ])("finds the scale of %j", async (cells, min, max, values) => {
    const { scale, reviews } = await rate(cells);
    expect([scale, reviews.map(({ rating }) => rating)]).toEqual([{ min, max }, values]);
  });

  it("widens a scale for late rows", async () => {
    expect((await rate([...repeat([3], 5200), ...repeat([9], 600)])).scale).toEqual({ min: 1, max: 10 });
  });

  it("asks when one slip would change the scale, and obeys the answer", async () => {
    const ratings = [...repeat([4, 5], 20), 55];
    await expect(rate(ratings)).rejects.toThrow(/row 41: the rating 55 .* --scale/);
    const { reviews, notes } = await rate(ratings, { scale: { min: 1, max: 5 } });
    expect(reviews[40].rating).toBeNull();
    expect(notes.join()).toMatch(/1 rating outside the scale.*row 41/);
  });

  it("takes a scale from the header, and keeps that of aspects apart", async () => {
    expect((await readAll([{ "Rating (1-10)": 4 }])).scale).toEqual({ min: 1, max: 10 });
    const { sources } = await readAll([{ rating: 85, aspect_ratings: { room: 8, food: -1 } }]);
    expect(sources[0]).toMatchObject({ scale: { min: 0, max: 100 }, aspectScale: { min: 1, max: 10 } });
  });
});

describe("dates", () => {
  it.each([
    "2026-03-04T23:59:00-07:00",
    "2026/3/4",
    "20260304",
    "04.03.26",
    "March 4, 2026",
    "4th Mar 2026",
    "04-Mar-26",
    "4 Mart 2026 Çarşamba",
    "Wed, 04 Mar 2026 10:00:00 +0300",
    "Wed Mar 04 10:00:00 +0000 2026",
    46085,
    1772618400,
    "1.7726184e+12",
    new Date("2026-03-04"),
  ])("reads %s", (cell) => expect(parseDate(cell, "day-first")).toBe("2026-03-04"));

  it.each(["2026-02-30", "2 years ago", "5", "0000-00-00"])("does not read %s", (cell) =>
    expect(parseDate(cell, "day-first")).toBeUndefined(),
  );

  it("reads any day in either order", () => {
    const property = fc.property(
      fc.date({ min: new Date("1995-01-01"), max: new Date("2060-01-01"), noInvalidDate: true }),
      (date) => {
        const iso = date.toISOString().slice(0, 10);
        const [year, month, day] = iso.split("-");
        expect([
          parseDate(`${day}/${month}/${year}`, "day-first"),
          parseDate(`${month}/${day}/${year}`, "month-first"),
          parseDate(date.getTime(), "day-first"),
        ]).toEqual([iso, iso, iso]);
      },
    );
    fc.assert(property, { seed: 1 });
  });

  it("settles the order once, from any row, the language or the flag", async () => {
    expect((await dates([...repeat(["03/04/2026"], 9000), "03/25/2026"]))[0]).toBe("2026-03-04");
    expect(await dates(["03/04/2026"], {}, "Tarih")).toEqual(["2026-04-03"]);
    expect(await dates(["03/04/2026"], { dateOrder: "month-first" })).toEqual(["2026-03-04"]);
  });

  it("asks when the order is unknown or mixed", async () => {
    await expect(dates(["03/04/2026"])).rejects.toThrow(/a\.csv, row 2: "03\/04\/2026" .*--date-order/);
    await expect(dates(["25/04/2026", "04/25/2026"])).rejects.toThrow(/row 3: .*--date-order/);
  });
});

describe("text", () => {
  const body = (text, title = "") => joinText({ title, bodies: [text], liked: [], disliked: [] }).text;

  it("decodes breaks and entities, and leaves the rest as written", () => {
    expect(body("  B&amp;B<br />caf&eacute; &#39;x&#39; <b>R&D</b> &copy=1", "Hi")).toBe(
      "Hi\n  B&B\ncafé 'x' <b>R&D</b> &copy=1",
    );
  });

  it.each([
    "Güzel\n\n(Translated by Google)\nNice",
    "(Original) Güzel\n\n(Translated by Google)\nNice",
    "(Translated by Google) Nice\n\n(Original)\nGüzel",
  ])("keeps the original of %j", (text) => expect(body(text)).toBe("Güzel"));

  it("marks the liked and disliked parts", () => {
    const { text, hints } = joinText({ title: "Fine", bodies: [], liked: ["Pool"], disliked: ["Nothing worked"] });
    expect(hints.map(({ start, end, polarity }) => [text.slice(start, end), polarity])).toEqual([
      ["Pool", "positive"],
      ["Nothing worked", "negative"],
    ]);
  });
});
