import { type LanguageData, languageData } from "../languages/index.js";
import { LANGUAGES, type Language } from "../languages/language.js";
import { foreignSpelling, foreignWords } from "../languages/other/words.js";
import { indexOfLargest } from "../statistics.js";
import { fold } from "./fold.js";
import { rememberWords } from "./remember-words.js";

export type DetectedLanguage = Language | "other";

const CHOICES: DetectedLanguage[] = [...LANGUAGES, "other"];
const OTHER = LANGUAGES.length;

const WORD = /\p{L}[\p{L}\p{M}]*(?:['’]\p{L}+)?/gu;
const ADDRESS = /https?:\/\/\S+|www\.\S+|<\/?[a-z][^<>]{0,200}>/gi;
/** The opening of a text is enough to tell its language. */
const CHARACTERS_READ = 2000;
const DECISIVE_LEAD = 8;
/** A text with at least this many words is foreign unless a fair share of them are known. */
const LONG_TEXT = 8;
const FAIR_SHARE = 0.06;
/** From this many words on, a text with no sign of the fallback goes by the faintest sign of another language. */
const SHORT_TEXT = 4;
/** What it takes to overrule the fallback: more than one faint sign, or one word that languages share. */
const FALLBACK_LEAD = 0.65;
/** Grammar says more than vocabulary, which languages borrow. */
const WEIGHTS = { stopWord: 1.2, word: 1, faintSign: 0.55 };

function listedWeight(folded: string, { stopWords, commonWords }: LanguageData): number {
  return stopWords.has(folded) ? WEIGHTS.stopWord : commonWords.has(folded) ? WEIGHTS.word : 0;
}

function faintSigns(lower: string, folded: string, { typicalSpelling, commonWords, lightStem }: LanguageData): number {
  return (Number(typicalSpelling.test(lower)) + Number(commonWords.has(lightStem(folded)))) * WEIGHTS.faintSign;
}

/** How much a word speaks for each of `CHOICES`. */
const evidenceOf = rememberWords((word): number[] => {
  const onlyOther = (weight: number): number[] => [...LANGUAGES.map(() => 0), weight];
  // Chinese, Japanese and Thai have no spaces, so one run of letters may be many words.
  if (/[^\p{Script=Latin}\p{M}'’]/u.test(word)) return onlyOther(Math.max(0.5, word.length / 3));
  const [lower, folded] = [word.toLowerCase(), fold(word)];
  if (folded.length < 2) return onlyOther(0);
  const foreign = foreignWords.has(folded) ? WEIGHTS.word : 0;
  if (foreignSpelling.test(lower)) return onlyOther(foreign || WEIGHTS.faintSign);
  const listed = [...LANGUAGES.map((language) => listedWeight(folded, languageData[language])), foreign];
  const sharers = listed.filter(Boolean).length;
  if (sharers === 0) return [...LANGUAGES.map((language) => faintSigns(lower, folded, languageData[language])), 0];
  // Two letters are a word in many languages.
  return listed.map((weight) => (folded.length > 2 ? weight : Math.min(weight, WEIGHTS.faintSign)) / sharers);
});

function weigh(text: string): { scores: number[]; words: number } {
  const opening = text.slice(0, CHARACTERS_READ).replace(ADDRESS, " ");
  const scores = CHOICES.map(() => 0);
  const seen = new Set<string>();
  for (const [word] of opening.matchAll(WORD)) {
    seen.add(word);
    const evidence = evidenceOf(word);
    let total = 0;
    for (let choice = 0; choice < scores.length; choice++) total += scores[choice] += evidence[choice];
    if (2 * Math.max(...scores) - total >= DECISIVE_LEAD) break;
  }
  return { scores, words: seen.size };
}

/** The language of a text, or `fallback` where it is too short to tell. */
export function detectLanguage<Fallback extends DetectedLanguage | null>(
  text: string,
  fallback: Fallback,
): DetectedLanguage | Fallback {
  const { scores, words } = weigh(text);
  const best = Math.max(...scores);
  if (words >= LONG_TEXT && best < FAIR_SHARE * words) return CHOICES[OTHER];
  const forFallback = fallback === null ? 0 : scores[CHOICES.indexOf(fallback)];
  const isOverruled = forFallback === 0 && words >= SHORT_TEXT ? best > 0 : best >= forFallback + FALLBACK_LEAD;
  return isOverruled ? CHOICES[scores.lastIndexOf(best)] : fallback;
}

/** The commonest language among the texts that show theirs: the fallback for those that do not. */
export function majorityLanguage(texts: Iterable<string>): DetectedLanguage {
  const counts = CHOICES.map(() => 0);
  for (const text of texts) {
    const language = detectLanguage(text, null);
    if (language) counts[CHOICES.indexOf(language)]++;
  }
  return CHOICES[indexOfLargest(counts)];
}
