import { isAscii, isUtf8 } from "node:buffer";
import { StarsiftError } from "../errors.js";
import type { ReadContext } from "./formats/table.js";
import { lengthOf, peek } from "./peek.js";

const EVIDENCE_BYTES = 2 ** 16;

/** Where the last whole UTF-8 character ends. */
function wholeCharactersEnd(bytes: Buffer): number {
  for (let back = 1; back <= Math.min(3, bytes.length); back++) {
    const byte = bytes[bytes.length - back];
    if (byte < 0x80) break;
    if (byte >= 0xc0) return back < Math.clz32(~(byte << 24)) ? bytes.length - back : bytes.length;
  }
  return bytes.length;
}

async function detectEncoding(evidence: Buffer, { name }: ReadContext): Promise<string> {
  const { detect } = await import("jschardet");
  const { encoding } = detect(evidence);
  if (!encoding)
    throw new StarsiftError("FORMAT_UNSUPPORTED", `${name}: this is not text. If it is, give its --encoding.`);
  return encoding;
}

async function* decodeAs(
  chunks: AsyncIterable<Buffer>,
  given: string | undefined,
  context: ReadContext,
): AsyncGenerator<string> {
  const { default: iconv } = await import("iconv-lite");
  const { head, all } = await peek(chunks, EVIDENCE_BYTES, lengthOf);
  const encoding = given ?? (await detectEncoding(Buffer.concat(head), context));
  if (!iconv.encodingExists(encoding)) {
    const advice = "Give --encoding a name such as utf-8, utf-16 or windows-1254.";
    throw new StarsiftError("ENCODING_UNKNOWN", `${context.name}: cannot read the encoding "${encoding}". ${advice}`);
  }
  if (!given) context.note(`read as ${encoding} (--encoding overrides this).`);
  const decoder = iconv.getDecoder(encoding);
  for await (const chunk of all) yield decoder.write(chunk);
  yield decoder.end() ?? "";
}

/** Reads UTF-8, and loads the detector only if the place where ASCII ends is something else. */
async function* decodeUnknown(chunks: AsyncIterable<Buffer>, context: ReadContext): AsyncGenerator<string> {
  let carried: Buffer = Buffer.alloc(0);
  let provenUtf8 = false;
  let offset = 0;
  async function* remaining(rest: AsyncIterable<Buffer> | Buffer[]): AsyncGenerator<Buffer> {
    yield carried;
    yield* rest;
  }
  const decodeRest = (rest: AsyncIterable<Buffer> | Buffer[]): AsyncGenerator<string> => {
    if (!provenUtf8) return decodeAs(remaining(rest), undefined, context);
    const cause = `it starts as UTF-8, but holds something else after byte ${offset}`;
    throw new StarsiftError("ENCODING_MIXED", `${context.name}: ${cause}. Pass --encoding utf-8 to read it anyway.`);
  };
  for await (const chunk of chunks) {
    carried = carried.length > 0 ? Buffer.concat([carried, chunk]) : chunk;
    const whole = carried.subarray(0, wholeCharactersEnd(carried));
    // UTF-16 without a mark passes for UTF-8, but is full of zeros.
    if (!isUtf8(whole) || (offset === 0 && whole.subarray(0, 4).includes(0))) return yield* decodeRest(chunks);
    provenUtf8 ||= !isAscii(whole);
    const text = whole.toString();
    yield offset === 0 ? text.replace(/^\ufeff+/, "") : text;
    offset += whole.length;
    carried = carried.subarray(whole.length);
  }
  if (carried.length > 0) yield* decodeRest([]);
}

/** Bytes to text, with every kind of line ending turned into `\n`. */
export async function* decodeText(chunks: AsyncIterable<Buffer>, context: ReadContext): AsyncGenerator<string> {
  const { encoding } = context.options;
  let carried = "";
  for await (const piece of encoding ? decodeAs(chunks, encoding, context) : decodeUnknown(chunks, context)) {
    const text = carried + piece;
    // The next piece may hold the other half of a CRLF.
    carried = /\r*$/.exec(text.slice(-2))?.[0] ?? "";
    const settled = text.slice(0, text.length - carried.length);
    yield settled.includes("\r") ? settled.replace(/\r\r\n|\r\n?/g, "\n") : settled;
  }
  if (carried) yield "\n";
}
