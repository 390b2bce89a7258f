/** From the paths that the user gave to the files to read. */

import { readdir, stat } from "node:fs/promises";
import { basename, join, relative, resolve } from "node:path";
import { addTo } from "../collections.js";
import { StarsiftError } from "../errors.js";
import { RESULT_FILES, TOPIC_FILES, WORK_FOLDER } from "../output/result-files.js";
import { type InputFile, STANDARD_INPUT, unreadable } from "./bytes.js";

export interface ListedFile extends InputFile {
  /** Null for a pipe, which has no size and can be read only once. */
  size: number | null;
  /** The folder that the user gave, if the file was found in one. */
  folder?: string;
}

const TABLE = /\.(?:csv|tsv|tab|json|jsonl|ndjson|xlsx|xlsm|parquet)(?:\.gz)?$/i;
const PLAIN_TEXT = /^(?!readme|licen[cs]e).*\.txt(?:\.gz)?$/i;
const OTHER_EXPORT = /\.(?:xls|xlsb|ods|numbers|xml|zip|7z|rar)$/i;
const HIDDEN = /^(?:\.|~\$|__MACOSX$|node_modules$)/;

export function holdsAnalysis(names: string[]): boolean {
  return ["summary.json", "reviews.jsonl", "entities.jsonl"].every((name) => names.includes(name));
}

/** Those of a folder's files that Starsift wrote. A lone `reviews.jsonl` or `labels.jsonl` may be the user's. */
function resultsAmong(names: string[]): readonly string[] {
  return [
    ...(holdsAnalysis(names) ? RESULT_FILES : []),
    ...(names.includes(WORK_FOLDER) ? Object.values(TOPIC_FILES) : []),
  ];
}

/** In an order that is the same on every system. Links to folders are not followed, since they can loop. */
async function walk(folder: string): Promise<string[]> {
  const entries = (await readdir(folder, { withFileTypes: true })).sort((a, b) => (a.name < b.name ? -1 : 1));
  const results = resultsAmong(entries.map(({ name }) => name));
  const paths: string[][] = [];
  for (const entry of entries) {
    if (HIDDEN.test(entry.name) || results.includes(entry.name)) continue;
    const path = join(folder, entry.name);
    paths.push(entry.isDirectory() ? await walk(path) : [path]);
  }
  return paths.flat();
}

async function listFolder(folder: string, notes: Set<string>): Promise<ListedFile[]> {
  const paths = await walk(folder);
  const nameOf = (path: string): string => relative(folder, path).replaceAll("\\", "/");
  const tables = paths.filter((path) => TABLE.test(path));
  const texts = paths.filter((path) => PLAIN_TEXT.test(basename(path)));
  // Beside real exports, a text file is more likely someone's notes.
  const chosen = tables.length > 0 ? tables : texts;
  if (chosen.length === 0) {
    throw new StarsiftError("NO_REVIEWS", `${folder}: the folder has no CSV, TSV, JSON, xlsx, Parquet or text files.`);
  }
  for (const path of chosen === texts ? [] : texts)
    notes.add(`${nameOf(path)}: not read; give its path if it holds reviews.`);
  for (const path of paths.filter((path) => OTHER_EXPORT.test(path))) {
    notes.add(`${nameOf(path)}: not read; unpack it, or save it as .xlsx or CSV.`);
  }
  return Promise.all(chosen.map(async (path) => ({ path, name: nameOf(path), size: (await stat(path)).size, folder })));
}

async function listPath(path: string, notes: Set<string>): Promise<ListedFile[]> {
  if (path === STANDARD_INPUT) return [{ path, name: "standard input", size: null }];
  try {
    const found = await stat(path);
    if (found.isDirectory()) return await listFolder(path, notes);
    return [{ path, name: basename(path), size: found.isFile() ? found.size : null }];
  } catch (error) {
    throw unreadable(path, error);
  }
}

/** Each file once, under a name that no other has. */
export async function listFiles(paths: readonly string[], notes: Set<string>): Promise<ListedFile[]> {
  const files = new Map<string, ListedFile>();
  const uses = new Map<string, number>();
  for (const path of paths) {
    for (const file of await listPath(path, notes)) {
      if (files.has(resolve(file.path))) continue;
      files.set(resolve(file.path), file);
      addTo(uses, file.name);
    }
  }
  return [...files.values()].map((file) =>
    uses.get(file.name) === 1 ? file : { ...file, name: file.path.replaceAll("\\", "/") },
  );
}
