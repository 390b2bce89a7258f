/** Writes the reader's training set as numbers: `tsx training/reader/prepare.ts DATA OUT`. */
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { DOMAINS } from "../../src/domains/domain.js";
import { POLARITIES, type Polarity } from "../../src/opinions/opinion.js";
import { aspectOutput, KNOWN_ASPECTS, LAYOUT } from "../../src/opinions/reader/layout.js";
import { seededRandom } from "../../src/random.js";
import { tokenize } from "../../src/text/tokens.js";
import { readRows } from "../corpora.js";
import { Vocabulary } from "../network/vocabulary.js";
import { augment } from "./augment.js";
import { examplesBySentence } from "./by-sentence.js";
import { type Example, labelledExamples, ratedExamples, writtenExample } from "./examples.js";
import { modelLabelledRows, modelWrittenRows } from "./model-labels.js";
import { LABELLED, MODEL_LABELLED, MODEL_WRITTEN, RATED, STYLES } from "./sources.js";
import { writtenSentences } from "./written.js";

/** The trainer records its outputs for these, and a test holds the runtime to them. */
const PROBES = [
  { language: "en", domain: "restaurant", text: "Sooo tasty 😍, but the qwzrtish waiter wasn't polite!" },
  { language: "tr", domain: "hotel", text: "Odalarımızdaki KLİMA calismiyordu" },
] as const;

const [data = "data", out = "build/reader"] = process.argv.slice(2);
const random = seededRandom(1);
const vocabulary = new Vocabulary(false);

function encode(example: Example): object {
  const named = new Set(example.labels.flatMap((label) => label.aspects));
  return {
    types: example.tokens.map((token) => vocabulary.numberOf(token, example.language)),
    weight: example.weight,
    domain: DOMAINS.indexOf(example.domain),
    style: example.style && STYLES.indexOf(example.style),
    targets: example.targets,
    opinions: example.opinions,
    topics: example.topics,
    mentions: example.mentions,
    sentiment: example.sentiment,
    absent: (example.covers ?? []).filter((aspect) => !named.has(aspect)).map(aspectOutput),
    labels: example.labels.map((label) => ({
      ...label,
      topic: label.topic && vocabulary.numberOf(label.topic, example.language),
      aspects: label.aspects.map(aspectOutput),
      polarity: POLARITIES.indexOf(label.polarity as Polarity),
    })),
  };
}

const written = writtenSentences().flatMap(writtenExample);
const writtenKinds = DOMAINS.flatMap((domain) =>
  ["en", "tr"].map((language) => written.filter((each) => each.domain === domain && each.language === language)),
);
const cutUp = LABELLED.filter(({ wholeReviews }) => wholeReviews).map((source) =>
  examplesBySentence(readRows(data, source.corpus, "train"), source),
);
const kinds = [
  ...LABELLED.map((source) => labelledExamples(readRows(data, source.corpus, "train"), source)),
  ...(await Promise.all(cutUp)),
  ...MODEL_LABELLED.map((source) => labelledExamples(modelLabelledRows(data, source), source)),
  ...MODEL_WRITTEN.map((source) => labelledExamples(modelWrittenRows(source), source)),
  ...writtenKinds,
];
const examples = [
  ...kinds.flatMap((kind) => augment(kind, random)),
  ...RATED.flatMap((source) => ratedExamples(data, source)),
];

mkdirSync(out, { recursive: true });
writeFileSync(join(out, "examples.jsonl"), examples.map((example) => JSON.stringify(encode(example))).join("\n"));
const domains = DOMAINS.map((domain) => KNOWN_ASPECTS[domain].map(aspectOutput));
writeFileSync(join(out, "layout.json"), JSON.stringify({ ...LAYOUT, domains, styles: STYLES, domainNames: DOMAINS }));
const probes = PROBES.map((probe) => ({
  ...probe,
  condition: DOMAINS.indexOf(probe.domain),
  types: tokenize(probe.text).map(({ text }) => vocabulary.numberOf(text, probe.language)),
}));
writeFileSync(join(out, "probes.json"), JSON.stringify(probes));
vocabulary.write(join(out, "vocabulary.json"));
const tokens = examples.reduce((sum, example) => sum + example.weight * example.tokens.length, 0);
console.log(`${examples.length} examples, ${written.length} model-written; ${Math.round(tokens)} tokens an epoch`);
