import { Tokenizer, TokenParser, TokenType } from "@streamparser/json";
import { StarsiftError } from "../../errors.js";
import { LIMITS, limitError } from "../limits.js";
import { lengthOf, peek } from "../peek.js";
import { nestingError, rowsIn, unwrapDocument } from "./records.js";
import { isRecord, type ReadContext, type Row, rowPlace, type Table } from "./table.js";

/** Keeps as text the ids that a double would round. */
class ExactTokenizer extends Tokenizer {
  protected override parseNumber(digits: string): number {
    return (/^\d{16,}$/.test(digits) ? digits : Number(digits)) as number;
  }
}

/**
 * A list is read an item at a time. An object is read whole, so that any wrapper can be undone, unless it is too
 * large: then the items of the lists directly inside it are read one at a time.
 */
async function* parseDocument(
  text: AsyncIterable<string>,
  isList: boolean,
  context: ReadContext,
): AsyncGenerator<Row[]> {
  const { head, all, complete } = await peek(text, isList ? 0 : LIMITS.rowCharacters, lengthOf);
  // A second brace at the margin shows objects that follow one another.
  const isWhole = complete || /\}\s*\n\{/.test(head.join(""));
  const path = isList ? "$.*" : isWhole ? "$" : "$.*.*";
  const tokenizer = new ExactTokenizer();
  const parser = new TokenParser({ paths: [path], keepStack: false, separator: "" });
  let rows: Row[] = [];
  let count = 0;
  let depth = 0;
  let unfinished = 0;
  const place = (): string => rowPlace(context.name, count + 1);
  tokenizer.onToken = (token) => {
    if (token.token === TokenType.LEFT_BRACE || token.token === TokenType.LEFT_BRACKET) depth++;
    else if (token.token === TokenType.RIGHT_BRACE || token.token === TokenType.RIGHT_BRACKET) depth--;
    if (depth > LIMITS.nesting) throw nestingError(place());
    parser.write(token);
  };
  parser.onValue = ({ value, key, stack }) => {
    unfinished = 0;
    const isReviews = Array.isArray(value) || (typeof key === "number" && isRecord(value));
    // App Store Connect lists its replies under `included`.
    if (path === "$.*.*" && (!isReviews || stack.at(-1)?.key === "included")) return;
    for (const { cells } of rowsIn(path === "$" ? unwrapDocument(value) : value, count + 1, context)) {
      rows.push({ number: ++count, cells });
    }
  };
  const broken = (cause: string): StarsiftError =>
    new StarsiftError(
      "JSON_MALFORMED",
      `${context.name}: it is not valid JSON (${cause}). Mend it or export it again.`,
    );
  const tooLong = (): StarsiftError =>
    limitError(place(), "rowCharacters", "it is over # characters long. Save the reviews as JSON Lines.");
  for await (const piece of all) {
    unfinished += piece.length;
    try {
      tokenizer.write(piece);
    } catch (error) {
      if (error instanceof StarsiftError) throw error;
      const [unexpected] = (error as Error).message.split(/ (?:at|in) /);
      throw broken(`near row ${count + 1}: ${unexpected.replace(/\s/g, " ").slice(0, 80)}`);
    }
    if (unfinished > LIMITS.rowCharacters) throw tooLong();
    yield rows;
    rows = [];
  }
  if (depth > 0) throw broken("it is cut short");
  if (path === "$.*.*" && count === 0) throw tooLong();
}

export function readJson(text: AsyncIterable<string>, head: string, context: ReadContext): Table {
  return { format: "json", batches: parseDocument(text, head.trimStart().startsWith("["), context) };
}
