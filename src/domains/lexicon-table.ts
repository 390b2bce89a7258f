import Papa from "papaparse";
import { StarsiftError } from "../errors.js";
import { LANGUAGES, type Language } from "../languages/language.js";
import { POLARITIES, type Polarity } from "../opinions/opinion.js";
import { fold } from "../text/fold.js";
import { type LexiconEntry, ROLES, type Role } from "./lexicon-entry.js";
import { termProblem } from "./term-words.js";

/** The cells of one row, and the line on which it starts. */
export interface TableRow {
  cells: string[];
  line: number;
}

/** An entry, and its language where the row names one. */
export interface LexiconRow extends LexiconEntry {
  language: Language | null;
}

const MOST_ROWS = 200_000;

/** The paper's names for its tags and categories. */
const PAPER_NAMES = new Map([
  ["pos", "positive"],
  ["neg", "negative"],
  ["net", "neutral"],
  ["hygiene", "cleanliness"],
  ["hygen", "cleanliness"],
  ["price", "value"],
]);

function badRow(name: string, line: number, problem: string): StarsiftError {
  return new StarsiftError("LEXICON_INVALID", `${name}, line ${line}: ${problem}.`);
}

/** Splits CSV or TSV text. The header shows the separator, which spreadsheets choose by locale. */
export function tableRows(text: string, name: string): TableRow[] {
  const lines = text.replace(/^\ufeff/, "").replace(/\r\n?/g, "\n");
  const { data, errors } = Papa.parse<string[]>(lines, { delimiter: /[,;\t]/.exec(lines)?.[0] ?? ",", newline: "\n" });
  let next = 1;
  const rows = data.map((cells) => {
    const line = next;
    next += cells.join("").split("\n").length;
    return { cells, line };
  });
  if (errors.length > 0) throw badRow(name, rows[errors[0].row ?? 0].line, "a quotation mark is not closed");
  return rows;
}

function usualRole(aspect: string | null, polarity: Polarity): Role {
  if (polarity === "neutral") return aspect ? "target" : "unrelated";
  return aspect ? "decisive" : "opinion";
}

/** Checks the rows of a lexicon, whose first row names its columns. `name` stands for the file in messages. */
export function lexiconRows(table: TableRow[], name: string, aspects: string[]): LexiconRow[] {
  const [header, ...rows] = table.filter(({ cells }) => cells.some((cell) => cell.trim()));
  const columns = header?.cells.map((cell) => fold(cell.trim())) ?? [];
  if (!columns.includes("term") || !(columns.includes("aspect") || columns.includes("polarity"))) {
    throw badRow(name, header?.line ?? 1, "the first row must name the columns term, aspect and polarity");
  }
  if (rows.length > MOST_ROWS) throw badRow(name, rows[MOST_ROWS].line, `a lexicon holds at most ${MOST_ROWS} rows`);

  return rows.map(({ cells, line }) => {
    const cell = (column: string): string => cells[columns.indexOf(column)]?.trim() ?? "";
    const choice = <Choice extends string>(column: string, choices: readonly Choice[]): Choice | null => {
      const given = cell(column);
      if (given === "" || choices.includes(given as Choice)) return (given as Choice) || null;
      const named = (wanted?: string): Choice | undefined => choices.find((choice) => fold(choice) === wanted);
      const found = named(fold(given)) ?? named(PAPER_NAMES.get(fold(given)));
      if (found) return found;
      throw badRow(
        name,
        line,
        `the ${column} ${JSON.stringify(given.slice(0, 40))} is not one of ${choices.join(", ")}`,
      );
    };
    const problem = termProblem(cell("term"));
    if (problem) throw badRow(name, line, `the term ${problem}`);
    const aspect = fold(cell("aspect")) === "unrelated" ? null : choice("aspect", aspects);
    const polarity = choice("polarity", POLARITIES) ?? "neutral";
    const role = choice("role", ROLES) ?? usualRole(aspect, polarity);
    const seed = choice("seed", ["yes", "no"]) === "yes";
    if (!aspect && (seed || role === "decisive" || role === "contextual")) {
      throw badRow(name, line, `a ${seed ? "seed" : role} term needs an aspect`);
    }
    if ((role === "target" || role === "unrelated") && polarity !== "neutral") {
      throw badRow(name, line, `a term whose role is ${role} cannot be ${polarity}`);
    }
    const language = choice("language", LANGUAGES);
    return { term: cell("term"), aspect, polarity, role, seed, source: `${name}:${line}`, language };
  });
}
