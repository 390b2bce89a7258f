/** Names what is reviewed, so that one hotel's exports from several platforms meet. */
import { existsSync } from "node:fs";
import { basename, dirname, join, relative, resolve } from "node:path";
import { StarsiftError } from "../errors.js";
import { fold } from "../text/fold.js";
import type { Platform } from "./columns/platforms.js";
import type { ListedFile } from "./files.js";
import type { InputOptions } from "./options.js";
import { readRows } from "./rows.js";
import { cellLabel } from "./values/cell.js";

const UNNAMED = "reviews";

/** Words in the names of files and folders that say where or when reviews came from, not what they are about. */
const FILLER = new RegExp(
  `^(?:reviews?|exports?|exported|data|dataset|ratings|feedback|comments|yorum(?:lar|lari)?|degerlendirme(?:ler|leri)?|
  booking|com|extranet|google|maps|gbp|takeout|business|profile|tripadvisor|trustpilot|yelp|airbnb|apify|outscraper|yotpo|
  shopify|judgeme|account|location|all|copy|final|train|dev|test|sheet\\d*|sayfa\\d*|(?:page|part|batch)\\d*|q[1-4]|
  jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:t|tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?|
  ocak|subat|mart|nisan|mayis|haziran|temmuz|agustos|eylul|ekim|kasim|aralik|(?:reviews|export)\\d+)$`.replace(
    /\s/g,
    "",
  ),
);
/** Dates, the counters of copies, and the page tokens of Google's exports. */
const STAMP =
  /(?<![\p{L}\d])(?:(?:19|20)\d\d(?:[-_.]?\d\d){0,2}|\d\d[-_.]\d\d[-_.]20\d\d)(?![\p{L}\d])|\(\d+\)|(?<=^reviews-)(?=.*\d)(?=.*[A-Z])[\w-]{20,}$/gu;
const PERSONAL_FOLDER = /^(?:downloads?|desktop|documents|te?mp|home|users|indirilenler|masaustu|belgeler|)$/;

/** `booking_Harbour Inn_2026-03` gives `Harbour Inn`. A name of nothing but filler gives nothing. */
function subjectOf(name: string): string {
  const text = name.replace(STAMP, "");
  const words = [...text.matchAll(/[\p{L}\p{M}\d]+/gu)];
  const isFiller = (index: number): boolean =>
    FILLER.test(fold(words[index][0])) ||
    (/^\d+$/.test(words[index][0]) && (words.length === 1 || (index > 0 && isFiller(index - 1))));
  const kept = words.filter((_, index) => !isFiller(index));
  const last = kept.at(-1);
  return last ? text.slice(kept[0].index, last.index + last[0].length) : "";
}

/** The first telling name among the sheet's, the file's and its folders'. Undefined where none is. */
export function nameFromPath(file: ListedFile | undefined, sheet = ""): string | undefined {
  if (!file || file.size === null) return subjectOf(sheet) || undefined;
  const path = resolve(file.path);
  const names = [
    sheet,
    basename(path)
      .replace(/\.gz$/i, "")
      .replace(/\.\w{1,7}$/, ""),
  ];
  const depth = file.folder ? relative(file.folder, path).split(/[\\/]/).length : 2;
  for (let folder = dirname(path), level = 0; level < depth; folder = dirname(folder), level++) {
    if (PERSONAL_FOLDER.test(fold(basename(folder)))) break;
    names.push(basename(folder));
  }
  return names.map(subjectOf).find(Boolean)?.normalize();
}

/** The names behind a platform's ids, from a file beside the export. The key "" holds a name for the whole file. */
export async function readDirectory(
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

function spellingKey(name: string): string {
  return fold(name).replace(/[\s_.,'’-]+/g, "");
}

/** Gives every spelling of a name the first one, and applies the user's own names. */
export class EntityNames {
  private readonly resolved = new Map<string, string>();
  private readonly spellings = new Map<string, string>();
  private readonly merged: Map<string, string>;
  private readonly unusedMerges: Map<string, string>;

  constructor(
    private readonly options: InputOptions,
    private readonly notes: Set<string>,
  ) {
    const merges = Object.entries(options.merge ?? {});
    this.merged = new Map(merges.map(([from, to]) => [spellingKey(from), to]));
    this.unusedMerges = new Map(merges.map(([from]) => [spellingKey(from), from]));
    for (const [, to] of merges) this.spellings.set(spellingKey(to), to);
  }

  resolve(written: string = UNNAMED): string {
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
