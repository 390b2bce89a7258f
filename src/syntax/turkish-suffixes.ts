/** Meanings of Turkish suffixes that opinions turn on, and that the treebanks leave unmarked. */
import { languageData } from "../languages/index.js";
import { loadWordTable } from "../network/word-table.js";
import { fold } from "../text/fold.js";
import type { Derivation } from "./tree.js";

const NEGATIVE_WORDS = new Set(["degil", "yok"]);
/** `çalışmam` and `çalışmadan` are also "my working" and "from working". */
const VERBAL_NOUN = /m[ae](?:m|d[ae]n)$/;
const QUALITY = /^(\p{L}{2,}?)(?:(s[ıiuü]z)|l[ıiuü])$/u;
const QUALITY_AFTER_LEMMA = /^(?:s[ıiuü]z|l[ıiuü](?![kğgy])|l[ıiuü](?=y[dm]|y[ıiuü][mz]$))/;
/** Folded words that only look derived. */
const UNDERIVED = new Set("belli deli elli gizli halli hayli hirsiz kulli mahalli milli oksuz teselli".split(" "));

/** Whether a word is `değil`, `yok`, or a verb with `-me`: participles and converbs too. */
export function isNegative(form: string, lemma: string, upos: string): boolean {
  const [word, root] = [fold(form), fold(lemma)];
  if (NEGATIVE_WORDS.has(root)) return upos !== "CCONJ" && !word.startsWith("yokl");
  if (!word.includes("m", root.length) || upos === "PROPN" || (upos === "NOUN" && VERBAL_NOUN.test(word))) return false;
  const verbs = languageData.tr.stems(word).filter(({ text, negated }) => negated && /m[ae]k$/.test(text));
  return verbs.some(({ text }) => text.length - "mek".length >= root.length);
}

/** Finds `-li` or `-siz` at the end of the lemma or just after it. */
export function derivationOf(form: string, lemma: string, upos: string): Derivation | undefined {
  const following = form.startsWith(lemma) ? QUALITY_AFTER_LEMMA.exec(form.slice(lemma.length))?.[0] : undefined;
  const [quality, stem, lacking] = QUALITY.exec(lemma + (following ?? "")) ?? [];
  if (!quality || upos === "PROPN" || UNDERIVED.has(fold(quality))) return undefined;
  if (!following && (stem.length < 3 || !loadWordTable().has(fold(stem), "tr"))) return undefined;
  return { kind: lacking ? "without" : "with", stem };
}
