/** The results as flat tables, for the CSV files and the workbook. */
import type { AspectRating, Driver, EntityRecord, GroupRecord, ReviewRecord } from "../records.js";
import type { Cell } from "./cells.js";

export interface Table<Item> {
  name: string;
  header: string[];
  rowsOf(item: Item): Cell[][];
}

const RATING_HEADER = ["rating", "low", "high", "mentions", "positive", "negative", "neutral"] as const;

function ratingCells(rating: AspectRating): Cell[] {
  return RATING_HEADER.map((field) => rating[field]);
}

export const OPINIONS: Table<ReviewRecord> = {
  name: "Opinions",
  header: "review entity date rating language trust aspect polarity score target opinion sentence".split(" "),
  rowsOf({ id, entity, date, rating, language, text, trust, sentences }) {
    const review = [id, entity, date, rating, language, trust];
    return sentences.flatMap(({ start, end, opinions }) =>
      opinions.map(({ aspect, polarity, score, target, opinion }) =>
        review.concat(aspect, polarity, score, target?.text ?? null, opinion?.text ?? null, text.slice(start, end)),
      ),
    );
  },
};

export const GROUPS: Table<GroupRecord> = {
  name: "Groups",
  header: ["column", "value", "reviews", "overall_rating", "aspect", ...RATING_HEADER],
  rowsOf({ column, value, reviews, rating, aspects }) {
    const group = [column, value, reviews, rating];
    const rows = Object.entries(aspects).map(([name, aspect]) => group.concat(name, ratingCells(aspect)));
    return rows.length > 0 ? rows : [group];
  },
};

const ASPECTS: Table<EntityRecord> = {
  name: "Aspects",
  header: ["entity", "aspect", ...RATING_HEADER, "stars_lost", "stars_won", "given_rating", "versus_others"],
  rowsOf: ({ entity, aspects }) =>
    Object.entries(aspects).map(([name, aspect]) => {
      const { lost, won, given, versus } = aspect;
      return [entity, name, ...ratingCells(aspect), lost, won, given?.rating ?? null, versus?.difference ?? null];
    }),
};

const TRENDS: Table<EntityRecord> = {
  name: "Trends",
  header: ["entity", "aspect", "direction", "since", "complaint_share_before", "complaint_share_since"],
  rowsOf: ({ entity, trends }) =>
    trends.map(({ aspect, direction, since, before, after }) => [entity, aspect, direction, since, before, after]),
};

function overview(aspects: string[]): Table<EntityRecord> {
  const own = "entity reviews rating reputation reputation_low reputation_high discounted".split(" ");
  return {
    name: "Entities",
    header: [...own, ...aspects.map((name) => `${name}_rating`), "first_complaint", "first_strength"],
    rowsOf(record) {
      const { entity, reviews, rating, reputation, interval, discounted, complaints, strengths } = record;
      const rated = new Map(Object.entries(record.aspects));
      const cells = [entity, reviews, rating, reputation, interval?.low, interval?.high, discounted];
      cells.push(...aspects.map((name) => rated.get(name)?.rating), complaints[0]?.target, strengths[0]?.target);
      return [cells.map((cell) => cell ?? null)];
    },
  };
}

function drivers(name: string, stars: string, driversOf: (record: EntityRecord) => Driver[]): Table<EntityRecord> {
  return {
    name,
    header: ["entity", "aspect", "target", "opinion", "reviews", stars, "quote"],
    rowsOf: (record) =>
      driversOf(record).map(({ aspect, target, opinion, reviews, stars, quotes }) => {
        return [record.entity, aspect, target, opinion, reviews, stars, quotes[0]?.text ?? null];
      }),
  };
}

/** The first has one row for each entity, with a column for each of `aspects`. */
export function entityTables(aspects: string[]): Table<EntityRecord>[] {
  return [
    overview(aspects),
    ASPECTS,
    drivers("Complaints", "stars_lost", ({ complaints }) => complaints),
    drivers("Strengths", "stars_won", ({ strengths }) => strengths),
    TRENDS,
  ];
}
