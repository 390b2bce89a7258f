/** Tells a file's format from its content, and loads only the reader that it needs. */
import { StarsiftError } from "../../errors.js";
import { openBytes } from "../bytes.js";
import { usualRole } from "../columns/names.js";
import { decodeText } from "../decode.js";
import type { Format } from "../options.js";
import { lengthOf, peek } from "../peek.js";
import { parseLine, readJsonLines } from "./json-lines.js";
import { readLines } from "./lines.js";
import type { ReadContext, Table } from "./table.js";

const HEAD_CHARACTERS = 2 ** 17;

const UNSUPPORTED = new Map([
  ["\xd0\xcf\x11\xe0", "an old or password-protected Excel file. Save it as .xlsx or CSV"],
  ["%PDF-", "a PDF document. Export the reviews as CSV, Excel or JSON"],
  ["\x28\xb5\x2f\xfd", "packed with Zstandard. Unpack it first"],
  ["\xfd7zXZ", "packed with xz. Unpack it first"],
  ["BZh9", "packed with bzip2. Unpack it first"],
]);

function unsupported(name: string, what: string): StarsiftError {
  return new StarsiftError("FORMAT_UNSUPPORTED", `${name}: this is ${what}.`);
}

function jsonFormat(head: string, path: string): Format | undefined {
  if (!/^\s*(?:\{\s*["}]|\[\s*(?:[{["\]]|null))/.test(head) && !/\.(?:nd)?jsonl?(?:\.gz)?$/i.test(path))
    return undefined;
  const [first, ...others] = head.trim().split("\n", 2);
  if (others.length > 0 && parseLine(first) !== undefined) return "jsonl";
  return /\.(?:jsonl|ndjson)(?:\.gz)?$/i.test(path) && first.length > 1 && !first.startsWith("[") ? "jsonl" : "json";
}

async function openText(path: string, chunks: AsyncIterable<Buffer>, context: ReadContext): Promise<Table> {
  const { head: pieces, complete, all: text } = await peek(decodeText(chunks, context), HEAD_CHARACTERS, lengthOf);
  const head = pieces.join("").slice(0, complete ? undefined : HEAD_CHARACTERS);
  if (!context.options.format && /^\s*<(?:!doctype|html|\?xml)/i.test(head)) {
    await text[Symbol.asyncIterator]().return?.();
    throw unsupported(context.name, "a web page or XML. Export the reviews as CSV, Excel or JSON");
  }
  const format = context.options.format ?? jsonFormat(head, path);
  if (format === "jsonl") return readJsonLines(text, context);
  if (format === "json") return (await import("./json.js")).readJson(text, head, context);
  if (format !== "text") {
    const { findShape, readCsv } = await import("./csv.js");
    const shape = findShape(head, complete, context);
    const { recognised, names, regularity } = shape.header;
    const isTabbed = shape.dialect.delimiter === "\t" && regularity === 1;
    const isNamedTable = format === "csv" || context.options.delimiter || /\.[ct]sv(?:\.gz)?$/i.test(path);
    const hasHeader = names.length === 1 ? usualRole(names[0]) === "text" : recognised > 1;
    // Prose has commas too, so any other file needs a header or tabs to count as a table.
    if (isNamedTable || isTabbed || hasHeader) return readCsv(text, shape, context);
  }
  const batches = readLines(text, context, (line, number) => [{ number, cells: new Map([["text", line]]) }]);
  return { format: "text", header: ["text"], batches };
}

/** One table, or one for each sheet of reviews. */
export async function openTables(
  path: string,
  context: ReadContext,
  onRead?: (bytes: number) => void,
): Promise<Table[]> {
  const bytes = await openBytes({ path, name: context.name }, onRead);
  const { format } = context.options;
  const isFormat = (name: Format, signature: string): boolean =>
    format ? format === name : bytes.signature.startsWith(signature);
  if (isFormat("xlsx", "PK\x03\x04")) return (await import("./xlsx.js")).readXlsx(bytes, context);
  if (isFormat("parquet", "PAR1")) return [(await import("./parquet.js")).readParquet(path, bytes, context, onRead)];
  for (const [signature, what] of UNSUPPORTED) {
    if (!bytes.signature.startsWith(signature)) continue;
    await bytes.chunks[Symbol.asyncIterator]().return?.();
    throw unsupported(context.name, what);
  }
  return [await openText(path, bytes.chunks, context)];
}
