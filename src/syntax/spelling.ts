/** How each language's treebanks cut writing into words, where that differs from `tokenize`. */
import { languageData } from "../languages/index.js";
import type { Language } from "../languages/language.js";
import { rememberWords } from "../text/remember-words.js";

export interface Spelling {
  /** Sticky: matches a run of tokens that make one. Every repeat is bounded, which keeps the work linear. */
  joined: RegExp;
  /** Where the end of a token starts to be a word of its own, or 0. */
  clitic?(token: string): number;
  /** Matches the unit at the end of `5pm`, which is a token of its own. */
  unit?: RegExp;
}

const EMAIL = /[\w.+-]{1,64}@[\w-]{1,63}(?:\.[\w-]{1,63}){0,5}/u;
const SITE_OR_FILE =
  /(?:[\w-]{1,63}\.){1,5}(?:com|net|org|edu|gov|uk|tr|docx?|xlsx?|pdf|html?|jpg|gif)(?:\/[\w./-]{0,200}\w)?/u;
const DATE = /\d{1,2}\/\d{1,2}\/\d{2,4}/u;
const PHONE = /(?:\d{3}-)?\d{3}-\d{4}|\d-\d{4}/u;
const MARKS = /[.!?]{2,200}|([=_<>~+$/'’])\1{1,200}|\^_\^|=\)/u;
const EMOJI = /\p{RI}{2}|\p{ExtPict}(?:\p{EMod}|\uFE0F|\u200D\p{ExtPict}){1,12}/u;
/** At the end of a line, the stop is the sentence's. */
const INNER_STOP = String.raw`\.(?!["')\]]{0,3}[^\S\n\r]{0,9}(?:[\n\r]|$))`;
const DOTTED = String.raw`(?:\p{L}\.){1,5}\p{L}(?![\p{L}'’])(?:${INNER_STOP})?`;

function joinedPattern(language: Language, abbreviations: string, ...own: string[]): RegExp {
  const shortened = [...languageData[language].abbreviations, ...abbreviations.split(" ")].join("|");
  const shared = [EMAIL, SITE_OR_FILE, DATE, PHONE, MARKS, EMOJI].map(({ source }) => source);
  return new RegExp([...shared, DOTTED, `(?:${shortened})${INNER_STOP}`, ...own].join("|"), "iuy");
}

const NEGATED = "do|does|did|is|are|was|were|has|have|had|ca|wo|ai|could|would|should";

const ENGLISH_CLITIC = new RegExp(
  [
    "(?<=\\p{L})n['’‘`´]t",
    "(?<=[\\p{L}.])['’‘`´](?:s|m|d|re|ve|ll)",
    `(?<=^(?:${NEGATED}))nt`,
    "(?<=^can)not|(?<=^a)lot|(?<=^(?:gon|wan))na|(?<=^(?:got|out))ta",
    "(?<=^i)m|(?<=^(?:i|you|they))ve|(?<=^(?:you|they))re|(?<=^(?:that|there|what|he|she))s",
  ]
    .map((pattern) => `(?:${pattern})$`)
    .join("|"),
  "iu",
);

export const spellings: Record<Language, Spelling> = {
  en: {
    joined: joinedPattern(
      "en",
      "[b-hj-z] inc corp co ltd etc ave blvd gen gov rev sen lt col capt ext jan feb aug sep sept oct nov dec",
      String.raw`(?:e|non|pre|anti|mid|re|co|post|over|multi|pro|ex|semi|sub|neo|un|vice|counter|mis)-\p{L}{2,40}`,
      String.raw`\p{L}{1,2}&\p{L}(?!\p{L})|[bnl]/[ca](?!\p{L})|w/(?:o(?:ut)?(?!\p{L}))?|24/7|9/11|no\.(?= ?\d)|['’]\d\ds?`,
    ),
    clitic: rememberWords((token) => ENGLISH_CLITIC.exec(token)?.index ?? 0),
    unit: /(?<=^\d{1,9})(?:[ap]m|[kcm]?m|k|[kmg]b|k?g|lbs?|oz|ft|mph|mins?|hrs?|yrs?|(?:minute|hour|day|week|month|year|star)s?)$/i,
  },
  tr: { joined: joinedPattern("tr", "vb vs [b-df-hj-np-tv-z]", String.raw`\d{1,2}${INNER_STOP}(?!\d)`) },
};
