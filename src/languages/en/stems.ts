import { type Stem, wordSet } from "../language-data.js";

/** Words that only look inflected. */
const WHOLE = wordSet(`
  always barely business clothes evening fairly goods hardly highly lately lens likely means morning nearly news overly
  series shortly simply species thanks
`);

/** The words that give `rest` before a vowel: `stopp` is "stop", `rat` is "rate" and never "rat", `dirti` is "dirty". */
function beforeVowel(rest: string): string[] {
  if (rest.endsWith("i")) return [`${rest.slice(0, -1)}y`];
  if (/^[^aeiou]*[aeiou][^aeiouwxy]$/.test(rest)) return [`${rest}e`];
  return /(.)\1$/.test(rest) ? [rest, rest.slice(0, -1)] : [`${rest}e`, rest];
}

function adjectivesOf(adverb: string): string[] {
  const rest = adverb.slice(0, -2);
  return [rest, `${rest}le`, rest.replace(/i$/, "y"), rest.replace(/ical$/, "ic")];
}

export function lightStem(word: string): string {
  if (word.length < 3 || WHOLE.has(word) || !/[^sui]s$/.test(word)) return word;
  if (/(?:ss|sh|[^a]ch|each|oach|x|ato|[^aeiou]us)es$/.test(word)) return word.slice(0, -2);
  const isY = /..ies$/.test(word) && !/(?:cook|mov|brown|smooth|vegg|self|calor|freeb|food)ies$/.test(word);
  if (isY) return `${word.slice(0, -3)}y`;
  return word.length > 3 || word === "ads" ? word.slice(0, -1) : word;
}

export function stems(word: string): Stem[] {
  if (WHOLE.has(word)) return [{ text: word }];
  const plain = [word, lightStem(word)];
  if (/..[ui]s$/.test(word)) plain.push(word.slice(0, -1));
  const [, rest, ending] = /^(.{3,}?)(ed|ing|er|est|ly)$/.exec(word) ?? [];
  if (ending === "ed" || ending === "ing") plain.push(...beforeVowel(rest));
  const graded = ending === "ly" ? adjectivesOf(word) : ending === "er" || ending === "est" ? beforeVowel(rest) : [];
  return [...[...new Set(plain)].map((text) => ({ text })), ...graded.map((text) => ({ text, graded: true }))];
}
