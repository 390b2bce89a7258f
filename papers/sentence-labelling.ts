/** Lu et al., Table II and Figure 2. */
import { join } from "node:path";
import { evaluateLabels, likeliestReport } from "../src/evaluation/evaluate-labels.js";
import { type ClassReport, classReport } from "../src/evaluation/label-scores.js";
import type { EvaluatedMethod, EvaluateOptions } from "../src/evaluation/options.js";
import { aspectsOf, type LabelledText } from "../src/labels/label.js";
import { readLabels } from "../src/labels/read-labels.js";
import { fitDescriber } from "../src/prediction/examples.js";
import { splitText } from "../src/text/sentences.js";
import type { StoredTopics } from "../src/topics/fit.js";
import { Labeller } from "../src/topics/labeller.js";
import type { TopicMethod } from "../src/topics/settings.js";
import { cached, versionOf } from "./cache.js";
import { lineChart } from "./line-chart.js";
import {
  type CorpusReview,
  corpus,
  PSEUDO_COUNT,
  RESTAURANT_ASPECTS,
  RESTAURANT_SEEDS,
  restaurantBackground,
  SCHEDULE,
  SEED,
  TOPIC_MODELS,
} from "./samples.js";
import { beside, count, figure, markdownTable } from "./tables.js";

const BACKGROUND = 1500;
const PSEUDO_COUNTS = [10, 100, PSEUDO_COUNT, 1000, 3000, 10_000];
/** The mean length of a CitySearch review, for the sentences whose review is not known. */
const SENTENCES_PER_REVIEW = 5;

/** Accuracy, then precision, recall and F1 for food, service and ambiance. */
const PUBLISHED: Record<string, number[]> = {
  Majority: [0.595, 0.595, 1, 0.746, 0, 0, 0, 0, 0, 0],
  LDA: [0.477, 0.646, 0.554, 0.597, 0.469, 0.494, 0.481, 0.126, 0.179, 0.148],
  "MG-LDA": [0.76, 0.888, 0.772, 0.826, 0.637, 0.648, 0.642, 0.609, 0.876, 0.719],
  STM: [0.794, 0.954, 0.776, 0.856, 0.674, 0.759, 0.714, 0.611, 0.908, 0.731],
  "Local LDA": [0.803, 0.969, 0.775, 0.861, 0.731, 0.81, 0.768, 0.573, 0.892, 0.698],
  SVM: [0.83, 0.814, 0.975, 0.887, 0.874, 0.67, 0.759, 0.86, 0.538, 0.662],
};

function citySearch(data: string): Promise<LabelledText[]> {
  return readLabels(join(data, "en/citysearch/dev.jsonl.gz"));
}

function backgroundOf(data: string): CorpusReview[] {
  return [...restaurantBackground(data, BACKGROUND), ...corpus(data, "en/opentable", "train")];
}

/** The sentences are in corpus order, so neighbours with no known review are taken for one. */
function reviewsOf(sentences: LabelledText[]): LabelledText[][] {
  const reviews: LabelledText[][] = [];
  for (const sentence of sentences) {
    const last = reviews.at(-1);
    const goesOn =
      last?.[0].review === sentence.review && (sentence.review !== null || last.length < SENTENCES_PER_REVIEW);
    if (goesOn) last.push(sentence);
    else reviews.push([sentence]);
  }
  return reviews;
}

async function topicReport(data: string, method: TopicMethod, pseudoCount: number): Promise<ClassReport> {
  const sentences = await citySearch(data);
  const reviews = reviewsOf(sentences).map((own) => own.map(({ text }) => text));
  const { topics } = await fitDescriber(
    reviews.map((own) => own.join("\n")),
    {
      indirect: true,
      domain: "restaurant",
      language: "en",
      aspects: RESTAURANT_SEEDS,
      topicModel: method,
      topicSettings: { ...SCHEDULE, pseudoCount, globalTopics: method === "mg-lda" ? 10 : undefined },
      background: backgroundOf(data),
      seed: SEED,
    },
  );
  const labeller = new Labeller(topics as StoredTopics);
  const names = Object.keys(RESTAURANT_SEEDS);
  const scores = reviews.flatMap((own) => {
    // A labelled sentence stays one sentence, whatever stops it has.
    const tokens = own.map((text) => splitText(text, "en").sentences.flatMap((sentence) => sentence.tokens));
    const labels = labeller.label({ text: "", sentences: tokens.map((own) => ({ start: 0, end: 0, tokens: own })) });
    return labels.map(({ shares }) => new Map(names.map((name, topic) => [name, shares[topic]])));
  });
  return likeliestReport(sentences, scores, RESTAURANT_ASPECTS) as ClassReport;
}

function topicResult(data: string, method: TopicMethod, pseudoCount: number): Promise<ClassReport> {
  return cached(`labels-${method}-${pseudoCount}`, [SCHEDULE, BACKGROUND], () =>
    topicReport(data, method, pseudoCount),
  );
}

export async function tableII(data: string): Promise<string> {
  const single = (await citySearch(data)).filter(({ labels }) => {
    const aspects = aspectsOf(labels);
    return aspects.length === 1 && RESTAURANT_ASPECTS.includes(aspects[0]);
  });
  const truth = single.map(({ labels }) => labels[0].aspect as string);
  const scored = (
    method: EvaluatedMethod,
    version: unknown,
    options: EvaluateOptions = {},
  ): Promise<ClassReport | null> =>
    cached(`labels-${method}`, version, async () => {
      return (await evaluateLabels(single, { ...options, method, domain: "restaurant", language: "en", threads: 1 }))
        .likeliest;
    });
  const reports = new Map([["Majority", classReport(truth, new Array(truth.length).fill("food"))]]);
  for (const [name, method] of TOPIC_MODELS) reports.set(name, await topicResult(data, method, PSEUDO_COUNT));
  reports.set("SVM", await scored("svm", ""));
  const seeded = { aspects: RESTAURANT_SEEDS, background: backgroundOf(data) };
  reports.set("`--method local-lda`", await scored("local-lda", BACKGROUND, seeded));
  reports.set("`--method reader`", await scored("reader", versionOf("reader")));

  const rows = [...(reports as Map<string, ClassReport>)].map(([name, { accuracy, classes }]) => {
    const parts = RESTAURANT_ASPECTS.flatMap((aspect) => [
      classes[aspect].precision,
      classes[aspect].recall,
      classes[aspect].f1,
    ]);
    return [name, ...[accuracy, ...parts].map((ours, column) => beside(ours, PUBLISHED[name]?.[column]))];
  });
  const header = RESTAURANT_ASPECTS.flatMap((aspect) => ["P", "R", "F1"].map((measure) => `${aspect} ${measure}`));
  const caption = `${count(single.length)} CitySearch sentences (1,490). The topic models also learn from ${count(BACKGROUND)} Yelp reviews and from OpenTable's train split.`;
  return `${caption}\n\n${markdownTable(["Method", "Accuracy", ...header], rows)}`;
}

export async function figure2(data: string, save: (name: string, content: string) => void): Promise<string> {
  const lines = new Map<string, number[]>();
  for (const [name, method] of TOPIC_MODELS) {
    const accuracies: number[] = [];
    for (const pseudoCount of PSEUDO_COUNTS) accuracies.push((await topicResult(data, method, pseudoCount)).accuracy);
    lines.set(name, accuracies);
  }
  const title = "Accuracy on CitySearch by the pseudo-count of each seed word";
  save("pseudo-counts.svg", lineChart({ title, across: "Pseudo-count", up: "Accuracy", steps: PSEUDO_COUNTS, lines }));
  const rows = [...lines].map(([name, accuracies]) => [name, ...accuracies.map((accuracy) => figure(accuracy))]);
  return `![${title}](pseudo-counts.svg)\n\n${markdownTable(["Pseudo-count", ...PSEUDO_COUNTS.map(count)], rows)}`;
}
