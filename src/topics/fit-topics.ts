import { availableParallelism } from "node:os";
import { detectDomain } from "../domains/detect-domain.js";
import type { Aspect } from "../domains/domain.js";
import { domainAspects } from "../domains/domain-aspects.js";
import { readAspects } from "../domains/read-aspects.js";
import { StarsiftError } from "../errors.js";
import { openUndated } from "../input/open.js";
import type { InputOptions, ReviewInput } from "../input/options.js";
import type { Language } from "../languages/language.js";
import { describeCounts, describeInput } from "../pipeline/describe.js";
import { type AnalyzeOptions, checkOptions } from "../pipeline/options.js";
import { Preview } from "../pipeline/preview.js";
import { Reservoir } from "../reservoir.js";
import { detectLanguage, majorityLanguage } from "../text/detect-language.js";
import { splitText } from "../text/sentences.js";
import { TEXTS_SURVEYED } from "../text/survey.js";
import { Collector } from "./collector.js";
import { describeTopics } from "./describe.js";
import { fitCollection } from "./fit.js";
import { corpusNotes, languageName } from "./notes.js";
import { type TopicSettings, topicSettings } from "./settings.js";
import { TopicModel } from "./topic-model.js";

/** Typical sentences come from an even sample of this many reviews, so that no other text is kept. */
const TEXTS_QUOTED = 1000;

export interface TopicOptions
  extends Partial<TopicSettings>,
    InputOptions,
    Pick<AnalyzeOptions, "threads" | "signal" | "onProgress" | "onNote"> {
  /** Seeds a topic for each aspect: a JSON file, or names with their seed words. */
  aspects?: AnalyzeOptions["aspects"];
  /** Seeds a topic for each of this domain's aspects, unless `aspects` are given. */
  domain?: AnalyzeOptions["domain"];
  /** A model has one language, by default that of most reviews. Reviews in others are left out. */
  language?: Language;
}

async function aspectsFor({ aspects, domain }: TopicOptions, texts: string[], language: Language): Promise<Aspect[]> {
  if (aspects === undefined) return domain ? domainAspects(domain).aspects : [];
  const chosen = domain ?? detectDomain(texts.map((text) => ({ ...splitText(text, language), language })));
  return (await readAspects(aspects, chosen)).aspects;
}

/**
 * Fits a topic model to reviews. Unseeded, it shows what they talk about.
 *
 * @example
 * const model = await fitTopics("reviews.csv", { topics: 8 });
 * model.summary.topics[0].words;
 * model.label("Check-in took ages.");
 */
export async function fitTopics(input: ReviewInput, options: TopicOptions = {}): Promise<TopicModel> {
  const { threads = availableParallelism(), signal, onProgress, onNote } = options;
  // Faults in the options are reported before any input is read.
  topicSettings(options);
  checkOptions(options);
  const source = await openUndated(input, options);
  const preview = new Preview(source.batches, undefined, signal);
  try {
    const opening = await preview.first(TEXTS_SURVEYED, ({ text }) => text.trim() || undefined);
    const language = options.language ?? majorityLanguage(opening);
    if (language === "other") {
      const message = "Most reviews are in neither English nor Turkish: name the ones to model with --language.";
      throw new StarsiftError("LANGUAGE_UNSUPPORTED", message);
    }
    const aspects = await aspectsFor(options, opening, language);
    const settings = topicSettings(options, aspects.length);
    const collector = new Collector(language, aspects);
    const quoted = new Reservoir<string>(TEXTS_QUOTED);
    for await (const batch of preview.all()) {
      for (const { text } of batch) {
        if (detectLanguage(text, language) !== language) continue;
        collector.add(splitText(text, language));
        quoted.offer(() => text);
      }
      onProgress?.({ stage: "reading", reviews: preview.taken, share: source.progress() });
    }
    const collection = collector.finish();
    const reviews = quoted.seen;
    const foreign = preview.taken - reviews;
    if (collection.corpus.words.length === 0) {
      const message = `No word occurs twice in the ${reviews} ${languageName(language)} reviews: a topic model needs more text.`;
      throw new StarsiftError("TOO_FEW_WORDS", message);
    }
    const notes = [
      ...describeInput(source.summary()),
      ...describeCounts(source.summary(), {}),
      `Modelling the reviews in ${languageName(language)}: ${reviews}.`,
      ...(foreign > 0 ? [`Left out, being in another language (see --language): ${foreign}.`] : []),
      ...corpusNotes(collection, options.aspects !== undefined),
    ];
    for (const note of notes) onNote?.(note);
    const showShare = (share: number): void => onProgress?.({ stage: "sampling", reviews, share });
    const model = await fitCollection(collection, settings, { threads, signal, onProgress: showShare });
    const topics = describeTopics(model, collection, quoted.items);
    return new TopicModel({ ...model, fields: { ...model.fields, reviews, topics, notes } });
  } finally {
    preview.close();
  }
}
