/** Names an entity after its file or folder, where the rows do not name it. */
import { basename, dirname, relative, resolve } from "node:path";
import { fold } from "../text/fold.js";
import type { ListedFile } from "./files.js";

/** Words in the names of files and folders that say where or when reviews came from, not what they are about. */
const FILLER = new RegExp(
  `^(?:reviews?|exports?|exported|data|dataset|ratings|feedback|comments|yorum(?:lar|lari)?|degerlendirme(?:ler|leri)?|
  booking|com|extranet|google|maps|gbp|takeout|business|profile|tripadvisor|trustpilot|yelp|airbnb|apify|outscraper|yotpo|
  shopify|expedia|agoda|otelpuan|etstur|yemeksepeti|trendyol|hepsiburada|amazon|raw|guest|customer|judgeme|account|location|all|copy|final|train|dev|test|sheet\\d*|sayfa\\d*|(?:page|part|batch)\\d*|q[1-4]|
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

/** The subjects of the folders around a file, nearest first, as far as the folder that the user gave. */
function folderSubjects({ path, folder }: ListedFile): string[] {
  const names = dirname(resolve(path)).split(/[\\/]/).reverse();
  const depth = folder ? relative(folder, path).split(/[\\/]/).length : 2;
  // Nothing above one of Google's locations names that location.
  const end = names.findIndex((name) => PERSONAL_FOLDER.test(fold(name)) || /^location-\d+$/.test(name));
  return names
    .slice(0, end < 0 ? depth : Math.min(depth, end))
    .map(subjectOf)
    .filter(Boolean);
}

/** Gives the first telling name among a sheet's, its file's and its folders', or undefined where none is. */
export function pathNamer(files: ListedFile[]): (file: ListedFile, sheet?: string) => string | undefined {
  const isInSubfolder = ({ name }: ListedFile): boolean => name.includes("/");
  // Where files are sorted into folders by name, the folders are the entities, whatever the files are called.
  const foldersLead = new Set(files.filter(isInSubfolder).map((file) => folderSubjects(file)[0])).size > 1;
  return (file, sheet = "") => {
    if (file.size === null) return subjectOf(sheet) || undefined;
    const own = subjectOf(
      basename(file.path)
        .replace(/\.gz$/i, "")
        .replace(/\.\w{1,7}$/, ""),
    );
    const folders = folderSubjects(file);
    const names = foldersLead && isInSubfolder(file) ? [...folders, own] : [own, ...folders];
    return [subjectOf(sheet), ...names].find(Boolean)?.normalize();
  };
}
