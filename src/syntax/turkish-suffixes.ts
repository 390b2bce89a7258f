/** Meanings of Turkish suffixes that opinions turn on, and that the treebanks leave unmarked. */
import { languageData } from "../languages/index.js";
import { loadWordTable } from "../network/word-table.js";
import { fold } from "../text/fold.js";
import type { Derivation } from "./tree.js";

const NEGATIVE_WORDS = new Set(["değil", "degil", "değıl", "degıl", "yok"]);
const MAY_BE_NEGATIVE = /m(?:[ae].|[ıiuü]y)/;
/** `çalışmam` and `çalışmadan` are also "my working" and "from working". */
const VERBAL_NOUN = /m[ae](?:m|d[ae]n)$/;
const HAS_QUALITY_SUFFIX = /s[ıiuü]z|l[ıiuü]/;
const QUALITY = /^(\p{L}{2,}?)(?:(s[ıiuü]z)|l[ıiuü])$/u;
const QUALITY_AFTER_LEMMA = /^(?:s[ıiuü]z|l[ıiuü](?![kğgy])|l[ıiuü](?=y[dm]|y[ıiuü][mz]$))/;
/** Folded words that only look derived. */
const UNDERIVED = new Set("belli deli elli gizli halli hayli hirsiz kulli mahalli milli oksuz teselli".split(" "));

/** Whether a word is `değil`, `yok`, or a verb with `-me`: participles and converbs too. */
export function isNegative(form: string, lemma: string, upos: string): boolean {
  if (NEGATIVE_WORDS.has(lemma)) return upos !== "CCONJ" && !form.startsWith("yokl");
  if (!MAY_BE_NEGATIVE.test(form.slice(lemma.length)) || upos === "PROPN") return false;
  if (upos === "NOUN" && VERBAL_NOUN.test(form)) return false;
  const verbs = languageData.tr.stems(fold(form)).filter(({ text, negated }) => negated && /m[ae]k$/.test(text));
  return verbs.some(({ text }) => text.length - "mek".length >= lemma.length);
}

/** Finds `-li` or `-siz` at the end of the lemma or just after it. */
export function derivationOf(form: string, lemma: string, upos: string): Derivation | undefined {
  if (!HAS_QUALITY_SUFFIX.test(form)) return undefined;
  const following = form.startsWith(lemma) ? QUALITY_AFTER_LEMMA.exec(form.slice(lemma.length))?.[0] : undefined;
  const [quality, stem, lacking] = QUALITY.exec(lemma + (following ?? "")) ?? [];
  if (!quality || upos === "PROPN" || UNDERIVED.has(fold(quality))) return undefined;
  if (!following && (stem.length < 3 || !loadWordTable().has(fold(stem), "tr"))) return undefined;
  return { kind: lacking ? "without" : "with", stem };
}
