import { Command } from "commander";
import { describe, expect, it } from "vitest";
import { addInputFlags, inputOptions } from "../cli/input-flags.js";
import { inspect } from "./inspect.js";
import { KeySet } from "./key-set.js";
import { openReviews } from "./open.js";
import { csv, fileOf, folderOf, jsonLines, readAll } from "./testing/files.js";

const booking = (...numbers) =>
  csv([
    ["Reservation number", "Positive review", "Negative review", "Review score"],
    ...numbers.map((number) => [number, "Pool", "", 8]),
  ]);
const google = (location, comment, updateTime = "2026-03-04T10:00:00Z") =>
  JSON.stringify({
    reviews: [
      {
        name: `accounts/1/locations/${location}/reviews/R`,
        starRating: "FIVE",
        comment,
        createTime: "2026-03-04T10:00:00Z",
        updateTime,
      },
    ],
  });
const field = async (name, input, options) => (await readAll(input, options)).reviews.map((review) => review[name]);

describe("a hotel group's folder", () => {
  it("becomes one comparison, by the files' names", async () => {
    const found = await readAll(
      folderOf({
        "Harbour Inn booking 2026-03.csv": booking(1, 2),
        "Harbour Inn booking 2026-04.csv": booking(2, 3),
        "google_harbour-inn.json": google(1, "Fine"),
        "pine-lodge-reviews (1).json": google(2, "Fine"),
        "prices.csv": "room,euros\nsingle,90\n",
        "~$open.xlsx": "lock",
        "out/summary.json": "{}",
        "out/entities.jsonl": jsonLines([{ entity: "Pine", rating: 4 }]),
        "out/reviews.jsonl": jsonLines([{ text: "Earlier result" }]),
      }),
    );
    expect(found.reviews.map(({ entity }) => entity)).toEqual([...Array(4).fill("Harbour Inn"), "pine-lodge"]);
    expect(found).toMatchObject({ scale: { min: 1, max: 5 }, skipped: { duplicate: 1 } });
    expect(found.reviews[0]).toMatchObject({
      rating: 8,
      source: 0,
      groups: { source: "Harbour Inn booking 2026-03.csv" },
    });
    expect(found.notes.join()).toMatch(/prices\.csv: not read/);
  });

  it("or by their folders' names", async () => {
    const folder = folderOf({
      "Harbour/spring.csv": booking(1),
      "Harbour/google/reviews.json": google(1, "a"),
      "Pine/spring.csv": booking(2),
    });
    expect(await field("entity", folder)).toEqual(["Harbour", "Harbour", "Pine"]);
    expect(await field("entity", folder, { merge: { pine: "Oak" } })).toEqual(["Harbour", "Harbour", "Oak"]);
    expect(await field("entity", folder, { entity: "All" })).toEqual(["All", "All", "All"]);
  });

  it("keeps the newest copy from Google Takeout, under the location's title", async () => {
    const { reviews } = await readAll(
      folderOf({
        "account-1/location-7/reviews.json": google(7, "Old"),
        "account-2/location-7/additionalData.json": '{"title": "Harbour Inn"}',
        "account-2/location-7/reviews-ABHRLXUg5x0aBcDeFgHiJkLm.json": google(7, "Edited", "2026-04-01T10:00:00Z"),
        "account-2/location-8/reviews.json": google(8, "Other"),
      }),
    );
    expect(reviews.map(({ entity, text }) => [entity, text])).toEqual([
      ["Harbour Inn", "Edited"],
      ["8", "Other"],
    ]);
  });
});

describe("duplicates", () => {
  it("go by id, not by words or row numbers", async () => {
    const folder = folderOf({
      "a.jsonl": jsonLines([
        { id: 1, text: "One" },
        { id: "review-0042", text: "First draft" },
        { text: "Nice" },
        { text: "Nice" },
      ]),
      "b.jsonl": jsonLines([
        { id: 1, text: "One" },
        { id: 1, text: "Two" },
        { id: "review-0042", text: "Edited" },
        ...Array.from({ length: 20 }, (_, at) => ({ id: 10 + at, text: "" })),
      ]),
    });
    const texts = await field("text", folder, { entity: "Inn" });
    expect(texts.filter(Boolean)).toEqual(["One", "First draft", "Nice", "Nice", "Two"]);
  });

  it("are not the reviews of two hotels that number theirs alike", async () => {
    const numbered = (...texts) => csv([["id", "text"], ...texts.map((text, at) => [`review_00${at}`, text])]);
    const folder = folderOf({ "Harbour.csv": numbered("Nice", "Loud"), "Pine.csv": numbered("Nice", "Cold") });
    expect(await field("text", folder)).toEqual(["Nice", "Loud", "Nice", "Cold"]);
  });

  it("are not the reviews whose ids Excel has rounded", async () => {
    const { reviews } = await readAll(fileOf("a.csv", booking("1.23457E+15", "1.23457E+15")));
    expect(reviews.map(({ id }) => id)).toEqual(["1", "2"]);
  });

  it("are told apart in a large set", () => {
    const set = new KeySet();
    const keys = Array.from({ length: 200_000 }, (_, at) => `review-${at}`);
    expect([keys.every((key) => set.add(key)), keys.some((key) => set.add(key))]).toEqual([true, false]);
  });
});

describe("nothing is lost", () => {
  it.each([
    ["flagged.csv", "text,rating,status\nBad,1,Flagged\nGood,5,Done\n"],
    ["null-text.json", '[{"text":null,"rating":1,"items":[]},{"text":"Good","rating":5}]'],
    ["bought.json", '[{"rating":1,"items":[{"sku":"a"},{"sku":"b"}]},{"text":"Good","rating":5}]'],
    ["page.json", '{"rating":3,"items":[{"text":"Bad","rating":1},{"text":"Good","rating":5}]}'],
    ["pandas.json", '{"text":{"0":"Bad","1":"Good"},"rating":{"0":1,"1":5},"value":{"0":2,"1":4}}'],
  ])("in %s", async (name, content) => {
    expect(await field("rating", fileOf(name, content))).toEqual([1, 5]);
  });

  it("in one column with no header", async () => {
    const texts = ["Great hotel and friendly staff", "The room was far too small"];
    expect(await field("text", fileOf("a.csv", texts.join("\n")))).toEqual(texts);
    expect(await field("text", fileOf("b.csv", ["How was your stay?", ...texts].join("\n")))).toEqual(texts);
  });

  it("in silence, where the only text may be an owner's reply", async () => {
    const { notes } = await readAll(fileOf("a.csv", "Rating,Response\n4,The room was very nice\n"));
    expect(notes.join()).toMatch(/"Response" was not read/);
  });
});

describe("columns", () => {
  it("of aspect scores follow the scale in their header", async () => {
    const { sources } = await readAll(fileOf("a.csv", "Rating (1-10),Cleanliness (1-10)\n8,2\n9,5\n"));
    expect(sources[0].aspectScale).toEqual({ min: 1, max: 10 });
  });

  it.each([
    ["Mobile", "0532 123 45 67"],
    ["Who", "+90 532 123 45 67"],
  ])("of phone numbers are hashed: %s", async (column, number) => {
    const [user] = await field("user", [{ text: "Fine", [column]: number }], { columns: { user: column } });
    expect(user).toMatch(/^[0-9a-f]{16}$/);
  });

  it("of versions are groups, and so are those that `inspect` names", async () => {
    const rows = ["2.1.0", "2.0.3"].flatMap((Version) => Array(3).fill({ text: "Fine", Version, floor: 1 }));
    expect((await field("groups", rows))[0]).toMatchObject({ Version: "2.1.0" });
    expect((await field("groups", rows, { columns: { groups: ["floor"] } }))[0]).toMatchObject({ floor: "1" });
  });

  it("are found by loose names and by their values", async () => {
    const { reviews } = await readAll([
      {
        "Your overall rating": 4,
        "Wifi rating": 2,
        "Date of visit": "2026-03-04",
        "Anything else?": "The room was very nice",
        "Manager response": "Thank you for staying here",
        Price: 120,
      },
    ]);
    expect(reviews).toMatchObject([{ rating: 4, date: "2026-03-04", text: "The room was very nice" }]);
    expect(reviews[0].aspectRatings).toEqual({ wifi: 2 });
  });

  it("may first appear late", async () => {
    const { reviews } = await readAll([
      ...Array(6000).fill({ rating: 4 }),
      { text: "Late", aspect_ratings: { room: 2 } },
    ]);
    expect(reviews.at(-1)).toMatchObject({ text: "Late", aspectRatings: { room: 2 } });
  });

  it("give identities, but not display names", async () => {
    const users = (...names) =>
      field(
        "user",
        names.map((user) => ({ user, text: "" })),
      );
    expect(await users("u1", "alice", "anonymous")).toEqual(["u1", "alice", null]);
    expect(await users("Anna K.", "John")).toEqual([null, null]);
    const [first, second] = await users("Al@example.com", "al@example.com");
    expect([first, first.includes("@")]).toEqual([second, false]);
  });

  it("of few values become groups, unless they are private", async () => {
    const rows = Array.from({ length: 8 }, (_, at) => ({
      text: "Fine",
      trip: at % 2 ? "family" : "solo",
      "Booking no": `X${at % 2}`,
      contact: `${at % 2}@example.com`,
    }));
    const { reviews } = await readAll(rows);
    expect(reviews[0].groups).toMatchObject({ source: "input", trip: "solo" });
    expect(JSON.stringify(reviews)).not.toMatch(/X0|@/);
  });

  it("that are ambiguous are settled by flags", async () => {
    const path = fileOf(
      "survey.csv",
      csv([
        ["Q1", "Q2", "rating", "mark", "email"],
        ["The room was very nice", "The food was too cold", 1, 4, "al@example.com"],
      ]),
    );
    await expect(readAll(path)).rejects.toThrow(/survey\.csv: the text could be in any of "Q1", "Q2".*--text-column/);
    await expect(readAll(path, { columns: { text: "Q3" } })).rejects.toThrow(/no column "Q3"/);
    const flags =
      "--text-column q1 --text-column Q2 --rating-column mark --user-column none --scale -10..10 --merge survey=Inn".split(
        " ",
      );
    const found = await readAll(path, inputOptions(addInputFlags(new Command()).parse(flags, { from: "user" }).opts()));
    expect(found.reviews).toMatchObject([
      { text: "The room was very nice\nThe food was too cold", rating: 4, user: null, entity: "Inn" },
    ]);
    expect(found.scale).toEqual({ min: -10, max: 10 });

    const { columns, roles, rows, problem } = await inspect(path);
    expect([columns.length, roles.rating, rows[0][4], problem.code]).toEqual([
      5,
      ["rating"],
      "(hidden)",
      "COLUMN_AMBIGUOUS",
    ]);
    expect((await inspect(path, { columns: { text: "Q1" } })).problem).toBeNull();
  });
});

it("keeps empty reviews, and counts what is missing or skipped", async () => {
  const { reviews, skipped, sources } = await readAll(fileOf("a.csv", "id,rating,text\n007,4,\n\n008,,Fine\n,,\n"));
  expect(reviews.map(({ id }) => id)).toEqual(["007", "008"]);
  expect([skipped, sources[0].missing]).toEqual([{ blank: 2 }, { text: 1, rating: 1, date: 2, user: 2 }]);
});

it("streams an endless input, and releases it", async () => {
  let released = false;
  async function* endless() {
    try {
      for (;;) yield { text: "Fine" };
    } finally {
      released = true;
    }
  }
  const source = await openReviews(endless());
  for await (const _ of source.batches) break;
  expect([released, source.progress()]).toEqual([true, null]);
});

it("reports a missing path at once", async () => {
  await expect(openReviews("no-such.csv")).rejects.toMatchObject({ code: "FILE_NOT_FOUND" });
});

it.each([
  [{ dateOrder: "dmy" }, "dateOrder must be one of day-first, month-first"],
  [{ format: "xls" }, "format must be one of"],
  [{ groupBy: "trip" }, "groupBy must be a list"],
  [{ columns: { stars: "Q1" } }, "Each key of columns must be one of"],
  [{ columns: { text: 1 } }, "columns.text must be a name"],
  [{ scale: "1-10" }, "scale must be a min below a max"],
])("refuses the option %o", async (options, message) => {
  const refusal = { code: "OPTION_INVALID", message: expect.stringContaining(message) };
  await expect(openReviews([{ text: "Fine" }], options)).rejects.toMatchObject(refusal);
});

it("uses a column once, however it is named", async () => {
  const path = fileOf("a.jsonl", jsonLines([{ id: "a", Text: "Fine" }]));
  const { reviews, sources } = await readAll(path, { columns: { text: ["Text", "text"] } });
  expect([reviews[0].text, sources[0].columns]).toEqual(["Fine", { id: ["id"], text: ["Text"] }]);
});

it("shows on inspection that a named column is missing", async () => {
  const { problem } = await inspect(fileOf("a.csv", "text,rating\nFine,4\n"), { columns: { rating: "Q9" } });
  expect(problem).toMatchObject({ code: "COLUMN_NOT_FOUND", message: expect.stringContaining('no column "Q9"') });
});

it("passes over what `starsift topics` wrote in a folder", async () => {
  const folder = folderOf({
    "labels.jsonl": jsonLines([{ text: "The user's own" }]),
    "out/.starsift/kept": "",
    "out/topics.json": JSON.stringify({ topics: [{ name: "room", text: "A result" }] }),
  });
  const { reviews, notes } = await readAll(folder);
  expect([reviews.length, notes.join()]).toEqual([1, expect.not.stringContaining("topics.json")]);
});

it("merges spellings of an entity's name, but not different numbers", async () => {
  const rows = ["Cable 1.5 m", "cable 1,5m", "Cable 15 m"].map((entity) => ({ entity, text: "Fine" }));
  expect(await field("entity", rows)).toEqual(["Cable 1.5 m", "Cable 1.5 m", "Cable 15 m"]);
});

it("hides a phone number, but not a phone's model", async () => {
  const rows = [{ text: "Fine", "Phone model": "Pixel", "Telefon markası": "Vestel", "Phone no": "555 0100" }];
  const [groups] = await field("groups", rows, { groupBy: ["Phone model", "Telefon markası", "Phone no"] });
  expect(groups).toMatchObject({ "Phone model": "Pixel", "Telefon markası": "Vestel" });
  expect(groups["Phone no"]).toMatch(/^[0-9a-f]{16}$/);
});
