/** An evaluation as titled tables of text. */
import type { ClassScore } from "../learners/class-scores.js";
import { counted } from "../sentiment/reading.js";
import type { Evaluation } from "./evaluate.js";
import type { LabelEvaluation } from "./evaluate-labels.js";
import type { StarLevel } from "./evaluate-stars.js";
import type { ClassReport } from "./label-scores.js";
import type { StarScores } from "./star-scores.js";

export interface Section {
  title: string;
  /** The first row is the header. */
  rows?: string[][];
}

const CLASS_HEADER = ["Precision", "Recall", "F1", "Labelled"];

function figure(value: number | null): string {
  return value === null ? "-" : value.toFixed(3);
}

function classRow([name, { precision, recall, f1, support }]: [string, ClassScore]): string[] {
  return [name, ...[precision, recall, f1].map(figure), counted(support)];
}

function classSections(what: string, report: ClassReport | null): Section[] {
  if (!report) return [];
  const { cases, accuracy, majority, macroF1, classes, confusion } = report;
  const scores = `accuracy ${figure(accuracy)} (majority ${figure(majority)}), macro F1 ${figure(macroF1)}`;
  return [
    {
      title: `${what} (${counted(cases)}): ${scores}`,
      rows: [["", ...CLASS_HEADER], ...Object.entries(classes).map(classRow)],
    },
    {
      title: "Confusion, with labels down and answers across",
      rows: [
        ["", ...confusion.columns.map((name) => name ?? "(none)")],
        ...confusion.rows.map((name, row) => [name, ...confusion.counts[row].map(counted)]),
      ],
    },
  ];
}

function labelSections({ likeliest, aspects, polarity, verdicts, targets, opinions }: LabelEvaluation): Section[] {
  const totals = Object.entries({ aspects, "aspects with polarity": verdicts, targets, opinions }).flatMap(
    ([name, score]) => (score ? [classRow([`All ${name}`, score])] : []),
  );
  const rows = [...Object.entries(aspects?.classes ?? {}).map(classRow), ...totals];
  return [
    ...classSections("The likeliest aspect of texts with one", likeliest),
    ...classSections("Polarity", polarity),
    ...(rows.length > 0 ? [{ title: "All that is found in each text", rows: [["", ...CLASS_HEADER], ...rows] }] : []),
  ];
}

function starSections(unit: string, method: string, level: StarLevel | null): Section[] {
  if (!level) return [];
  const { cases, coverage, overallL1, baselines, aspects } = level;
  const columns = level.map10 === null ? 4 : 5;
  const row = (name: string, scores: Pick<StarScores, "l1" | "rhoAspect" | "rhoReview" | "map10">): string[] => [
    name,
    ...[scores.l1, scores.rhoAspect, scores.rhoReview, scores.map10].map(figure),
  ];
  const rows = [
    ["", "L1", "rho_aspect", "rho_review", "MAP@10"],
    row(method, level),
    ...Object.entries(aspects).map(([name, scores]) => row(`- ${name}`, { ...scores, rhoAspect: null })),
    ...Object.entries(baselines).map(([name, scores]) => row(`baseline: ${name}`, scores)),
  ];
  const remarks = [
    ...(overallL1 === null ? [] : [`L1 of the overall stars: ${figure(overallL1)}.`]),
    ...(coverage < 1
      ? [`It rated ${Math.floor(100 * coverage)}% of the aspects; the overall stars stand in for the rest.`]
      : []),
  ];
  return [
    {
      title: [`Aspect stars of ${unit} (${counted(cases)}), on 1 to 5.`, ...remarks].join(" "),
      rows: rows.map((own) => own.slice(0, columns)),
    },
  ];
}

export function evaluationSections(evaluation: Evaluation): Section[] {
  const { method, folds } = evaluation;
  const how = folds === null ? "" : `, by ${folds}-fold cross-validation`;
  if (evaluation.against === "labels") {
    return [
      { title: `${method} against ${counted(evaluation.texts)} labelled texts${how}` },
      ...labelSections(evaluation),
    ];
  }
  return [
    { title: `${method} against aspect stars${how}` },
    ...starSections("reviews", method, evaluation.reviews),
    ...starSections("entities", method, evaluation.entities),
  ];
}
