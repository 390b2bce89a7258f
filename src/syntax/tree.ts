import type { Span } from "../text/tokens.js";

/**
 * A syntactic word, annotated as in Universal Dependencies. `start` and `end` index the parsed text, and `text` is
 * the word's form: `wasn't` is the two words `was` and `n't`.
 */
export interface Word extends Span {
  /** The dictionary form: `odalarımızdaki` → `oda`. */
  lemma: string;
  /** The universal part of speech, such as `NOUN`. */
  upos: string;
  /** A treebank's own tag. Only trees that were read from CoNLL-U have one. */
  xpos?: string;
  /** Such as `Number` → `Plur`. Turkish verbs with `-me`, `değil`, `yok` and English `not` have `Polarity` → `Neg`. */
  features: ReadonlyMap<string, string>;
  /** The index of its head in the tree's `words`, or `NO_HEAD` for the root. */
  head: number;
  /** How it depends on its head, such as `nsubj` or `nmod:poss`. */
  relation: string;
  /** What Turkish `-li` or `-siz` made it from: `lezzetsiz` is `without` `lezzet`. Its `Polarity` ignores this. */
  derivation?: Derivation;
}

export interface Derivation {
  kind: "with" | "without";
  stem: string;
}

/** A written token that holds the words from `first` to `last`, which are indexes into the tree's `words`. */
export interface MultiwordToken extends Span {
  first: number;
  last: number;
}

/** One sentence: it has words, exactly one root, and no cycle. */
export interface Tree extends Span {
  /** The `sent_id` of a tree that was read from CoNLL-U. */
  id?: string;
  words: Word[];
  multiwordTokens: MultiwordToken[];
}

export const NO_HEAD = -1;

/** A relation without its subtype: `nmod:poss` → `nmod`. */
export function baseRelation({ relation }: Word): string {
  return relation.split(":", 1)[0];
}

/** Features as CoNLL-U writes them: `Case=Loc|Number=Plur`, or `_` for none. */
export function formatFeatures(features: ReadonlyMap<string, string>): string {
  const sorted = [...features].sort(([a], [b]) => (a.toLowerCase() < b.toLowerCase() ? -1 : 1));
  return sorted.map(([name, value]) => `${name}=${value}`).join("|") || "_";
}

/** Reads `Name=Value|Name=Value`, leaving out parts of any other shape. */
export function parseFeatures(column: string): Map<string, string> {
  const pairs = column.split("|").map((part) => /^([^=]+)=(.+)$/s.exec(part));
  return new Map(pairs.flatMap((pair) => (pair ? [[pair[1], pair[2]]] : [])));
}
