import type { Review } from "../input/review.js";
import type { StoredModel } from "../models/model-file.js";
import type { Document } from "../opinions/method.js";
import { loadMethod, type MethodName } from "../opinions/methods.js";
import type { Summary } from "../records.js";
import { detectLanguage } from "../text/detect-language.js";
import { splitText } from "../text/sentences.js";
import { type TextReading, unread } from "./packed-reading.js";

export type ReviewText = Pick<Review, "text" | "hints">;

export type LanguageChoice = Summary["language"];

/** Everything besides the text itself that a reading depends on. */
export type ReadingSetup = StoredModel<{ method: MethodName; finder: unknown; languages: LanguageChoice }>;

export type TextReader = (texts: ReviewText[]) => TextReading[];

export function hasText({ text }: ReviewText): boolean {
  return /\S/.test(text);
}

/** The text cut into sentences, or undefined if it is empty or in a language that Starsift does not read. */
export function documentOf(review: ReviewText, { forced, fallback }: LanguageChoice): Document | undefined {
  if (!hasText(review)) return undefined;
  const language = forced ?? detectLanguage(review.text, fallback);
  return language === "other" ? undefined : { ...splitText(review.text, language), language, hints: review.hints };
}

export function readingSetup(method: MethodName, finder: StoredModel, languages: LanguageChoice): ReadingSetup {
  return { ...finder, fields: { method, finder: finder.fields, languages } };
}

export async function loadTextReader(setup: ReadingSetup): Promise<TextReader> {
  const { method, finder: fields, languages } = setup.fields;
  const finder = (await loadMethod(method)).load({ ...setup, fields });
  return (texts) => {
    const documents = texts.map((text) => documentOf(text, languages));
    const readings = finder.read(documents.filter((document) => document !== undefined));
    let next = 0;
    return documents.map((document, index) =>
      document ? { language: document.language, ...readings[next++] } : unread(hasText(texts[index]) ? "other" : null),
    );
  };
}
