/** What each kind of method says of labelled texts, in one shape. */
import { availableParallelism } from "node:os";
import { addTo } from "../collections.js";
import { type Label, type LabelledText, labelNames } from "../labels/label.js";
import type { MethodName } from "../opinions/methods.js";
import type { Reading } from "../opinions/opinion.js";
import { fitMethod } from "../pipeline/fit.js";
import { pause } from "../pipeline/interruptible.js";
import { documentOf, type LanguageChoice, loadTextReader, readingSetup } from "../pipeline/text-reader.js";
import { domainOf, languageOf, readBackground } from "../prediction/examples.js";
import { fitLabeller, loadLabeller, type SentenceLabeller } from "../prediction/sentence-labeller.js";
import { crossValidate } from "./cross-validate.js";
import type { EvaluatedMethod, EvaluateOptions } from "./options.js";

const TEXTS_AT_ONCE = 64;

export interface Answer {
  labels: Label[];
  /** How strongly the text is about each aspect. One that is left out is never the likeliest. */
  scores: Map<string, number>;
  /** The probability that the text as a whole is favourable. */
  sentiment: number | null;
}

export interface Answers {
  method: EvaluatedMethod;
  /** The aspects that the method has. */
  aspects: string[];
  answers: Answer[];
  isCrossValidated: boolean;
}

function answerOf({ sentences, sentiment }: Reading): Answer {
  const scores = new Map<string, number>();
  for (const sentence of sentences) {
    for (const [aspect, score] of Object.entries(sentence.scores)) addTo(scores, aspect, score);
  }
  const labels = sentences
    .flatMap(({ opinions }) => opinions)
    .map(({ aspect, polarity, target, opinion }) => ({
      aspect,
      polarity,
      target: target?.text ?? null,
      opinion: opinion?.text ?? null,
    }));
  return { labels, scores, sentiment };
}

/** Fits a method as `analyze` would to `texts` and the background, and reads `tested`. */
async function read(texts: string[], tested: string[], options: EvaluateOptions): Promise<Answers> {
  const { signal, threads = availableParallelism(), onNote: note = () => {} } = options;
  const languages: LanguageChoice = { forced: options.language ?? null, fallback: languageOf(texts, options.language) };
  const { method, aspects, finder } = await fitMethod(
    { ...options, method: options.method as MethodName },
    {
      domain: async () => domainOf(texts, options),
      sample: async (size) => {
        if (size === 0) return [];
        const sample = [...texts.map((text) => ({ text, stars: null })), ...(await readBackground(options.background))];
        return sample.slice(0, size).flatMap(({ text, stars }) => {
          const document = documentOf({ text, hints: [] }, languages);
          return document ? [{ ...document, stars }] : [];
        });
      },
      threads,
      signal,
      note,
    },
  );
  const readAll = await loadTextReader(readingSetup(method, finder, languages));
  const answers: Answer[] = [];
  for (let first = 0; first < tested.length; first += TEXTS_AT_ONCE) {
    await pause(signal);
    const batch = tested.slice(first, first + TEXTS_AT_ONCE).map((text) => ({ text, hints: [] }));
    answers.push(...readAll(batch).map(answerOf));
  }
  return { method, aspects: aspects.aspects.map(({ name }) => name), answers, isCrossValidated: false };
}

function textsOf(labelled: LabelledText[]): string[] {
  return labelled.map(({ text }) => text);
}

function labellerAnswers(labeller: SentenceLabeller, tested: LabelledText[]): Answer[] {
  return labeller.classify(textsOf(tested)).map(({ aspects, margins }) => ({
    labels: aspects.map((aspect) => ({ aspect, polarity: null, target: null, opinion: null })),
    scores: new Map(Object.entries(margins)),
    sentiment: null,
  }));
}

export async function labelAnswers(labelled: LabelledText[], options: EvaluateOptions): Promise<Answers> {
  const { method = "reader", model } = options;
  const texts = textsOf(labelled);
  if (method === "svm" && model) {
    const labeller = loadLabeller(model);
    return { method, aspects: labeller.aspects, answers: labellerAnswers(labeller, labelled), isCrossValidated: false };
  }
  if (method !== "svm" && !options.fit) return read(texts, texts, options);
  const domain = options.fit ? domainOf(texts, options) : undefined;
  const answers = await crossValidate(
    labelled,
    ({ review }) => review,
    options,
    async (training, tested) => {
      if (method === "svm") return labellerAnswers(fitLabeller(training, options), tested);
      return (await read(texts, textsOf(tested), { ...options, domain, labels: training, onNote: undefined })).answers;
    },
  );
  return { method, aspects: labelNames(labelled), answers, isCrossValidated: true };
}
