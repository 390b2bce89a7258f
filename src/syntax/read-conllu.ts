import { StarsiftError } from "../errors.js";
import type { Span } from "../text/tokens.js";
import { type MultiwordToken, NO_HEAD, parseFeatures, type Tree, type Word } from "./tree.js";

const COLUMNS = 10;
const RANGE = /^([1-9]\d*)-([1-9]\d*)$/;
const EMPTY_NODE = /^\d+\.[1-9]\d*$/;
const FEATURE = /^[^=\s]+=[^=]+$/;

/** Trees, and the text that their offsets index: the sentences as their tokens spell them, one on each line. */
export interface ParsedText {
  text: string;
  trees: Tree[];
}

interface Line {
  number: number;
  text: string;
}

type Fail = (line: Line, problem: string) => never;

function quote(value: string): string {
  return JSON.stringify(value.length > 30 ? `${value.slice(0, 30)}…` : value);
}

function readWord(line: Line, columns: string[], fail: Fail): Word {
  const [, text, lemma, upos, xpos, features, head, relation, , misc] = columns;
  if (!/^(?:0|[1-9]\d*)$/.test(head)) fail(line, `HEAD must be a word's number or 0, not ${quote(head)}`);
  if (features !== "_" && !features.split("|").every((feature) => FEATURE.test(feature))) {
    fail(line, `FEATS must be _ or like Case=Loc|Number=Plur, not ${quote(features)}`);
  }
  const word: Word = {
    start: 0,
    end: 0,
    text,
    lemma: lemma === "_" ? text : lemma,
    upos,
    features: parseFeatures(features),
    head: Number(head) - 1,
    relation,
  };
  if (xpos !== "_") word.xpos = xpos;
  const notes = parseFeatures(misc);
  const [kind, stem] = [notes.get("Derivation")?.toLowerCase(), notes.get("DerivedFrom")];
  if (stem && (kind === "with" || kind === "without")) word.derivation = { kind, stem };
  return word;
}

function checkHeads(words: Word[], lines: Line[], fail: Fail): void {
  const root = words.findIndex(({ head }) => head === NO_HEAD);
  for (const [index, { head }] of words.entries()) {
    if (head >= words.length) fail(lines[index], `HEAD is past the sentence's last word, which is ${words.length}`);
    if (head === NO_HEAD && index !== root) fail(lines[index], "a sentence has one root, and this is a second");
  }
  const firstReachedFrom = new Int32Array(words.length).fill(-1);
  for (const start of words.keys()) {
    let index = start;
    for (; index !== NO_HEAD && firstReachedFrom[index] < 0; index = words[index].head) firstReachedFrom[index] = start;
    if (firstReachedFrom[index] === start) fail(lines[index], "following HEAD from this word leads back to it");
  }
}

/** Words that do not spell their token, as `de` and `el` do not spell `del`, each span all of it. */
function placeWords(token: Span, words: Word[]): void {
  const spellsToken = words.map(({ text }) => text).join("") === token.text;
  let start = token.start;
  for (const word of words) {
    word.start = start;
    word.end = spellsToken ? start + word.text.length : token.end;
    if (spellsToken) start = word.end;
  }
}

function readSentence(lines: Line[], start: number, fail: Fail): Tree | undefined {
  const tree: Tree = { start, end: start, text: "", words: [], multiwordTokens: [] };
  const { words } = tree;
  const wordLines: Line[] = [];
  const tokens: (MultiwordToken & { line: Line })[] = [];
  let gap = "";
  for (const line of lines) {
    if (line.text.startsWith("#")) {
      if (tokens.length > 0) fail(line, "a blank line must end the sentence before this comment");
      const id = /^#\s*sent_id\s*=\s*(\S+)/.exec(line.text)?.[1];
      if (id) tree.id = id;
      continue;
    }
    const columns = line.text.split("\t");
    if (columns.length !== COLUMNS) fail(line, `expected ${COLUMNS} columns between tabs, found ${columns.length}`);
    const blank = columns.findIndex((column) => column.trim() === "");
    if (blank >= 0) fail(line, `column ${blank + 1} is empty: write _ for no value`);
    const [id, text] = columns;
    if (EMPTY_NODE.test(id)) continue;
    const range = RANGE.exec(id);
    const first = words.length;
    const last = range ? Number(range[2]) - 1 : first;
    if ((range?.[1] ?? id) !== String(first + 1)) fail(line, `expected ID ${first + 1}, found ${quote(id)}`);
    const isCovered = first <= (tokens.at(-1)?.last ?? -1);
    if (range && (isCovered || last <= first)) fail(line, `the range ${quote(id)} is too short or overlaps another`);
    if (!isCovered) {
      tree.text += gap + text;
      tree.end = start + tree.text.length;
      tokens.push({ start: tree.end - text.length, end: tree.end, text, first, last, line });
      gap = parseFeatures(columns[9]).get("SpaceAfter") === "No" ? "" : " ";
    }
    if (range) continue;
    words.push(readWord(line, columns, fail));
    wordLines.push(line);
  }
  for (const { line, ...token } of tokens) {
    if (token.last >= words.length) fail(line, "the range runs past the sentence's last word");
    placeWords(token, words.slice(token.first, token.last + 1));
    if (token.last > token.first) tree.multiwordTokens.push(token);
  }
  checkHeads(words, wordLines, fail);
  return words.length > 0 ? tree : undefined;
}

/**
 * Reads dependency trees in CoNLL-U (https://universaldependencies.org/format.html). Enhanced dependencies and empty
 * nodes are left out, and a word with no lemma takes its form. `name` stands for the source in error messages.
 */
export function readConllu(source: string, name = "CoNLL-U"): ParsedText {
  const fail: Fail = (line, problem) => {
    throw new StarsiftError("CONLLU_MALFORMED", `${name}, line ${line.number}: ${problem}.`);
  };
  const trees: Tree[] = [];
  let lines: Line[] = [];
  for (const [index, text] of `${source.replace(/^\uFEFF/, "")}\n`.split(/\r\n?|\n/).entries()) {
    if (text.trim() !== "") lines.push({ number: index + 1, text });
    else {
      const tree = readSentence(lines, (trees.at(-1)?.end ?? -1) + 1, fail);
      if (tree) trees.push(tree);
      lines = [];
    }
  }
  return { text: trees.map(({ text }) => text).join("\n"), trees };
}
