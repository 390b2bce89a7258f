import { LIMITS, limitError } from "../input/limits.js";
import { optionError } from "../option-checks.js";
import { fitMethod } from "./fit.js";
import { checkOptions, type ReaderOptions } from "./options.js";
import type { TextReading } from "./packed-reading.js";
import { loadTextReader, type ReviewText, readingSetup } from "./text-reader.js";

/** Finds opinions in the caller's thread, with no set-up for each call. A batch is quicker than its texts one by one. */
export interface Reader {
  /** The names of the aspects that it looks for. */
  readonly aspects: string[];
  read(text: string): TextReading;
  read(texts: readonly string[]): TextReading[];
}

function reviewText(text: string, index: number): ReviewText {
  if (typeof text !== "string") throw optionError(`Text ${index + 1} is not a string.`);
  if (text.length > LIMITS.reviewCharacters) {
    throw limitError(`Text ${index + 1}`, "reviewCharacters", "it is longer than # characters.");
  }
  return { text, hints: [] };
}

/**
 * Loads a method once, for texts that come one at a time. It needs a `domain` or a saved `model`.
 *
 * @example
 * const reader = await loadReader({ domain: "restaurant" });
 * reader.read("The terrace is lovely but our waiter was rude.");
 */
export async function loadReader(options: ReaderOptions): Promise<Reader> {
  checkOptions(options);
  const { method, aspects, finder } = await fitMethod(options, {
    domain: () => Promise.reject(optionError("loadReader needs a domain, such as hotel, or a saved model.")),
    sample: async () => [],
    threads: 1,
    note: () => {},
  });
  const languages = { forced: options.language ?? null, fallback: options.language ?? "en" };
  const readAll = await loadTextReader(readingSetup(method, finder, languages));
  const read = (texts: string | readonly string[]): TextReading | TextReading[] =>
    Array.isArray(texts) ? readAll(texts.map(reviewText)) : readAll([reviewText(texts as string, 0)])[0];
  return { aspects: aspects.aspects.map(({ name }) => name), read: read as Reader["read"] };
}
