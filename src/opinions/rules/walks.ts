/** Algorithms 2 and 3 of Özdemir 2023, "Aspect Based Categorization", kept within a clause. */
import { NO_HEAD } from "../../syntax/tree.js";
import { isContent, type MarkedSentence, namesTheWhole } from "../lexicon/marked-sentence.js";
import type { Target, WordRange } from "../lexicon/verdict.js";
import type { TreeToken } from "./token-tree.js";

export interface ParsedSentence extends MarkedSentence {
  tokens: TreeToken[];
}

const MOST_STEPS = 4;
const SUBJECTS = ["nsubj", "csubj"];
const COMPLEMENTS = ["obj", "compound", "nmod", "obl"];
/** The relations by which a word describes the noun above it. */
const MODIFIERS = ["amod", "acl", "compound", "nmod", "appos"];
/** The relations that stay inside a clause, or lead to one that shares its subject. */
const CLIMBABLE = [...MODIFIERS, ...SUBJECTS, "obj", "obl", "advmod", "xcomp", "conj", "flat", "fixed"];

/** A word's dependents, in the order of `relations`. */
function dependents({ tokens }: ParsedSentence, at: number, relations: string[]): number[] {
  return relations.flatMap((wanted) => tokens[at].dependents.filter((below) => tokens[below].relation === wanted));
}

function isNoun({ upos }: TreeToken): boolean {
  return upos === "NOUN" || upos === "PROPN";
}

/** The word by which a phrase hangs in the tree. */
export function headOf({ tokens }: ParsedSentence, { first, last }: WordRange): number {
  let at = last;
  while (tokens[at].head >= first && tokens[at].head <= last) at = tokens[at].head;
  return at;
}

/** The target at a word: a term of the lexicon, or any other noun. */
function targetAt(sentence: ParsedSentence, at: number): Target | null {
  const term = sentence.termAt[at];
  if (term) return term.kind === "target" ? term : null;
  return isNoun(sentence.tokens[at]) && isContent(sentence, at) ? { first: at, last: at } : null;
}

/** A noun, and the nouns that say what it is of: "selection of wines", "yemeklerin sunumu". */
function nounPhrase(sentence: ParsedSentence, at: number): number[] {
  return [at, ...dependents(sentence, at, ["nmod", "compound"])];
}

/** The words that the word at `start` may be about, the likeliest first. */
function passedOnTheWayUp(sentence: ParsedSentence, start: number): number[] {
  const { tokens } = sentence;
  const passed: number[] = [];
  for (let at = start, step = 0; step < MOST_STEPS; at = tokens[at].head, step++) {
    const { head, relation } = tokens[at];
    const subjects = dependents(sentence, at, SUBJECTS).filter((subject) => subject !== start);
    const complements = dependents(sentence, at, COMPLEMENTS);
    // In "nice pool and friendly staff", the conjunct above is no target of "friendly".
    if (at !== start && tokens[passed.at(-1) ?? start].relation !== "conj") passed.push(at);
    if (relation === "amod" && at === start) passed.push(head);
    passed.push(...[...subjects, ...complements].flatMap((word) => nounPhrase(sentence, word)));
    const startsClause = subjects.length > 0 || (relation === "conj" && targetAt(sentence, at) !== null);
    if (startsClause || head === NO_HEAD || !CLIMBABLE.includes(relation)) break;
  }
  return passed;
}

/**
 * Algorithm 2: climbs from a judging word to what it judges. The walk ends at the first subject, so it stays on its
 * side of a "but", and a named aspect wins over the place as a whole ("the pool is a great place").
 */
export function upward(sentence: ParsedSentence, start: number): Target | null {
  const targets = passedOnTheWayUp(sentence, start).flatMap((at) => targetAt(sentence, at) ?? []);
  const listed = targets.filter(({ entries }) => entries);
  return listed.find((target) => !namesTheWhole(target)) ?? listed[0] ?? targets[0] ?? null;
}

/** Algorithm 3: the words that describe the noun at `start` from below. */
export function downward(sentence: ParsedSentence, start: number): number[] {
  return dependents(sentence, start, ["amod", "acl"]).flatMap((at) => [at, ...dependents(sentence, at, ["conj"])]);
}

/** The targets coordinated with one: "the pool and the spa". A conjunct that is a clause is left alone. */
export function conjuncts(sentence: ParsedSentence, target: Target): Target[] {
  const { tokens } = sentence;
  const at = headOf(sentence, target);
  const first = tokens[at].relation === "conj" ? tokens[at].head : at;
  return [first, ...dependents(sentence, first, ["conj"])]
    .filter((other) => other !== at && dependents(sentence, other, [...SUBJECTS, "cop"]).length === 0)
    .flatMap((other) => (sentence.termAt[other] && targetAt(sentence, other)) ?? []);
}
