import { GENERAL } from "../domains/domain.js";
import { languageData } from "../languages/index.js";
import type { Language } from "../languages/language.js";
import type { Opinion, Sentence } from "../opinions/opinion.js";
import type { ReviewRecord } from "../records.js";
import { round } from "../statistics.js";
import { fold } from "../text/fold.js";
import { contentTerms } from "../text/terms.js";
import { type Span, tokenize } from "../text/tokens.js";
import { namesEntity } from "./entity-name.js";
import { quoteFor } from "./quotes.js";
import { vagueTerms } from "./vague-words.js";

export type Side = "positive" | "negative";

/** One complaint or one piece of praise in a review. */
export interface Remark {
  /** What remarks about the same thing share. */
  key: string;
  side: Side;
  aspect: string | null;
  /** Null where the remark names nothing that could be mended or kept up. */
  target: string | null;
  opinion: string | null;
  /** Whether `opinion` says more than good or bad. */
  describes: boolean;
  /** Whether it is a bare verdict on a broad target, such as "terrible room". */
  vague: boolean;
  quote: string | null;
  /** How good the quote is, from 0 to 1. */
  merit: number;
}

/** What a remark needs of its review. */
interface Source {
  entity: string;
  text: string;
  language: Language;
}

const LONGEST_PHRASE = 40;
const MOST_REMARKS = 100;

function phraseOf(span: Span | null, language: Language): string | null {
  if (!span || span.text.length > LONGEST_PHRASE) return null;
  return span.text.toLocaleLowerCase(language).replace(/\s+/g, " ");
}

/** "Didn't" or "yok" alone says nothing of its target. */
function isBareNegation(words: Span[], language: Language): boolean {
  const { stopWords, grammar } = languageData[language];
  const folded = words.map(({ text }) => fold(text));
  const last = folded.at(-1) ?? "";
  const negates = grammar.negatesNext.test(last) || grammar.negatesPredicate.test(last);
  return negates && folded.every((word) => stopWords.has(word));
}

/** "The hotel's elevators" meets "elevator". A broad target is split by what is said of it: "room small". */
function subjectOf(
  { target, aspect }: Opinion,
  described: string | undefined,
  { entity, language }: Source,
): string | null {
  const vague = vagueTerms[language];
  const terms = contentTerms(tokenize(target?.text ?? ""), language);
  if (namesEntity(terms, entity, language)) return null;
  const head = terms.pop();
  if (head === undefined) return null;
  const modifier = terms.findLast((term) => !vague.wholes.has(term));
  if (modifier) return `${modifier} ${head}`;
  if (!vague.targets.has(head)) return head;
  if (aspect === GENERAL) return null;
  if (described) return `${head}: ${described}`;
  return vague.wholes.has(head) ? null : head;
}

export function remarkOf(opinion: Opinion, side: Side, sentence: Sentence, source: Source): Remark {
  const { text, language } = source;
  const target = phraseOf(opinion.target, language);
  const { verdicts, targets } = vagueTerms[language];
  const words = tokenize(opinion.opinion?.text ?? "");
  const described = contentTerms(words, language).find((term) => !verdicts.has(term));
  const subject = target && subjectOf(opinion, described, source);
  const quote = quoteFor(opinion, sentence, text);
  return {
    key: `${side === "positive" ? "+" : "-"}${subject ?? `(${opinion.aspect})`}`,
    side,
    aspect: opinion.aspect,
    target: subject ? target : null,
    opinion: isBareNegation(words, language) ? null : phraseOf(opinion.opinion, language),
    describes: described !== undefined,
    vague: subject !== null && targets.has(subject),
    quote: quote?.text ?? null,
    merit: round(quote?.merit ?? 0, 3),
  };
}

/** A review's remarks, one for each thing that it praises or complains of. */
export function remarksOf({ entity, text, language, sentences }: ReviewRecord): Remark[] {
  if (language === null || language === "other") return [];
  const remarks = new Map<string, Remark>();
  for (const sentence of sentences) {
    for (const opinion of sentence.opinions) {
      if (opinion.polarity === "neutral") continue;
      const remark = remarkOf(opinion, opinion.polarity, sentence, { entity, text, language });
      const earlier = remarks.get(remark.key);
      if (earlier ? remark.merit > earlier.merit : remarks.size < MOST_REMARKS) remarks.set(remark.key, remark);
    }
  }
  return [...remarks.values()];
}
