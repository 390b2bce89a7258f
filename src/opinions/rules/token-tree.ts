import { languageData } from "../../languages/index.js";
import type { Language } from "../../languages/language.js";
import type { Stem } from "../../languages/language-data.js";
import { baseRelation, NO_HEAD, type Tree, type Word } from "../../syntax/tree.js";
import { fold } from "../../text/fold.js";
import type { Span } from "../../text/tokens.js";

/** A written token in a dependency tree. */
export interface TreeToken extends Span {
  lemmas: Stem[];
  upos: string;
  head: number;
  /** Without its subtype. */
  relation: string;
  dependents: number[];
}

function lemmasOf({ lemma, upos, features, derivation }: Word, language: Language): Stem[] {
  const text = fold(lemma);
  if (upos !== "VERB") return [{ text, negated: derivation?.kind === "without" && fold(derivation.stem) === text }];
  const negated = features.get("Polarity") === "Neg";
  return languageData[language].verbEntries(text).map((entry) => ({ text: entry, negated }));
}

function depthOf(words: Word[], index: number): number {
  let depth = 0;
  for (let at = index; at !== NO_HEAD; at = words[at].head) depth++;
  return depth;
}

/**
 * The tree over tokens as they are written. Treebanks disagree on whether `wasn't` or `lezzetsizdi` is one word or
 * several, and the lexicon lists what people write.
 */
export function tokenTree({ words, multiwordTokens }: Tree, language: Language): TreeToken[] {
  const startingAt = new Map(multiwordTokens.map((token) => [token.first, token]));
  const tokenOfWord: number[] = [];
  const tokens: TreeToken[] = [];
  for (let first = 0; first < words.length; first = tokenOfWord.length) {
    const { start, end, text, last } = startingAt.get(first) ?? { ...words[first], last: first };
    // The token hangs where its highest word does, which cannot make a cycle.
    let top = first;
    for (let at = first; at <= last; at++) {
      tokenOfWord.push(tokens.length);
      if (at > first && depthOf(words, at) < depthOf(words, top)) top = at;
    }
    const { upos, head } = words[top];
    const [lemmas, relation] = [lemmasOf(words[first], language), baseRelation(words[top])];
    tokens.push({ start, end, text, lemmas, upos, head, relation, dependents: [] });
  }
  for (const [index, token] of tokens.entries()) {
    if (token.head === NO_HEAD) continue;
    token.head = tokenOfWord[token.head];
    tokens[token.head].dependents.push(index);
  }
  return tokens;
}
