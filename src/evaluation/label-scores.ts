/** How well found labels agree with true ones. */
import { addTo, entryOf } from "../collections.js";
import { aspectsOf, type Label, type Verdict } from "../labels/label.js";
import { accuracy, type ClassScore, classScores } from "../learners/class-scores.js";
import { mean } from "../statistics.js";

/** Where each case has one true class and gets one answer. */
export interface ClassReport {
  cases: number;
  accuracy: number;
  /** The accuracy of always answering with the commonest class. */
  majority: number;
  /** Over the true classes. */
  macroF1: number;
  classes: Record<string, ClassScore>;
  /** `counts[i][j]` cases of class `rows[i]` got the answer `columns[j]`. Null is no answer. */
  confusion: { rows: string[]; columns: (string | null)[]; counts: number[][] };
}

/** Null where there are no cases. */
export function classReport(truth: string[], answers: (string | null)[]): ClassReport | null {
  if (truth.length === 0) return null;
  const scores = classScores<string | null>(truth, answers);
  const scoreOf = (name: string | null): ClassScore => scores.get(name) as ClassScore;
  const rows = [...new Set(truth)].sort((a, b) => scoreOf(b).support - scoreOf(a).support);
  const columns = [...new Set([...rows, ...answers])];
  const counts = rows.map(() => columns.map(() => 0));
  for (const [place, name] of truth.entries()) counts[rows.indexOf(name)][columns.indexOf(answers[place])]++;
  return {
    cases: truth.length,
    accuracy: accuracy<string | null>(truth, answers),
    majority: scoreOf(rows[0]).support / truth.length,
    macroF1: mean(rows.map((name) => scoreOf(name).f1)),
    classes: Object.fromEntries(rows.map((name) => [name, scoreOf(name)])),
    confusion: { rows, columns, counts },
  };
}

/** Precision, recall and F1 over all cases together, where each has any number of items. Repeats count once. */
export function matchScore(truth: string[][], found: string[][]): ClassScore {
  let [support, called, right] = [0, 0, 0];
  for (const [place, items] of truth.entries()) {
    const [wanted, given] = [new Set(items), new Set(found[place])];
    support += wanted.size;
    called += given.size;
    for (const item of given) right += Number(wanted.has(item));
  }
  return {
    precision: right / (called || 1),
    recall: right / (support || 1),
    f1: (2 * right) / (support + called || 1),
    support,
  };
}

type Judgement = Pick<Label, "aspect" | "polarity">;

/** The side that most labels take, `mixed` on a tie, and null where none has a polarity. */
export function verdictOf(labels: readonly Pick<Label, "polarity">[]): Verdict | null {
  const votes = new Map<Verdict | null, number>();
  for (const { polarity } of labels) addTo(votes, polarity);
  const balance = (votes.get("positive") ?? 0) - (votes.get("negative") ?? 0);
  if (balance !== 0) return balance > 0 ? "positive" : "negative";
  if (votes.has("positive") || votes.has("mixed")) return "mixed";
  return votes.has("neutral") ? "neutral" : null;
}

/** The verdict on each aspect that has one. */
export function aspectVerdicts(labels: readonly Judgement[]): Map<string, Verdict> {
  const byAspect = new Map<string, Judgement[]>();
  for (const label of labels) if (label.aspect !== null) entryOf(byAspect, label.aspect, () => []).push(label);
  const verdicts = new Map<string, Verdict>();
  for (const [aspect, own] of byAspect) {
    const verdict = verdictOf(own);
    if (verdict) verdicts.set(aspect, verdict);
  }
  return verdicts;
}

/** Each text's aspects with their verdicts: both must be right. An aspect labelled without a polarity is not scored. */
export function verdictScore(truth: Judgement[][], found: Judgement[][]): ClassScore {
  const wanted = truth.map(aspectVerdicts);
  const pairs = (verdicts: Iterable<[string, Verdict]>): string[] => [...verdicts].map((pair) => pair.join(" "));
  const given = found.map((labels, text) => {
    const unjudged = aspectsOf(truth[text]).filter((aspect) => !wanted[text].has(aspect));
    return [...aspectVerdicts(labels)].filter(([aspect]) => !unjudged.includes(aspect));
  });
  return matchScore(wanted.map(pairs), given.map(pairs));
}
