import { commonest } from "../collections.js";
import { aspectsOf, type Label, type LabelledText, labelNames, type Verdict } from "../labels/label.js";
import type { ClassScore } from "../learners/class-scores.js";
import { DEFAULT_FOLDS } from "../learners/folds.js";
import { fold } from "../text/fold.js";
import { type Answer, labelAnswers } from "./label-answers.js";
import { aspectVerdicts, type ClassReport, classReport, matchScore, verdictOf, verdictScore } from "./label-scores.js";
import type { EvaluatedMethod, EvaluateOptions } from "./options.js";
import { scoredAspects, wantedAspects } from "./scored-aspects.js";

/** A part is null where the labels or the method lack what it measures. */
export interface LabelEvaluation {
  against: "labels";
  method: EvaluatedMethod;
  texts: number;
  /** Null where nothing learned from these labels. */
  folds: number | null;
  /** The labels' aspects that the method does not have. */
  unscored: string[];
  /** The likeliest aspect of each text that is labelled with exactly one. */
  likeliest: ClassReport | null;
  /** All the aspects of each text. */
  aspects: (ClassScore & { classes: Record<string, ClassScore> }) | null;
  /** The polarity of each labelled aspect that was found, and of each text that is labelled with only a polarity. */
  polarity: ClassReport | null;
  /** Aspect and polarity together. */
  verdicts: ClassScore | null;
  /** The exact words of targets and of opinions. */
  targets: ClassScore | null;
  opinions: ClassScore | null;
}

const ADVICE = "see --domain, --aspects and --fit";

/** How often the best scored of `aspects` is right, over the texts that are labelled with one of them and no other. */
export function likeliestReport(
  labelled: LabelledText[],
  scores: Map<string, number>[],
  aspects: string[],
): ClassReport | null {
  const cases = labelled.flatMap(({ labels }, text) => {
    const own = aspectsOf(labels);
    return own.length === 1 && aspects.includes(own[0]) ? [{ truth: own[0], text }] : [];
  });
  return classReport(
    cases.map(({ truth }) => truth),
    cases.map(({ text }) => commonest(new Map([...scores[text]].filter(([aspect]) => aspects.includes(aspect))))),
  );
}

function aspectScores(truth: Label[][], found: Label[][], aspects: string[]): LabelEvaluation["aspects"] {
  if (aspects.length === 0) return null;
  const [wanted, given] = [truth, found].map((side) => side.map(aspectsOf));
  const only = (side: string[][], name: string): string[][] => side.map((own) => own.filter((other) => other === name));
  const classes = aspects.map((name) => [name, matchScore(only(wanted, name), only(given, name))] as const);
  return { ...matchScore(wanted, given), classes: Object.fromEntries(classes) };
}

function wholeVerdict({ labels, sentiment }: Answer, hasNeutral: boolean): Verdict | null {
  if (hasNeutral && labels.every(({ polarity }) => polarity === "neutral")) return "neutral";
  if (sentiment === null) return null;
  return sentiment >= 0.5 ? "positive" : "negative";
}

function polarityReport(labelled: LabelledText[], answers: Answer[], hasNeutral: boolean): ClassReport | null {
  const cases = labelled.flatMap(({ labels }, text): [Verdict, Verdict | null][] => {
    const isWhole = labels.every(({ aspect, target }) => aspect === null && target === null);
    const whole = isWhole && verdictOf(labels);
    if (whole) return [[whole, wholeVerdict(answers[text], hasNeutral)]];
    const found = aspectVerdicts(answers[text].labels);
    return [...aspectVerdicts(labels)].flatMap(([aspect, truth]) => {
      const verdict = found.get(aspect);
      return verdict ? [[truth, verdict] as [Verdict, Verdict]] : [];
    });
  });
  return classReport(
    cases.map(([truth]) => truth),
    cases.map(([, verdict]) => verdict),
  );
}

function spanScore(labelled: LabelledText[], answers: Answer[], part: "target" | "opinion"): ClassScore | null {
  const wordsOf = ({ labels }: { labels: Label[] }): string[] =>
    labels.flatMap((label) => (label[part] ? fold(label[part]).replace(/\s+/g, "") : []));
  const score = matchScore(labelled.map(wordsOf), answers.map(wordsOf));
  return score.support > 0 ? score : null;
}

export async function evaluateLabels(labelled: LabelledText[], options: EvaluateOptions): Promise<LabelEvaluation> {
  const wanted = wantedAspects(labelNames(labelled), options);
  const said = await labelAnswers(labelled, options);
  const { names, unknown } = scoredAspects(wanted, said.aspects, ADVICE, options);
  const scored = [...names.values()];

  const polarities = new Set(labelled.flatMap(({ labels }) => labels.flatMap(({ polarity }) => polarity ?? [])));
  const hasNeutral = polarities.has("neutral");
  // Whoever labelled praise and complaints alone left plain mentions out, so finding those is no error.
  const counts = ({ polarity }: Label): boolean => polarity !== "neutral" || hasNeutral || polarities.size === 0;
  const answers = said.answers.map(({ labels, scores, sentiment }): Answer => {
    const renamed = labels.filter(counts).map((label) => ({ ...label, aspect: names.get(label.aspect ?? "") ?? null }));
    const kept = [...scores].filter(([aspect]) => names.has(aspect));
    return {
      labels: renamed,
      scores: new Map(kept.map(([aspect, score]) => [names.get(aspect) as string, score])),
      sentiment,
    };
  });
  const truth = labelled.map(({ labels }) => labels.filter(({ aspect }) => aspect !== null && scored.includes(aspect)));
  const found = answers.map(({ labels }) => labels);
  const judges = said.method !== "svm";
  const verdicts = verdictScore(truth, found);
  return {
    against: "labels",
    method: said.method,
    texts: labelled.length,
    folds: said.isCrossValidated ? (options.folds ?? DEFAULT_FOLDS) : null,
    unscored: unknown,
    likeliest: likeliestReport(
      labelled,
      answers.map(({ scores }) => scores),
      scored,
    ),
    aspects: aspectScores(truth, found, scored),
    polarity: judges ? polarityReport(labelled, answers, hasNeutral) : null,
    verdicts: judges && verdicts.support > 0 ? verdicts : null,
    targets: judges ? spanScore(labelled, answers, "target") : null,
    opinions: judges ? spanScore(labelled, answers, "opinion") : null,
  };
}
