/** Pairs judgements with targets by word order alone. */
import { isContent, type MarkedSentence, type Term } from "./marked-sentence.js";
import { lackOf } from "./negation.js";
import { entryFor, type Target } from "./verdict.js";

/** The targets that earlier judgements have taken, and where those stood. */
export type Judged = Map<Target, "in front" | "behind">;

const REACH = 10;

/** The nearest target on one side, in the same clause unless only other judgements lie between. */
function nearest(sentence: MarkedSentence, from: Term, step: 1 | -1): Term | null {
  const { termAt, clauses, words } = sentence;
  const start = step === 1 ? from.last : from.first;
  let crossedContent = false;
  for (let at = start + step; at >= 0 && at < words.length && Math.abs(at - start) <= REACH; at += step) {
    const term = termAt[at];
    if (crossedContent && clauses[at] !== clauses[start]) return null;
    if (term?.kind === "target") return term;
    crossedContent ||= !term && isContent(sentence, at);
  }
  return null;
}

/** Whether a judgement stands in front of a target, as in "huge, tasty portions" or "güzel bir otel". */
function describes({ words, termAt, language }: MarkedSentence, judgement: Term, target: Term): boolean {
  const { articles, joiners } = language.grammar;
  for (let at = judgement.last + 1; at < target.first; at++) {
    const links = (words[at] === "," || joiners.has(words[at])) && termAt[at + 1]?.kind === "judgement";
    if (!termAt[at] && !articles.has(words[at]) && !links) return false;
  }
  return true;
}

/** A word outside the lexicon that a judgement at the end of a clause is about: "the blinds were filthy". */
function unlistedSubject(sentence: MarkedSentence, { first, last }: Term): Target | null {
  const { clauses, termAt, words, language } = sentence;
  if (clauses[last + 1] === clauses[last]) return null;
  let linked = !language.grammar.copulas;
  for (let at = first - 1; at >= 0 && clauses[at] === clauses[first] && !termAt[at]; at--) {
    if (isContent(sentence, at)) return linked ? { first: at, last: at } : null;
    linked ||= language.grammar.copulas?.test(words[at]) === true;
  }
  return null;
}

/** The nearest word on one side of a term that is neither a degree nor a copula. */
function neighbour({ words, language }: MarkedSentence, term: Term, step: 1 | -1): number {
  const { degrees, copulas } = language.grammar;
  let at = (step === 1 ? term.last : term.first) + step;
  while (degrees.has(words[at]) || copulas?.test(words[at])) at += step;
  return at;
}

function mainTarget(sentence: MarkedSentence, judgement: Term, judged: Judged): Target | null {
  const { clauses, termAt } = sentence;
  const [before, after] = [nearest(sentence, judgement, -1), nearest(sentence, judgement, 1)];
  const inClause = (target: Term | null): boolean => !!target && clauses[target.first] === clauses[judgement.first];
  if (after && describes(sentence, judgement, after)) {
    // Without commas, "odalar temiz personel ilgili" and "great view friendly staff" differ only in what is left over.
    const isBeforeFree = before && inClause(before) && judged.get(before) !== "in front";
    const isAfterTaken =
      !inClause(after) ||
      termAt[neighbour(sentence, after, 1)]?.kind === "judgement" ||
      lackOf(sentence, after) !== null;
    const isBeforeCloser = termAt[neighbour(sentence, judgement, -1)] === before && after.first > judgement.last + 1;
    if (!(isBeforeFree && (isAfterTaken || isBeforeCloser))) return after;
  }
  if (inClause(before)) return before;
  return unlistedSubject(sentence, judgement) ?? (inClause(after) ? after : before);
}

/** The targets listed with `target`: "the pool, the spa and the gym". */
function listedWith({ words, termAt, language }: MarkedSentence, target: Target, step: 1 | -1): Term[] {
  const { stopWords, grammar } = language;
  const listed: Term[] = [];
  // Lists before a judgement often have no commas: "konum temizlik kahvaltı harika".
  let joined = step === -1 && !grammar.copulas;
  for (let at = (step === 1 ? target.last : target.first) + step; at >= 0 && at < words.length; at += step) {
    const term = termAt[at];
    if (term?.kind === "target" && joined) {
      listed.push(term);
      joined = step === -1 && !grammar.copulas;
      at = step === 1 ? term.last : term.first;
    } else if (grammar.joiners.has(words[at]) || (words[at] === "," && step === -1 && listed.length > 0)) joined = true;
    else if (term || !stopWords.has(words[at]) || (joined && listed.length === 0 && !grammar.articles.has(words[at])))
      break;
  }
  // In "great pool and the spa was shut", the last of the list starts a statement of its own.
  const end = listed.at(-1)?.last ?? words.length;
  return step === 1 && /^\p{L}/u.test(words[end + 1] ?? "") ? listed.slice(0, -1) : listed;
}

/** The targets of a judgement: none, one, or those of a list. */
export function nearbyTargets(sentence: MarkedSentence, judgement: Term, judged: Judged): Target[] {
  const main = mainTarget(sentence, judgement, judged);
  if (!main || !entryFor(judgement, main)) return [];
  const others = listedWith(sentence, main, main.first < judgement.first ? -1 : 1);
  return [main, ...others.filter((other) => !judged.has(other))];
}
