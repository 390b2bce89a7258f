import type { AspectSeeds } from "../domains/read-aspects.js";
import type { Language } from "../languages/language.js";
import { readModel } from "../models/model-file.js";
import { saveTrained } from "../models/save-trained.js";
import { round } from "../statistics.js";
import { splitText } from "../text/sentences.js";
import type { Span } from "../text/tokens.js";
import type { Topic } from "./describe.js";
import { type StoredTopics, TOPIC_MODEL_KIND } from "./fit.js";
import { Labeller, type TopicLabel } from "./labeller.js";
import type { TopicSettings } from "./settings.js";

/** What `topics.json` holds. */
export interface TopicSummary {
  settings: TopicSettings;
  language: Language;
  /** The reviews that were modelled, those with no words included. */
  reviews: number;
  /** How many tokens one sweep samples. */
  tokens: number;
  vocabulary: number;
  /** The log probability of the words and their topics at the end of the likeliest chain, per token. */
  logLikelihood: number;
  topics: Topic[];
  notes: string[];
}

export interface LabelledSentence extends Span, TopicLabel {
  /** The name of the likeliest topic. */
  name: string | null;
}

type DescribedTopics = StoredTopics & { fields: Pick<TopicSummary, "reviews" | "topics" | "notes"> };

/** A fitted topic model, from `fitTopics` or `loadTopicModel`. */
export class TopicModel {
  readonly summary: TopicSummary;
  readonly #stored: DescribedTopics;
  #labeller?: Labeller;

  constructor(stored: DescribedTopics) {
    const { settings, language, reviews, tokens, terms, logLikelihood, topics, notes } = stored.fields;
    this.#stored = stored;
    const fit = { tokens, vocabulary: terms.length, logLikelihood: round(logLikelihood, 5) };
    this.summary = { settings, language, reviews, ...fit, topics, notes };
  }

  /** The topics of each sentence of one review, in the model's language. The same text always gets the same labels. */
  label(text: string): LabelledSentence[] {
    this.#labeller ??= new Labeller(this.#stored);
    const document = splitText(text, this.summary.language);
    return this.#labeller.label(document).map(({ topic, shares }, index) => {
      const { start, end } = document.sentences[index];
      const name = topic === null ? null : this.summary.topics[topic].name;
      return { start, end, text: text.slice(start, end), topic, name, shares: shares.map((share) => round(share, 4)) };
    });
  }

  /** Each sentence-level topic with its key words, the largest first: a draft of the `aspects` of an analysis. */
  suggestAspects(): AspectSeeds {
    const { topics } = this.summary;
    const fitting = topics.filter(
      ({ kind, keywords }) => kind !== "global" && kind !== "background" && keywords.length > 0,
    );
    return Object.fromEntries(fitting.sort((a, b) => b.share - a.share).map(({ name, keywords }) => [name, keywords]));
  }

  async save(path: string): Promise<void> {
    await saveTrained(path, this.#stored);
  }
}

export function loadTopicModel(path: string): TopicModel {
  return new TopicModel(readModel<DescribedTopics>(path, TOPIC_MODEL_KIND));
}
