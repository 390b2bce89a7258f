import { languageData } from "../languages/index.js";
import { LANGUAGES, type Language } from "../languages/language.js";
import { foreignSpelling, foreignWords } from "../languages/other/words.js";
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
const FAIR_SHARE = 0.08;
/** What it takes to overrule the fallback: more than one odd spelling, or one word that languages share. */
const FALLBACK_LEAD = 0.6;
const SPELLING_WEIGHT = 0.55;

/** How much a word speaks for each of `CHOICES`. */
const evidenceOf = rememberWords((word): number[] => {
  if (/[^\p{Script=Latin}\p{M}'’]/u.test(word)) {
    // Chinese, Japanese and Thai have no spaces, so one run of letters may be many words.
    return [...LANGUAGES.map(() => 0), Math.max(0.5, word.length / 3)];
  }
  const folded = fold(word);
  if (folded.length < 2) return CHOICES.map(() => 0);
  const lower = word.toLowerCase();
  const data = LANGUAGES.map((language) => languageData[language]);
  const isForeignSpelt = foreignSpelling.test(lower);
  const listed = [
    ...data.map(({ stopWords, commonWords }) => !isForeignSpelt && (stopWords.has(folded) || commonWords.has(folded))),
    foreignWords.has(folded),
  ];
  const sharers = listed.filter(Boolean).length;
  // Two letters are a word in many languages.
  if (sharers > 0) return listed.map((has) => (has ? (folded.length > 2 ? 1 : SPELLING_WEIGHT) / sharers : 0));
  const spelt = [...data.map(({ typicalSpelling }) => !isForeignSpelt && typicalSpelling.test(lower)), isForeignSpelt];
  return spelt.map((fits) => (fits ? SPELLING_WEIGHT : 0));
});

function weigh(text: string): { scores: number[]; words: number } {
  const opening = text.slice(0, CHARACTERS_READ).replace(ADDRESS, " ");
  const scores = CHOICES.map(() => 0);
  const seen = new Set<string>();
  for (const [word] of opening.matchAll(WORD)) {
    if (seen.has(word)) continue;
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
  const toBeat = FALLBACK_LEAD + (fallback === null ? 0 : scores[CHOICES.indexOf(fallback)]);
  return best >= toBeat ? CHOICES[scores.indexOf(best)] : fallback;
}

/** The commonest language among the texts that show theirs: the fallback for those that do not. */
export function majorityLanguage(texts: Iterable<string>): DetectedLanguage {
  const counts = CHOICES.map(() => 0);
  for (const text of texts) {
    const language = detectLanguage(text, null);
    if (language) counts[CHOICES.indexOf(language)]++;
  }
  return CHOICES[counts.indexOf(Math.max(...counts))];
}
