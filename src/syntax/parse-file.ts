import { readTextFile } from "../input/rows.js";
import type { Language } from "../languages/language.js";
import { detectLanguage, majorityLanguage } from "../text/detect-language.js";
import { loadParser } from "./parser.js";
import { readConllu } from "./read-conllu.js";
import type { Tree } from "./tree.js";
import { writeConllu } from "./write-conllu.js";

const PIECE_CHARACTERS = 2 ** 16;
const LINES_SAMPLED = 2000;
/** Where to end a piece, best first: after its last line, sentence or word. */
const PIECE_ENDS = [/^.*\n/s, /^.*[.!?] /s, /^.*\s/s];
const CONLLU_NAME = /\.conllu?(?:\.gz)?$/i;
const CONLLU_OPENING = /^# (?:sent_id|text) = |^1(?:-\d+)?(?:\t[^\t\n]+){9}$/m;

export interface ParseFileOptions {
  language?: Language;
  encoding?: string;
  note?(message: string): void;
}

/** Cuts a text up, so that the trees of only a small part are held at once. */
function* pieces(text: string): Generator<string> {
  for (let start = 0; start < text.length; ) {
    let piece = text.slice(start, start + PIECE_CHARACTERS);
    if (start + piece.length < text.length) {
      piece = PIECE_ENDS.find((end) => end.test(piece))?.exec(piece)?.[0] ?? piece.replace(/[\ud800-\udbff]$/, "");
    }
    yield piece;
    start += piece.length;
  }
}

/** Runs of lines in one language. A line that is too short to tell, or in a third language, takes `usual`. */
function byLanguage(piece: string, usual: Language): { language: Language; lines: string[] }[] {
  const runs: { language: Language; lines: string[] }[] = [];
  for (const line of piece.split("\n")) {
    const found = detectLanguage(line, usual);
    const language = found === "other" ? usual : found;
    if (runs.at(-1)?.language === language) runs[runs.length - 1].lines.push(line);
    else runs.push({ language, lines: [line] });
  }
  return runs;
}

function usualLanguage(text: string, note: ParseFileOptions["note"]): Language {
  const found = majorityLanguage(text.split("\n", LINES_SAMPLED));
  if (found === "other") note?.("The text seems to be in neither English nor Turkish; it is parsed as English.");
  else note?.(`Language: mostly ${found} (set it with --language).`);
  return found === "other" ? "en" : found;
}

/** The CoNLL-U of a file of plain text, piece by piece. A file that is CoNLL-U already is checked and written back. */
export async function* parseFile(path: string, { language, encoding, note }: ParseFileOptions): AsyncGenerator<string> {
  const text = await readTextFile(path, { encoding });
  if (CONLLU_NAME.test(path) || CONLLU_OPENING.test(text.slice(0, 2000))) {
    yield writeConllu(readConllu(text, path === "-" ? "standard input" : path).trees);
    return;
  }
  yield* parseText(text, { language, note });
}

/** The CoNLL-U of plain text, piece by piece. */
export function* parseText(text: string, { language, note }: ParseFileOptions): Generator<string> {
  if (text.trim() === "") return;
  const usual = language ?? usualLanguage(text, note);
  let written = 0;
  for (const piece of pieces(text)) {
    const runs = language ? [{ language, lines: [piece] }] : byLanguage(piece, usual);
    const trees: Tree[] = runs.flatMap((run) => loadParser(run.language).parse(run.lines.join("\n")));
    yield writeConllu(trees, written + 1);
    written += trees.length;
  }
}
