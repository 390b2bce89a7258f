/** Names what is reviewed, so that one hotel's exports from several platforms meet. */
import { existsSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { StarsiftError } from "../errors.js";
import { fold } from "../text/fold.js";
import type { Platform } from "./columns/platforms.js";
import { disguise, isPrivateColumn } from "./columns/privacy.js";
import { writtenEntity } from "./copies.js";
import type { ListedFile } from "./files.js";
import type { Row } from "./formats/table.js";
import type { Layout } from "./layout.js";
import type { InputOptions } from "./options.js";
import { pathNamer } from "./path-names.js";
import { readRows } from "./rows.js";
import { cellLabel, isMissing } from "./values/cell.js";

const UNNAMED = "reviews";

/** The names behind a platform's ids, from a file beside the export. The key "" holds a name for the whole file. */
async function readDirectory(
  file: ListedFile | undefined,
  platform: Platform | undefined,
): Promise<Map<string, string>> {
  const names = new Map<string, string>();
  if (!file || !platform?.directory) return names;
  const { files, id, name } = platform.directory;
  for (const path of files.map((other) => join(dirname(file.path), other))) {
    if (names.size > 0 || !existsSync(path) || resolve(path) === resolve(file.path)) continue;
    try {
      for await (const row of readRows(path)) {
        const parts = name.map((key) => cellLabel(row[key])).filter(Boolean);
        if (parts.length > 0) names.set(id ? cellLabel(row[id]) : "", id ? parts.join(", ") : parts[0]);
      }
    } catch (error) {
      // Names are a courtesy: the reviews can be read without them.
      if (!(error instanceof StarsiftError)) throw error;
    }
  }
  return names;
}

/** Marks between digits count: "Cable 1.5 m" is not "Cable 15 m". */
function spellingKey(name: string): string {
  const folded = fold(name);
  const partsDigits = (at: number, length: number): boolean =>
    /\d/.test(folded[at - 1]) && /\d/.test(folded[at + length]);
  return folded.replace(/[\s_.,'’-]+/g, (marks, at: number) => (partsDigits(at, marks.length) ? "." : ""));
}

/** Gives every spelling of a name the first one, and applies the user's own names. */
export class EntityNames {
  private readonly resolved = new Map<string, string>();
  private readonly spellings = new Map<string, string>();
  private readonly merged: Map<string, string>;
  private readonly unusedMerges: Map<string, string>;

  /** The Google location that first took each name from a path. */
  private readonly claims = new Map<string, string>();
  private readonly nameFromPath: ReturnType<typeof pathNamer>;

  constructor(
    files: ListedFile[],
    private readonly options: InputOptions,
    private readonly notes: Set<string>,
  ) {
    this.nameFromPath = pathNamer(files);
    const merges = Object.entries(options.merge ?? {});
    this.merged = new Map(merges.map(([from, to]) => [spellingKey(from), to]));
    this.unusedMerges = new Map(merges.map(([from]) => [spellingKey(from), from]));
    for (const [, to] of merges) this.spellings.set(spellingKey(to), to);
  }

  /** Returns what names the rows of one source. */
  async namerFor(layout: Layout, file: ListedFile | undefined): Promise<(row: Row) => string> {
    const { platform, columns, table, sample } = layout;
    const directory = await readDirectory(file, platform);
    const fallback = directory.get("") ?? (file && this.nameFromPath(file, table.sheet));
    if (fallback && columns.entity.length === 0 && !this.options.entity) {
      this.notes.add(`"${this.resolve(fallback)}" is named after its file or folder (--entity or --merge renames it).`);
    }
    // Google gives only a number for a location, which says less than the name of a file that holds no other.
    const locations = platform?.extract?.entity ? [...new Set(sample.map((row) => writtenEntity(row, layout)))] : [];
    if (fallback && locations.length === 1) {
      if (!this.claims.has(fallback)) this.claims.set(fallback, locations[0]);
      directory.set(
        locations[0],
        this.claims.get(fallback) === locations[0] ? fallback : `${fallback} (${locations[0]})`,
      );
    }
    const isPrivate = columns.entity.some(isPrivateColumn);
    return (row) => {
      const written = writtenEntity(row, layout);
      return this.resolve(isMissing(written) ? fallback : (directory.get(written) ?? disguise(written, isPrivate)));
    };
  }

  private resolve(written: string = UNNAMED): string {
    if (this.options.entity) return this.options.entity;
    let name = this.resolved.get(written);
    if (name === undefined) {
      const own = cellLabel(written);
      name = this.choose(own);
      this.resolved.set(own, name);
    }
    return name;
  }

  finish(): void {
    for (const from of this.unusedMerges.values()) this.notes.add(`--merge: no entity is called "${from}".`);
  }

  private choose(written: string): string {
    const key = spellingKey(written);
    this.unusedMerges.delete(key);
    const merged = this.merged.get(key);
    if (merged) return merged;
    // In an id, case and punctuation count.
    const isId = !written.includes(" ") && (/\d/.test(written) || (written.match(/\p{Ll}\p{Lu}/gu) ?? []).length > 2);
    const first = this.spellings.get(key);
    if (isId || first === written) return written;
    if (first === undefined) this.spellings.set(key, written);
    else if (this.notes.size < 100) this.notes.add(`"${written}" is counted as "${first}".`);
    return first ?? written;
  }
}
