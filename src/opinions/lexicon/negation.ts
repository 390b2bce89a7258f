import { isContent, type MarkedSentence, namesTheWhole, type Term } from "./marked-sentence.js";

/** What the words around a term do to it. */
export interface Stance {
  /** The term with its degree and negation: "not very polite". */
  first: number;
  last: number;
  negated: boolean;
  /** Whether the quality is only wished for, or overdone: "could be cleaner", "too quiet". */
  faulted: boolean;
}

const REACH_BACK = 7;
const REACH_FORWARD = 4;
const CONTENT_WORDS_CROSSED = 2;
/** A negation further off than this is left out of the opinion's words. */
const NEAR = 4;

/** The negation before a term: "never had a problem", "not clean or quiet". */
function negationBefore(sentence: MarkedSentence, term: Term): number | null {
  const { words, clauses, termAt, language } = sentence;
  const { negatesNext, absences, joiners, alternatives } = language.grammar;
  let crossed = 0;
  let joined = false;
  for (let at = term.first - 1; at >= term.first - REACH_BACK && clauses[at] === clauses[term.first]; at--) {
    const word = words[at];
    if (termAt[at]?.kind === "judgement" && !joined) return null;
    if (!termAt[at] && negatesNext.test(word)) {
      // In "no lift great view" the negation is spent on the lift.
      return absences.test(word) && termAt[at + 1]?.kind === "target" && !joined ? null : at;
    }
    if (joiners.has(word) && !alternatives.has(word)) return null;
    joined ||= alternatives.has(word);
    if (isContent(sentence, at) && ++crossed > CONTENT_WORDS_CROSSED) return null;
  }
  return null;
}

/** The negation after a term: "sorun yaşamadık", "temiz ve rahat değildi", "iyi bir hizmet alamadık". */
function negationAfter(sentence: MarkedSentence, term: Term): number | null {
  const { words, clauses, termAt, language } = sentence;
  const { negatesPrevious, joiners, articles } = language.grammar;
  if (!negatesPrevious) return null;
  for (let at = term.last + 1; at <= term.last + REACH_FORWARD && clauses[at] === clauses[term.last]; at++) {
    const other = termAt[at];
    if (!other && negatesPrevious.test(words[at])) return at;
    const before = words[at - 1];
    const mayCross = other?.kind === "judgement" ? joiners.has(before) : articles.has(before);
    if ((other || isContent(sentence, at)) && !mayCross) return null;
    at = other?.last ?? at;
  }
  return null;
}

/** The term's clause, cut short, with the term in angle brackets. */
function surroundings({ words, clauses }: MarkedSentence, { first, last }: Term): string {
  let [from, to] = [first, last];
  while (from > first - REACH_BACK - 1 && clauses[from - 1] === clauses[first]) from--;
  while (to < last + REACH_FORWARD && clauses[to + 1] === clauses[last]) to++;
  const term = `<${words.slice(first, last + 1).join(" ")}>`;
  return [...words.slice(from, first), term, ...words.slice(last + 1, to + 1)].join(" ");
}

/** How a judgement is meant. */
export function stanceOf(sentence: MarkedSentence, term: Term): Stance {
  const { words, termAt, language } = sentence;
  const { degrees, excesses, falseNegation, wish } = language.grammar;
  const context = surroundings(sentence, term);
  let { first, last } = term;
  while (first > 0 && !termAt[first - 1] && (degrees.has(words[first - 1]) || excesses.has(words[first - 1]))) first--;
  const isOverdone = words.slice(first, term.first).some((word) => excesses.has(word));
  const negation = term.negated ? null : (negationBefore(sentence, term) ?? negationAfter(sentence, term));
  if (negation !== null && negation >= first - NEAR)
    [first, last] = [Math.min(first, negation), Math.max(last, negation)];
  const negated = term.negated || (negation !== null && !falseNegation.test(context));
  return { first, last, negated, faulted: !negated && negation === null && (isOverdone || wish.test(context)) };
}

/** How a target that nothing judges is found wanting, if it is: "no towels", "klimasız", "the shower didn't drain". */
export function lackOf(sentence: MarkedSentence, target: Term): Pick<Stance, "first" | "last"> | null {
  const { words, clauses, termAt, language } = sentence;
  const { absences, negatesPredicate, joiners } = language.grammar;
  if (target.negated) return target;
  if (namesTheWhole(target)) return null;
  if (target.first > 0 && absences.test(words[target.first - 1])) return { first: target.first - 1, last: target.last };
  for (let at = target.last + 1; at <= target.last + REACH_FORWARD && clauses[at] === clauses[target.last]; at++) {
    if (termAt[at] || joiners.has(words[at])) break;
    if (negatesPredicate.test(words[at])) return { first: at, last: at };
  }
  return null;
}
