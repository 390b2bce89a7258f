/** What an analysis chose and counted, in sentences. */
import type { InputSummary, SourceSummary } from "../input/review.js";
import type { Summary } from "../records.js";
import type { Fitted } from "./fit.js";
import type { AnalyzeOptions } from "./options.js";

const SOURCES_DESCRIBED = 10;
const COLUMNS_NAMED = 8;
const LANGUAGE_NAMES: Record<keyof Summary["languages"], string> = {
  en: "in English",
  tr: "in Turkish",
  other: "in other languages (stars counted, text not read)",
  empty: "without text",
};

function counted(counts: [string, number][]): string {
  return counts.map(([what, count]) => `${count.toLocaleString("en")} ${what}`).join(", ");
}

function describeSource({ name, format, platform, columns, scale, aspectScale }: SourceSummary): string {
  const ranges: Record<string, string> = {
    rating: ` (${scale.min} to ${scale.max})`,
    aspects: ` (${aspectScale.min} to ${aspectScale.max})`,
  };
  const roles = Object.entries(columns)
    .filter(([, names]) => names.length > 0)
    .map(([role, names]) => {
      const listed = names.slice(0, COLUMNS_NAMED).map((column) => `"${column}"`);
      const more = names.length > COLUMNS_NAMED ? ` and ${names.length - COLUMNS_NAMED} more` : "";
      return `${role} from ${listed.join(", ")}${more}${ranges[role] ?? ""}`;
    });
  return `${name} (${platform ? `${platform}, ` : ""}${format}): ${roles.join("; ")}.`;
}

export function describeInput({ sources, notes }: InputSummary): string[] {
  return [...sources.slice(0, SOURCES_DESCRIBED).map(describeSource), ...notes];
}

export function describeMethod({ method, aspects }: Fitted, options: AnalyzeOptions): string {
  const how = options.domain || options.model ? "" : " (from the text; --domain changes it)";
  return `Domain: ${aspects.domain}${how}.${aspects.custom ? " Aspects: your own." : ""} Method: ${method}.`;
}

export function describeCounts({ sources, skipped }: InputSummary, languages: Summary["languages"]): string[] {
  const read = Object.entries(languages).map(([language, count]): [string, number] => [
    LANGUAGE_NAMES[language as keyof typeof languages],
    count,
  ]);
  const left = Object.entries(skipped).map(([reason, count]): [string, number] => [`(${reason})`, count]);
  return [
    ...(sources.length > SOURCES_DESCRIBED ? [`The summary describes all ${sources.length} files.`] : []),
    ...(read.length > 0 ? [`Reviews: ${counted(read)}.`] : []),
    ...(left.length > 0 ? [`Rows skipped: ${counted(left)}.`] : []),
  ];
}
