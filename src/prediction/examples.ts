/** From rated reviews to what a learner sees. Nothing here looks at the stars, so it can come before the folds. */

import { availableParallelism } from "node:os";
import { detectDomain } from "../domains/detect-domain.js";
import type { Aspect, DomainName } from "../domains/domain.js";
import { domainAspects } from "../domains/domain-aspects.js";
import { readAspects } from "../domains/read-aspects.js";
import { StarsiftError } from "../errors.js";
import { openUndated } from "../input/open.js";
import type { ReviewInput } from "../input/options.js";
import type { Review } from "../input/review.js";
import type { Language } from "../languages/language.js";
import type { Document } from "../opinions/method.js";
import { pause } from "../pipeline/interruptible.js";
import { hasText } from "../pipeline/text-reader.js";
import { rescale, STARS } from "../ratings/scale.js";
import { majorityLanguage } from "../text/detect-language.js";
import { splitText } from "../text/sentences.js";
import { TEXTS_SURVEYED } from "../text/survey.js";
import { Collector } from "../topics/collector.js";
import { fitCollection } from "../topics/fit.js";
import { Labeller } from "../topics/labeller.js";
import { corpusNotes } from "../topics/notes.js";
import { topicSettings } from "../topics/settings.js";
import { bucketEdges, type DescriberModel, type Description, DescriptionUnion, describerOf } from "./describer.js";
import type { RatingOptions } from "./options.js";
import { meanStars, type RatedReview, type Stars, unitRows } from "./rated-reviews.js";

/** A topic model learns from up to this many of the input's texts, and as many of the background's. */
const TEXTS_MODELLED = 10_000;
const TEXTS_BETWEEN_PAUSES = 200;
/** The topics are those of Lu et al., Table V. One short chain does as well here as several long ones. */
const FEATURE_TOPICS = { topics: 15, globalTopics: 45 };
const SCHEDULE = { iterations: 300, chains: 1 };

/** A review, or an entity with its reviews as one text. */
export interface Example extends Stars, Description {
  entity: string;
}

/** The first reviews with text, for a topic model to learn from. Their stars are on 1–5. */
export async function readBackground(
  input: ReviewInput | undefined,
): Promise<{ text: string; stars: number | null }[]> {
  if (input === undefined) return [];
  const source = await openUndated(input, {});
  const reviews: Review[] = [];
  for await (const batch of source.batches) if (reviews.push(...batch.filter(hasText)) >= TEXTS_MODELLED) break;
  const { sources } = source.summary();
  return reviews.slice(0, TEXTS_MODELLED).map(({ text, rating, source }) => ({
    text,
    stars: rating === null ? null : rescale(rating, sources[source].scale, STARS),
  }));
}

function survey(texts: string[], language: Language): Document[] {
  return texts.slice(0, TEXTS_SURVEYED).map((text) => ({ ...splitText(text, language), language }));
}

export function domainNote(domain: DomainName): string {
  return `Domain: ${domain} (from the text; --domain changes it).`;
}

export function domainOf(texts: string[], { domain, language, onNote }: RatingOptions): DomainName {
  if (domain) return domain;
  const detected = detectDomain(survey(texts, languageOf(texts, language)));
  onNote?.(domainNote(detected));
  return detected;
}

async function aspectsToRate(texts: string[], options: RatingOptions): Promise<Aspect[]> {
  if (!options.indirect) return [];
  const domain = domainOf(texts, options);
  return (options.aspects === undefined ? domainAspects(domain) : await readAspects(options.aspects, domain)).aspects;
}

export function languageOf(texts: string[], given: Language | undefined): Language {
  const language = given ?? majorityLanguage(texts.slice(0, TEXTS_SURVEYED));
  return language === "other" ? "en" : language;
}

export async function fitDescriber(texts: string[], options: RatingOptions): Promise<DescriberModel> {
  const { indirect, topicModel: method = indirect ? "local-lda" : undefined, seed, signal } = options;
  const language = languageOf(texts, options.language);
  if (!method) return { language, topics: null, edges: [] };

  const aspects = await aspectsToRate(texts, options);
  const topicCount = options.topics ?? (indirect ? undefined : FEATURE_TOPICS.topics);
  const globalTopics = method === "mg-lda" && !indirect ? FEATURE_TOPICS.globalTopics : undefined;
  const chosen = { ...SCHEDULE, globalTopics, ...options.topicSettings, method, topics: topicCount, seed };
  const settings = topicSettings(chosen, aspects.length);
  const collector = new Collector(language, aspects);
  const background = (await readBackground(options.background)).map(({ text }) => text);
  for (const text of [...texts.slice(0, TEXTS_MODELLED), ...background]) {
    collector.add(splitText(text, language));
  }
  const collection = collector.finish();
  if (collection.corpus.words.length === 0) {
    throw new StarsiftError("TOO_FEW_WORDS", "No word occurs twice in the reviews: a topic model needs more text.");
  }
  for (const note of corpusNotes(collection, options.aspects !== undefined)) options.onNote?.(note);
  const topics = await fitCollection(collection, settings, {
    threads: options.threads ?? availableParallelism(),
    signal,
  });
  if (indirect) return { language, topics, edges: [] };
  const labeller = new Labeller(topics);
  const shares = survey(texts, language).flatMap((document) => labeller.label(document).map((label) => label.shares));
  return { language, topics, edges: bucketEdges(shares) };
}

export async function examplesOf(
  reviews: RatedReview[],
  model: DescriberModel,
  options: RatingOptions,
): Promise<Example[]> {
  const describe = describerOf(model);
  const examples: Example[] = [];
  let described = 0;
  for (const rows of unitRows(reviews, options)) {
    const own = rows.map((row) => reviews[row]);
    const union = new DescriptionUnion();
    for (const { text } of own) {
      if (++described % TEXTS_BETWEEN_PAUSES === 0) await pause(options.signal);
      const { terms, byAspect } = describe(text);
      union.add(terms, byAspect);
    }
    examples.push({ entity: own[0].entity, ...meanStars(own), ...union.description() });
  }
  return examples;
}
