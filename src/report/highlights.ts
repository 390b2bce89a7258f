/** Cuts a review's text into the runs that are highlighted alike. */
import type { Polarity } from "../opinions/opinion.js";
import { fold } from "../text/fold.js";
import type { Mark, Range } from "./report-data.js";

export interface Highlight {
  range: Range;
  role: "target" | "opinion" | "sentence" | "found";
  polarity?: Polarity;
  aspect?: string | null;
}

export interface Run {
  text: string;
  highlight?: Highlight;
}

/** Characters kept on either side of a word that was searched for. */
const CONTEXT = 90;

/** Where highlights overlap, the earlier in this list shows. A sentence with no marked words is marked whole. */
export function highlightsOf(text: string, marks: Mark[], terms: string[]): Highlight[] {
  const found = (terms.length > 0 ? [...text.matchAll(/\S+/g)] : [])
    .filter(([word]) => terms.some((term) => fold(word).includes(term)))
    .map((match): Highlight => ({ range: [match.index, match.index + match[0].length], role: "found" }));
  const marked = (role: Highlight["role"], rangeOf: (mark: Mark) => Range | null): Highlight[] =>
    marks.flatMap((mark) => {
      const range = rangeOf(mark);
      return range ? [{ range, role, aspect: mark[0], polarity: mark[1] }] : [];
    });
  const worded = new Set(marks.filter((mark) => mark[4] || mark[5]).map(([, , , [start]]) => start));
  return [
    ...found,
    ...marked("target", (mark) => mark[4]),
    ...marked("opinion", (mark) => mark[5]),
    ...marked("sentence", ([, , , sentence]) => (worded.has(sentence[0]) ? null : sentence)),
  ];
}

/** The runs of one range of the text, which together spell it exactly. */
export function runsOf(text: string, highlights: Highlight[], [from, to]: Range): Run[] {
  const owners = new Int32Array(text.length).fill(-1);
  for (const [at, { range }] of [...highlights.entries()].reverse()) owners.fill(at, ...range);
  const runs: Run[] = [];
  const end = Math.min(to, text.length);
  for (let start = from, at = from + 1; at <= end; at++) {
    if (at < end && owners[at] === owners[start]) continue;
    runs.push({ text: text.slice(start, at), highlight: highlights[owners[start]] });
    start = at;
  }
  return runs;
}

/** A range, widened by some context to whole words. */
export function widened(text: string, [start, end]: Range): Range {
  const after = text.indexOf(" ", end + CONTEXT);
  return [start > CONTEXT ? text.lastIndexOf(" ", start - CONTEXT) + 1 : 0, after < 0 ? text.length : after];
}

/** Ranges in order, with those that overlap or nearly touch joined. */
export function joined(ranges: Range[]): Range[] {
  const merged: Range[] = [];
  for (const [start, end] of ranges.toSorted((a, b) => a[0] - b[0])) {
    const last = merged.at(-1);
    if (last && start <= last[1] + 2) last[1] = Math.max(last[1], end);
    else merged.push([start, end]);
  }
  return merged;
}
