/** Turns the corpora's labels, which are text, into ranges of our own tokens. */
import type { Language } from "../../src/languages/language.js";
import { KNOWN_ASPECTS } from "../../src/opinions/reader/layout.js";
import { fold } from "../../src/text/fold.js";
import { isWord, tokenize } from "../../src/text/tokens.js";
import { readRows, rejoinDottedI, restoreSpelling } from "../corpora.js";
import type { Conventions, CorpusLabel, LabelledRow, LabelledSource, RATED } from "./sources.js";
import type { Range, WrittenSentence } from "./written.js";

export interface Label {
  aspects: string[];
  polarity: string;
  /** Ranges of tokens. */
  target?: Range;
  opinion?: Range;
  topic?: string;
}

export interface Example extends Conventions {
  /** Whether the labels name their topics. */
  topics?: boolean;
  language: Language;
  tokens: string[];
  labels: Label[];
  /** From 0 (one star) to 1 (five). */
  sentiment?: number;
}

interface Row {
  text?: string;
  rating?: number;
  polarity?: string;
  labels?: CorpusLabel[];
}

const LONGEST = 96;
/** No corpus tells these from `service`. */
const SCARCE = new Set(["checkin", "delivery"]);
/** Some corpora take these for targets. */
const WHOLES = new Set("place restaurant spot joint hotel resort laptop computer".split(" "));
const ARTICLES = new Set("the a an this our my their".split(" "));
const DEGREES = new Set(
  "very so really extremely quite super absolutely incredibly pretty truly just always a an is was are were".split(" "),
);

function tokensOf(text: string, language: Language): string[] {
  return tokenize((language === "en" ? restoreSpelling : rejoinDottedI)(text)).map((token) => token.text);
}

function withoutLeading(range: Range | undefined, tokens: string[], words: Set<string>): Range | undefined {
  if (!range) return undefined;
  let start = range[0];
  while (start < range[1] - 1 && words.has(fold(tokens[start]))) start++;
  return [start, range[1]];
}

/** One convention for all corpora: no leading article or degree word, and the whole place is not a target. */
function normalise(label: Label, tokens: string[], { targets }: Pick<Conventions, "targets">): Label {
  const target = withoutLeading(label.target, tokens, ARTICLES);
  const isNamed = targets !== "all" && target && WHOLES.has(fold(tokens.slice(...target).join(" ")));
  const isWhole = label.aspects.join() === "general";
  return {
    ...label,
    target:
      isWhole || (isNamed && label.aspects.length > 0 && !label.aspects.includes("ambiance")) ? undefined : target,
    opinion: withoutLeading(label.opinion, tokens, DEGREES),
  };
}

function occurrences(phrase: string | null, tokens: string[], language: Language): Range[] {
  const wanted = tokensOf(phrase ?? "", language).map(fold);
  if (wanted.length === 0) return [];
  const matchesAt = (start: number): boolean =>
    wanted.every((word, offset) => {
      const token = fold(tokens[start + offset] ?? "");
      // Our tokens keep a clitic ("food's") or a Turkish suffix that the label may leave out.
      return token === word || (offset === wanted.length - 1 && word.length > 2 && token.startsWith(word));
    });
  const found = tokens.flatMap((_, start): Range[] => (matchesAt(start) ? [[start, start + wanted.length]] : []));
  const exact = found.filter(([, end]) => fold(tokens[end - 1]) === wanted.at(-1));
  return exact.length > 0 ? exact : found;
}

/** Of several occurrences of a target and its opinion, the two that are closest. */
function closest(targets: Range[], opinions: Range[]): Pick<Label, "target" | "opinion"> {
  const pairs = targets.flatMap((target) => opinions.map((opinion) => ({ target, opinion })));
  const gap = ({ target, opinion }: (typeof pairs)[number]): number => Math.abs(target[0] - opinion[0]);
  return pairs.sort((a, b) => gap(a) - gap(b))[0] ?? { target: targets[0], opinion: opinions[0] };
}

export function labelledExamples(rows: LabelledRow[], source: LabelledSource): Example[] {
  const language = source.corpus.slice(0, 2) as Language;
  return rows.flatMap((row) => {
    const tokens = tokensOf(row.text, language);
    if (tokens.length === 0 || tokens.length > LONGEST) return [];
    let { targets, opinions } = source;
    const labels = row.labels.map((label) => {
      const spans = closest(
        occurrences(source.targets ? label.target : null, tokens, language),
        occurrences(source.opinions ? label.opinion : null, tokens, language),
      );
      if (targets && label.target && !spans.target) targets = "some";
      if (label.opinion && !spans.opinion) opinions = false;
      const { polarity, topic } = label;
      return normalise({ aspects: source.aspectsOf?.(label) ?? [], polarity, topic, ...spans }, tokens, source);
    });
    const sentiment = row.rating === undefined ? undefined : (row.rating - 1) / 4;
    return { ...source, targets, opinions, topics: row.topics, language, tokens, labels, sentiment };
  });
}

export function writtenExample({ language, domain, text, labels }: WrittenSentence): Example[] {
  const spans = tokenize(text);
  const tokens = spans.map((span) => span.text);
  const inTokens = (range?: Range): Range | undefined =>
    range && [spans.findIndex(({ end }) => end > range[0]), spans.findLastIndex(({ start }) => start < range[1]) + 1];
  if (labels.some(({ aspect }) => !KNOWN_ASPECTS[domain].includes(aspect))) return [];
  const found = labels.map(({ aspect, polarity, target, opinion }) =>
    normalise({ aspects: [aspect], polarity, target: inTokens(target), opinion: inTokens(opinion) }, tokens, {}),
  );
  const conventions = { targets: "judged", opinions: true, covers: KNOWN_ASPECTS[domain], style: "written" } as const;
  const weight = labels.some(({ aspect }) => SCARCE.has(aspect)) || domain === "app" ? 2.5 : 1;
  return [{ ...conventions, language, domain, tokens, labels: found, weight }];
}

export function ratedExamples(data: string, { corpus, domain, perSide }: (typeof RATED)[number]): Example[] {
  const language = corpus.slice(0, 2) as Language;
  const examples = readRows<Row>(data, corpus, "train").flatMap(({ text = "", rating, polarity, labels }) => {
    if (language === "en" && text.length > 5 * LONGEST) return [];
    const stars = rating ?? ((polarity ?? labels?.[0]?.polarity) === "positive" ? 4.8 : 1.2);
    // In HUMIR, punctuation gives the label away.
    const tokens = tokensOf(text, language).filter((token) => !polarity || isWord(token));
    if (tokens.length === 0 || stars < 1) return [];
    return { language, domain, tokens: tokens.slice(0, LONGEST), labels: [], sentiment: (stars - 1) / 4 };
  });
  const favourable = examples.filter(({ sentiment }) => sentiment > 0.5).length;
  return examples.map((example) => ({
    ...example,
    weight: Math.min(1.5, perSide / (example.sentiment > 0.5 ? favourable : examples.length - favourable)),
  }));
}
