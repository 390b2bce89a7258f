import type { AspectSet } from "../domains/domain.js";
import { domainAspects } from "../domains/domain-aspects.js";
import { StarsiftError } from "../errors.js";
import { type Language, perLanguage } from "../languages/language.js";
import type { LabelledDocument } from "../opinions/method.js";
import { documentOf } from "../pipeline/text-reader.js";
import { majorityLanguage } from "../text/detect-language.js";
import { aspectsOf, type LabelledText, labelNames, nameKey } from "./label.js";

/** Fitting holds about a kilobyte for each word. */
const MOST_CHARACTERS = 3_000_000;

/** The aspects that labels name. Each has the seeds of its namesake in `given`, or else in the domain, or only its name. */
export function labelledAspects(
  texts: LabelledText[],
  given: AspectSet,
  language: Language | undefined,
  note: (message: string) => void,
): { aspects: AspectSet; labelled: LabelledDocument[] } {
  if (texts.reduce((sum, { text }) => sum + text.length, 0) > MOST_CHARACTERS) {
    const most = `${MOST_CHARACTERS.toLocaleString("en")} characters of labelled text`;
    throw new StarsiftError("TOO_MUCH_TEXT", `The reader is fitted to at most ${most}: use a sample.`);
  }
  const languages = { forced: language ?? null, fallback: majorityLanguage(texts.map(({ text }) => text)) };
  const labelled = texts.flatMap(({ text, labels }) => {
    const document = documentOf({ text, hints: [] }, languages);
    return document ? [{ ...document, aspects: aspectsOf(labels) }] : [];
  });
  if (!labelled.some(({ aspects }) => aspects.length > 0)) {
    throw new StarsiftError("LABELS_MISSING", "No labelled text in English or Turkish names an aspect to learn.");
  }
  const names = labelNames(texts);
  const known = [...domainAspects(given.domain).aspects, ...given.aspects];
  const seedsOf = new Map(known.map(({ name, seeds }) => [nameKey(name), seeds]));
  const aspects = names.map((name) => ({ name, seeds: seedsOf.get(nameKey(name)) ?? perLanguage(() => []) }));

  note(`Fitted to ${labelled.length.toLocaleString("en")} labelled texts, about ${names.join(", ")}.`);
  if (labelled.length < texts.length) note(`Labelled texts in other languages: ${texts.length - labelled.length}.`);
  const used = new Set(names.map(nameKey));
  const unused = given.custom ? given.aspects.map(({ name }) => name).filter((name) => !used.has(nameKey(name))) : [];
  if (unused.length > 0) note(`No label names these aspects, so they are left out: ${unused.join(", ")}.`);
  return { aspects: { domain: given.domain, custom: true, aspects }, labelled };
}
