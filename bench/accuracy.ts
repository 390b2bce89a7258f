/** The reader on labelled dev splits, beside its teacher and, on hotels, the lexicon rules. */
import { matchScore, verdictScore } from "../src/evaluation/label-scores.js";
import { type DomainName, type Language, loadReader, type MethodName, type Opinion } from "../src/index.js";
import { macroF1 } from "../src/learners/class-scores.js";
import { readRows } from "../training/corpora.js";
import { parseRow, readPairs, sentenceId } from "../training/reader/model-labels.js";
import { printTable } from "./measure.js";

type Phrase = "target" | "opinion";
type Labeller = MethodName | "teacher";
type Row = { text: string; labels: Label[] };
type Label = Pick<Opinion, "aspect" | "polarity"> & Record<Phrase, string | null> & { score?: number };

/** Shorter texts recur between the splits. */
const FEWEST_LETTERS = 25;
const CALIBRATION_BINS = 10;
/** The corpora draw these lines differently, so they are not scored. */
const MERGED: Record<string, string> = {
  checkin: "service",
  swim: "facilities",
  activity: "facilities",
  drinks: "food",
  delivery: "service",
};
const UNSCORED = { hotel: ["general"], restaurant: ["general", "misc", "location"] };

/** The teacher's answers are kept in `teacher/`, for those rows that it was given. */
function taught(rows: Row[], corpus: string, domain: DomainName): Label[][][] {
  const answers = new Map(readPairs(new URL("teacher/", import.meta.url), corpus));
  const given = rows.filter(({ text }) => answers.has(sentenceId(text)));
  const found = given.map(({ text }) => parseRow(text, answers.get(sentenceId(text)) ?? "", domain)?.labels ?? []);
  return [given.map(({ labels }) => labels), found as Label[][]];
}

async function labelled(data: string, corpus: string, domain: DomainName, method: Labeller): Promise<Label[][][]> {
  const rows = readRows<Row>(data, corpus, "dev").filter(
    ({ text }) => text.replace(/[^\p{L}\p{N}]/gu, "").length >= FEWEST_LETTERS,
  );
  if (method === "teacher") return taught(rows, corpus, domain);
  const reader = await loadReader({ method, domain, language: corpus.slice(0, 2) as Language });
  const found = reader
    .read(rows.map(({ text }) => text))
    .map(({ sentences }) =>
      sentences
        .flatMap(({ opinions }) => opinions)
        .map((each) => ({ ...each, target: each.target?.text ?? null, opinion: each.opinion?.text ?? null })),
    );
  return [rows.map(({ labels }) => labels), found];
}

async function aspectRow(
  data: string,
  corpus: string,
  domain: keyof typeof UNSCORED,
  method: Labeller,
): Promise<(string | number)[]> {
  // Only SemEval-2014 labels plain mentions.
  const counts = ({ aspect, polarity }: Label): boolean =>
    aspect !== null && !UNSCORED[domain].includes(aspect) && (polarity !== "neutral" || corpus.includes("14"));
  const [truth, found] = (await labelled(data, corpus, domain, method)).map((side) =>
    side.map((labels) =>
      labels.filter(counts).map((label) => ({ ...label, aspect: MERGED[`${label.aspect}`] ?? `${label.aspect}` })),
    ),
  );
  const aspectsOf = (side: typeof truth): string[][] => side.map((labels) => labels.map(({ aspect }) => aspect));
  return [
    corpus,
    truth.length,
    method,
    matchScore(aspectsOf(truth), aspectsOf(found)).f1,
    verdictScore(truth, found).f1,
  ];
}

const squeezed = (phrase: string | null): string => (phrase ?? "").toLowerCase().replace(/\s/g, "");

/** The gap between score and accuracy, over bins of the score, for opinions whose target is right. */
function calibrationError(truth: Label[][], found: Label[][]): number {
  const gaps = new Array<number>(CALIBRATION_BINS + 1).fill(0);
  let count = 0;
  for (const [row, labels] of found.entries()) {
    for (const { target, polarity, score = 0 } of labels) {
      const same = truth[row].filter((label) => target && squeezed(label.target) === squeezed(target));
      if (same.length === 0) continue;
      gaps[Math.floor(score * CALIBRATION_BINS)] += score - Number(same.some((label) => label.polarity === polarity));
      count++;
    }
  }
  return gaps.reduce((sum, gap) => sum + Math.abs(gap), 0) / count;
}

async function phraseRow(
  data: string,
  corpus: string,
  domain: DomainName,
  phrases: Phrase[],
): Promise<(string | number)[]> {
  const [truth, found] = await labelled(data, corpus, domain, "reader");
  const teacher = await labelled(data, corpus, domain, "teacher");
  const tuples = (side: Label[][]): string[][] =>
    side.map((labels) => {
      const whole = labels.filter((label) => phrases.every((phrase) => label[phrase]));
      return whole.map((label) => [...phrases.map((phrase) => squeezed(label[phrase])), label.polarity].join());
    });
  return [
    corpus,
    truth.length,
    phrases.join(", "),
    matchScore(tuples(truth), tuples(found)).f1,
    matchScore(tuples(teacher[0]), tuples(teacher[1])).f1,
    calibrationError(truth, found),
  ];
}

async function sentimentRow(data: string, corpus: string, domain: DomainName): Promise<(string | number)[]> {
  const rows = readRows<{ text?: string; rating: number }>(data, corpus, "dev").filter(
    ({ text, rating }) => text && (rating <= 2 || rating === 5),
  );
  const reader = await loadReader({ domain, language: corpus.slice(0, 2) as Language });
  const found = reader.read(rows.map(({ text = "" }) => text)).map(({ sentiment }) => (sentiment ?? 0.5) >= 0.5);
  const truth = rows.map(({ rating }) => rating === 5);
  return [corpus, rows.length, macroF1(truth, found)];
}

export async function run(data: string): Promise<void> {
  printTable(
    ["Corpus", "Texts", "Method", "Aspect F1", "Aspect and polarity F1"],
    [
      await aspectRow(data, "en/semeval14-restaurants", "restaurant", "reader"),
      await aspectRow(data, "en/semeval14-restaurants", "restaurant", "teacher"),
      await aspectRow(data, "tr/semeval16-restaurants", "restaurant", "reader"),
      await aspectRow(data, "tr/semeval16-restaurants", "restaurant", "teacher"),
      await aspectRow(data, "en/oats-hotels", "hotel", "reader"),
      await aspectRow(data, "en/oats-hotels", "hotel", "teacher"),
      await aspectRow(data, "en/oats-hotels", "hotel", "rules"),
      await aspectRow(data, "tr/hotel-aspects-silver", "hotel", "reader"),
      await aspectRow(data, "tr/hotel-aspects-silver", "hotel", "teacher"),
      await aspectRow(data, "tr/hotel-aspects-silver", "hotel", "rules"),
    ],
  );
  printTable(
    ["Corpus", "Texts", "Spans", "F1, with polarity", "Teacher's", "Calibration error"],
    [
      await phraseRow(data, "en/semeval14-restaurants", "restaurant", ["target"]),
      await phraseRow(data, "en/semeval14-laptops", "product", ["target"]),
      await phraseRow(data, "en/aste-14res", "restaurant", ["target", "opinion"]),
    ],
  );
  printTable(
    ["Corpus", "Reviews", "Macro F1, one or two stars against five"],
    [
      await sentimentRow(data, "tr/tripadvisor-hotels", "hotel"),
      await sentimentRow(data, "en/yelp-restaurants", "restaurant"),
    ],
  );
}
