import { fold } from "../../text/fold.js";

export interface Rating {
  value: number;
  /** The top of the scale, where the cell says it: `8/10`. */
  outOf?: number;
}

const NUMBER = String.raw`([-+]?\d{1,9}(?:[.,]\d+)?)`;
const PLAIN = /^[-+]?\d{1,9}(?:[.,]\d+)?(?:e[-+]?\d\d?)?$/i;
const FRACTION = new RegExp(
  String.raw`^(?:rated |scored )?${NUMBER} ?(?:stars? |yildiz )?(?:/|out of|of) ?${NUMBER}(?: \p{L}+)?$`,
  "u",
);
const TURKISH_FRACTION = new RegExp(String.raw`^${NUMBER} (?:yildiz )?uzerinden ${NUMBER}(?: \p{L}+)?$`, "u");
const PERCENT = new RegExp(`^%${NUMBER}$|^${NUMBER} ?%$`);
const LABELLED = new RegExp(
  String.raw`^(?:rated |scored )?${NUMBER}(?:[ _-]?(?:stars?|yildiz|puan|points?|[★⭐*])| ?[-–=(] ?\p{L}[\p{L} ]*\)?)?$`,
  "u",
);
const BUBBLES = /bubble_(\d\d)\b/;
const STAR_SIGNS = /^([★⭐*]+)(☆*)$/u;
const WORDS = new Map(
  ["one two three four five", "bir iki uc dort bes"].flatMap((words) =>
    words.split(" ").map((word, index) => [word, index + 1] as const),
  ),
);

function toNumber(digits: string): number {
  return Number(digits.replace(",", "."));
}

function fraction(value: string, outOf: string): Rating | undefined {
  return toNumber(outOf) > 1 ? { value: toNumber(value), outOf: toNumber(outOf) } : undefined;
}

/** Null where the cell says that there is no rating, undefined where it cannot be read. */
export function parseRating(cell: unknown): Rating | null | undefined {
  if (typeof cell === "number" || typeof cell === "bigint")
    return Number.isFinite(Number(cell)) ? { value: Number(cell) } : null;
  if (typeof cell !== "string" || cell.length > 80) return undefined;
  if (PLAIN.test(cell)) return { value: toNumber(cell) };
  // A leading apostrophe, or `="4"`, keeps a spreadsheet from changing a cell.
  const text = fold(cell)
    .replace(/\s+/g, " ")
    .replace("−", "-")
    .trim()
    .replace(/^'|^="|"$/g, "");
  if (text === "star_rating_unspecified") return null;
  const word = WORDS.get(text.replace(/[ _](?:stars?|yildiz)$/, ""));
  if (word) return { value: word, outOf: 5 };
  let match = LABELLED.exec(text);
  if (match) return { value: toNumber(match[1]) };
  match = FRACTION.exec(text);
  if (match) return fraction(match[1], match[2]);
  match = TURKISH_FRACTION.exec(text);
  if (match) return fraction(match[2], match[1]);
  match = PERCENT.exec(text);
  if (match) return fraction(match[1] ?? match[2], "100");
  match = BUBBLES.exec(text);
  if (match) return { value: Number(match[1]) / 10, outOf: 5 };
  match = STAR_SIGNS.exec(text.replaceAll(" ", ""));
  return match ? { value: match[1].length } : undefined;
}
