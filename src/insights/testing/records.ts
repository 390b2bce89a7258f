/** Builds rated reviews from a shorthand, without a method of finding opinions. */
import type { Language } from "../../languages/language.js";
import type { Polarity, Reading } from "../../opinions/opinion.js";
import { RatingLearner } from "../../ratings/rating-learner.js";
import { type Scale, STARS } from "../../ratings/scale.js";
import type { Findings, ReviewRecord, Summary } from "../../records.js";
import { Insights } from "../insights.js";

/** One sentence: its text, with `[target]` and `{opinion}` marked. */
export type Said = [aspect: string | null, polarity: Polarity, marked: string];

export interface Draft {
  entity?: string;
  date?: string;
  rating?: number | null;
  said?: Said[];
  given?: Record<string, number>;
  groups?: Record<string, string>;
  trust?: number;
  language?: Language;
}

function readingOf(said: Said[]): Reading & { text: string } {
  let text = "";
  const sentences = said.map(([aspect, polarity, marked]) => {
    const plain = marked.replace(/[[\]{}]/g, "");
    const start = text.length;
    const spanOf = (pattern: RegExp) => {
      const words = pattern.exec(marked)?.[1];
      return words
        ? { start: start + plain.indexOf(words), end: start + plain.indexOf(words) + words.length, text: words }
        : null;
    };
    text += `${plain} `;
    const opinion = { aspect, polarity, score: 0.9, target: spanOf(/\[(.*?)\]/), opinion: spanOf(/\{(.*?)\}/) };
    return { start, end: start + plain.length, aspect, scores: {}, opinions: [opinion] };
  });
  return { text, sentiment: null, sentences };
}

export interface Results extends Pick<Summary, "overall" | "groups" | "unmatched"> {
  reviews: ReviewRecord[];
  entities: ({ entity: string } & Findings)[];
}

/** Runs both passes, with no shipped calibration. */
export function summarise(drafts: Draft[], scale: Scale = STARS): Results {
  const read = drafts.map(({ rating = null, given = {}, said = [] }) => ({
    rating,
    aspectRatings: given,
    source: 0,
    ...readingOf(said),
  }));
  const learner = new RatingLearner({ domain: "hotel", custom: true });
  for (const review of read) learner.add(review, review);
  const rater = learner.finish({ scale, sources: [{ scale, aspectScale: scale }] });
  const reviews = drafts.map(
    ({ entity = "a", date = null, groups = {}, trust = 1, language = "en" }, at): ReviewRecord => {
      const { text, sentiment, sentences } = read[at];
      const facts = { id: `r${at}`, entity, date, groups, trust, reasons: [], language: text ? language : null };
      return { ...facts, text, sentiment, sentences, ...rater.rate(read[at], read[at]) };
    },
  );
  const insights = new Insights(rater, []);
  try {
    for (const review of reviews) insights.add(review);
    return { reviews, ...insights.summary(), entities: [...insights.entities()] };
  } finally {
    insights.close();
  }
}

export function times(count: number, draft: Draft): Draft[] {
  return Array.from({ length: count }, () => draft);
}
