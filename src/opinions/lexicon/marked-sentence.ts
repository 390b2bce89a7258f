import { GENERAL } from "../../domains/domain.js";
import type { LexiconEntry } from "../../domains/lexicon-entry.js";
import { languageData } from "../../languages/index.js";
import type { LanguageData } from "../../languages/language-data.js";
import { fold } from "../../text/fold.js";
import type { Lexicon, Match, Word } from "./lexicon.js";

/** What the lexicon finds in a sentence: a target, or words that judge one. */
export interface Term extends Match {
  kind: "target" | "judgement";
}

/** A sentence as the lexicon sees it. The arrays have one item for each word. */
export interface MarkedSentence {
  language: LanguageData;
  /** Folded. */
  words: string[];
  /** The number of each word's clause. Marks and words such as "but" open a new one. */
  clauses: number[];
  terms: Term[];
  termAt: (Term | undefined)[];
}

const PAUSE = /^(?:[,;:.!?…()[\]–—•|]|-+$|\*+$)/;

/** The entry that says what a term is, whatever its context. */
export function meaningOf(entries: readonly LexiconEntry[] = []): LexiconEntry | undefined {
  return entries.find(({ role }) => role !== "contextual");
}

/** Whether a target is the place or product itself, not a part of it. */
export function namesTheWhole({ entries }: { entries?: readonly LexiconEntry[] }): boolean {
  return meaningOf(entries)?.aspect === GENERAL;
}

/** Joins "hotel staff" into one target. Its last word says what it is, unless that only names the place as a whole. */
function compound(left: Term, right: Term): Term {
  const head = namesTheWhole(right) ? left : right;
  return { ...right, first: left.first, entries: head.entries };
}

export function markSentence(tokens: readonly Word[], lexicon: Lexicon): MarkedSentence {
  const language = languageData[lexicon.language];
  const words = tokens.map(({ text }) => fold(text));
  const terms: Term[] = [];
  const isListed = words.map(() => false);
  for (const match of lexicon.match(tokens)) {
    isListed.fill(true, match.first, match.last + 1);
    const role = meaningOf(match.entries)?.role;
    if (role === "unrelated" && match.entries[0].role === role) continue;
    const term: Term = { ...match, kind: role === "target" ? "target" : "judgement" };
    const left = terms.at(-1);
    const joins = term.kind === "target" && left?.kind === "target" && left.last + 1 === term.first;
    if (joins && language.grammar.compound.test(`${words[left.last]} ${words[term.last]}`))
      terms.splice(-1, 1, compound(left, term));
    else terms.push(term);
  }
  const termAt = new Array<Term | undefined>(words.length).fill(undefined);
  for (const term of terms) termAt.fill(term, term.first, term.last + 1);
  let clause = 0;
  const clauses = words.map((word, at) => {
    if (!isListed[at] && (PAUSE.test(word) || language.grammar.clauseOpeners.has(word))) clause++;
    return clause;
  });
  return { language, words, clauses, terms, termAt };
}

/** Whether the word at `at` carries meaning of its own. */
export function isContent({ language, words }: MarkedSentence, at: number): boolean {
  return /^\p{L}{2}/u.test(words[at]) && !language.stopWords.has(words[at]) && !language.grammar.degrees.has(words[at]);
}
