import { decodeHTMLStrict } from "entities/decode";
import { fold } from "../../text/fold.js";
import type { Review } from "../review.js";

const LINE_BREAK = /<\/?br ?\/?>/gi;
const VIDEO = /\[\[VIDEOID:\w{0,64}\]\] ?/g;
const TRANSLATED = "(Translated by Google)";
const ORIGINAL = "(Original)";
/** What database exports write for an empty cell. */
const NO_TEXT = /^(?:NULL|null|NaN|nan|N\/A|#N\/A|NA|\\N)$/;
/** What stands in a "liked" or "disliked" box that has nothing to say. */
const PLACEHOLDER = /^(?:no ?negatives?|no ?positives?|nothing|none|nil|no|n ?a|yok|hicbir ?sey|hic|)$/;

export interface TextParts {
  title: string;
  bodies: string[];
  liked: string[];
  disliked: string[];
}

/** Google stores a review with its translation, in either order. */
function originalHalf(text: string): string {
  const translation = text.indexOf(TRANSLATED);
  if (translation < 0) return text;
  const original = text.indexOf(ORIGINAL);
  const half = original > translation ? text.slice(original) : text.slice(0, translation);
  return half.replace(ORIGINAL, "").trim() || text.replace(TRANSLATED, "").replace(ORIGINAL, "").trim();
}

function clean(written: string): string {
  if (!/\S/.test(written) || NO_TEXT.test(written)) return "";
  let text = originalHalf(written);
  if (text.includes("&")) text = decodeHTMLStrict(text);
  if (text.includes("<")) text = text.replace(LINE_BREAK, "\n");
  return text.includes("[[") ? text.replace(VIDEO, "") : text;
}

function isPlaceholder(text: string): boolean {
  return (
    text.length < 20 &&
    PLACEHOLDER.test(
      fold(text)
        .replace(/[\s./!_-]+/g, " ")
        .trim(),
    )
  );
}

/** Some platforms make a title from the first words of the body, which would then be counted twice. */
function isExcerpt(title: string, body = ""): boolean {
  const start = title.replace(/(?:…|\.\.\.)$/, "").trimEnd();
  return body.startsWith(start) && (start !== title || title === body || start.split(" ", 4).length === 4);
}

/** Joins the parts of a review by line breaks. */
export function joinText({ title, bodies, liked, disliked }: TextParts): Pick<Review, "text" | "hints"> {
  let text = "";
  const hints: Review["hints"] = [];
  const append = (part: string): void => {
    if (part) text = text ? `${text}\n${part}` : part;
  };
  const heading = clean(title);
  const parts = bodies.map(clean);
  if (heading && !isExcerpt(heading, parts[0])) append(heading);
  parts.forEach(append);
  for (const [written, polarity] of [
    [liked, "positive"],
    [disliked, "negative"],
  ] as const) {
    for (const part of written.map(clean)) {
      if (isPlaceholder(part)) continue;
      append(part);
      hints.push({ start: text.length - part.length, end: text.length, polarity });
    }
  }
  return { text, hints };
}
