/** The supervised sentence labeller of Lu et al., Table II: a linear SVM for each aspect, on binary unigrams. */

import { StarsiftError } from "../errors.js";
import { openUndated } from "../input/open.js";
import type { InputOptions, ReviewInput } from "../input/options.js";
import { aspectsOf, type LabelledText, labelNames } from "../labels/label.js";
import { type LabelFileOptions, readLabels } from "../labels/read-labels.js";
import type { Language } from "../languages/language.js";
import { applyFeatures, fitFeatures } from "../learners/features/feature-space.js";
import { countWords, type WordOptions } from "../learners/features/word-counts.js";
import { learners } from "../learners/learners.js";
import { type LinearModel, scoreLinear } from "../learners/linear/linear-model.js";
import { readModel, type StoredModel } from "../models/model-file.js";
import { saveTrained } from "../models/save-trained.js";
import { type AnalyzeOptions, checkOptions, DEFAULT_SEED, type ReaderOptions } from "../pipeline/options.js";
import { inputNotes } from "../sentiment/reading.js";
import { indexOfLargest, round } from "../statistics.js";
import { splitText } from "../text/sentences.js";
import type { Span } from "../text/tokens.js";
import { languageOf } from "./examples.js";

export const LABELLER_KIND = "labeller";

export interface LabellerOptions extends LabelFileOptions, Pick<ReaderOptions, "language" | "seed"> {}

export interface AspectLabels {
  /** The aspect with the highest margin, or null where no word is known. */
  aspect: string | null;
  /** All those whose margin is above zero. */
  aspects: string[];
  margins: Record<string, number>;
}

type StoredLabeller = StoredModel<
  { language: Language; aspects: string[]; texts: number; words: WordOptions; biases: number[] },
  { keys: Int32Array; scales: Float32Array } & Record<`weights.${number}`, Float32Array>
>;

/** Turkish words take so many endings that their first letters count as a word too. */
const STEM_LENGTH: Record<Language, number> = { en: 0, tr: 5 };

/** Says which aspects sentences are about. It comes from `trainLabeller` or `loadLabeller`. */
export class SentenceLabeller {
  readonly aspects: string[];
  /** How many it learned from. */
  readonly texts: number;

  constructor(private readonly stored: StoredLabeller) {
    this.aspects = stored.fields.aspects;
    this.texts = stored.fields.texts;
  }

  /** Labels each text as a whole. */
  classify(texts: readonly string[]): AspectLabels[] {
    const { fields, arrays } = this.stored;
    const matrix = applyFeatures({ ...arrays, weighting: "binary" }, countWords(texts, fields.words));
    const margins = fields.biases.map((bias, place) =>
      scoreLinear({ weights: arrays[`weights.${place}`], bias }, matrix),
    );
    return texts.map((_, row) => {
      if (matrix.starts[row] === matrix.starts[row + 1]) return { aspect: null, aspects: [], margins: {} };
      const own = margins.map((column) => column[row]);
      return {
        aspect: this.aspects[indexOfLargest(own)],
        aspects: this.aspects.filter((_, place) => own[place] > 0),
        margins: Object.fromEntries(this.aspects.map((name, place) => [name, round(own[place], 4)])),
      };
    });
  }

  /** Labels each sentence of each text. */
  label(texts: readonly string[]): (Span & AspectLabels)[][] {
    const spans = texts.map((text) =>
      splitText(text, this.stored.fields.language).sentences.map(({ start, end }) => ({
        start,
        end,
        text: text.slice(start, end),
      })),
    );
    const labels = this.classify(spans.flat().map(({ text }) => text));
    let next = 0;
    return spans.map((own) => own.map((span) => ({ ...span, ...labels[next++] })));
  }

  save(path: string): Promise<void> {
    return saveTrained(path, this.stored);
  }
}

export function fitLabeller(labelled: LabelledText[], options: LabellerOptions): SentenceLabeller {
  const aspects = labelNames(labelled);
  if (aspects.length === 0) throw new StarsiftError("LABELS_MISSING", "No label names an aspect to learn.");
  const texts = labelled.map(({ text }) => text);
  const language = languageOf(texts, options.language);
  const words = { pairs: false, stemLength: STEM_LENGTH[language] };
  const counts = countWords(texts, words);
  const space = fitFeatures(counts, { weighting: "binary" });
  const matrix = applyFeatures(space, counts);
  const named = labelled.map(({ labels }) => aspectsOf(labels));
  const arrays: StoredLabeller["arrays"] = { keys: space.keys, scales: space.scales };
  const biases = aspects.map((aspect, place) => {
    const signs = Float64Array.from(named, (own) => (own.includes(aspect) ? 1 : -1));
    const { weights, bias } = learners.svm.fit(matrix, signs, { cost: 1 }, options.seed ?? DEFAULT_SEED) as LinearModel;
    arrays[`weights.${place}`] = weights;
    return bias;
  });
  const fields = { language, aspects, texts: texts.length, words, biases };
  return new SentenceLabeller({ kind: LABELLER_KIND, fields, arrays });
}

/** Learns from labelled sentences: files, or objects such as `{ text, aspect }`. */
export async function trainLabeller(input: ReviewInput, options: LabellerOptions = {}): Promise<SentenceLabeller> {
  checkOptions(options);
  const labelled = await readLabels(input, options);
  if (new Set(labelled.map(({ labels }) => aspectsOf(labels).sort().join())).size < 2) {
    throw new StarsiftError("ONE_CLASS", "All the texts have the same aspects: a labeller needs some that differ.");
  }
  return fitLabeller(labelled, options);
}

export function loadLabeller(path: string): SentenceLabeller {
  return new SentenceLabeller(readModel<StoredLabeller>(path, LABELLER_KIND));
}

/** The labelled sentences of each review of a file or list, in order and in batches. */
export async function* labelReviews(
  labeller: SentenceLabeller,
  input: ReviewInput,
  options: InputOptions & Pick<AnalyzeOptions, "onNote"> = {},
): AsyncGenerator<{ id: string; sentences: (Span & AspectLabels)[] }[]> {
  const source = await openUndated(input, options);
  for await (const reviews of source.batches) {
    yield labeller.label(reviews.map(({ text }) => text)).map((sentences, row) => ({ id: reviews[row].id, sentences }));
  }
  for (const note of inputNotes(source.summary())) options.onNote?.(note);
}
