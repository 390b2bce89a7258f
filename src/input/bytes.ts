import { createReadStream } from "node:fs";
import { pipeline } from "node:stream";
import { createGunzip } from "node:zlib";
import { StarsiftError } from "../errors.js";
import { LIMITS, limitError } from "./limits.js";
import { lengthOf, peek } from "./peek.js";

export const STANDARD_INPUT = "-";

export interface InputFile {
  path: string;
  /** What messages and results call it. */
  name: string;
}

/** A file's content, unpacked. */
export interface Bytes {
  /** The first few bytes in Latin-1, which tell binary formats apart. */
  signature: string;
  gzipped: boolean;
  chunks: AsyncIterable<Buffer>;
}

const CHUNK_BYTES = 2 ** 16;
const CAUSES = new Map([
  ["ENOENT", "no such file or folder"],
  ["EACCES", "permission denied"],
  ["EISDIR", "this is a folder, and a file is needed"],
  ["Z_BUF_ERROR", "the gzip file is cut short; download or copy it again"],
  ["Z_DATA_ERROR", "the gzip file is damaged; download or copy it again"],
]);

/** Words a fault of the file system or of a decoder as one line that names the file. */
export function unreadable(name: string, error: unknown): StarsiftError {
  if (error instanceof StarsiftError) return error;
  const { code = "", message } = error as NodeJS.ErrnoException;
  const cause = CAUSES.get(code) ?? `cannot be read (${String(message).split("\n")[0].slice(0, 200)})`;
  return new StarsiftError(code === "ENOENT" ? "FILE_NOT_FOUND" : "FILE_UNREADABLE", `${name}: ${cause}.`, {
    cause: error,
  });
}

async function* readChunks({ path, name }: InputFile, onRead?: (bytes: number) => void): AsyncGenerator<Buffer> {
  try {
    const stream = path === STANDARD_INPUT ? process.stdin : createReadStream(path, { highWaterMark: CHUNK_BYTES });
    for await (const chunk of stream) {
      onRead?.(chunk.length);
      yield chunk;
    }
  } catch (error) {
    throw unreadable(name, error);
  }
}

async function* gunzip(packed: AsyncIterable<Buffer>, name: string): AsyncGenerator<Buffer> {
  const unpacker = createGunzip({ chunkSize: CHUNK_BYTES });
  let size = 0;
  try {
    // A fault anywhere in the pipeline surfaces in this loop.
    for await (const chunk of pipeline(packed, unpacker, () => {})) {
      size += chunk.length;
      if (size > LIMITS.gzipFreeBytes && size > LIMITS.gzipRatio * unpacker.bytesWritten) {
        throw limitError(name, "gzipRatio", "it unpacks to over # times its size. If that is right, unpack it first.");
      }
      yield chunk;
    }
  } catch (error) {
    throw unreadable(name, error);
  }
}

async function sign(chunks: AsyncIterable<Buffer>, gzipped: boolean): Promise<Bytes> {
  const { head, all } = await peek(chunks, 8, lengthOf);
  return { signature: Buffer.concat(head).toString("latin1", 0, 8), gzipped, chunks: all };
}

export async function openBytes(file: InputFile, onRead?: (bytes: number) => void): Promise<Bytes> {
  const bytes = await sign(readChunks(file, onRead), false);
  return bytes.signature.startsWith("\x1f\x8b") ? sign(gunzip(bytes.chunks, file.name), true) : bytes;
}

/** Collects what cannot be read as a stream. */
export async function collect<Chunk extends Buffer | string>(
  chunks: AsyncIterable<Chunk>,
  name: string,
): Promise<Chunk[]> {
  const whole: Chunk[] = [];
  let size = 0;
  for await (const chunk of chunks) {
    size += chunk.length;
    if (size > LIMITS.wholeFileBytes)
      throw limitError(name, "wholeFileBytes", "it is over #, too large to read whole.");
    whole.push(chunk);
  }
  return whole;
}
