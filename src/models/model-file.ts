/**
 * The one format of every model, shipped or saved: a safetensors file whose metadata holds the format's version,
 * the model's kind, its fields as JSON, and a CRC-32 of kind, fields and arrays.
 */
import { readFileSync } from "node:fs";
import { mkdir, rename, rm, writeFile } from "node:fs/promises";
import { dirname } from "node:path";
import { crc32 } from "node:zlib";
import { StarsiftError } from "../errors.js";

const VERSION = 1;
const OPENING = '{"__metadata__":{"format":"starsift"';
const LENGTH_BYTES = 8;
// Widest first: arrays are laid out in this order, which keeps each one aligned.
const ARRAY_TYPES = {
  F64: Float64Array,
  F32: Float32Array,
  I32: Int32Array,
  U32: Uint32Array,
  I16: Int16Array,
  U16: Uint16Array,
  I8: Int8Array,
  U8: Uint8Array,
};

/** A model as plain data, which can be saved or sent to a worker. */
export interface StoredModel<Fields = unknown, Arrays = Record<string, ArrayBufferView>> {
  kind: string;
  /** Anything that JSON can hold. */
  fields: Fields;
  arrays: Arrays;
}

type Metadata = Record<"version" | "kind" | "fields" | "checksum", string>;
interface ArrayEntry {
  dtype: keyof typeof ARRAY_TYPES;
  shape: number[];
  data_offsets: [number, number];
}

function checksumOf(kind: string, fields: string, data: Uint8Array): string {
  return String(crc32(data, crc32(kind + fields)));
}

export function encodeModel({ kind, fields, arrays }: StoredModel<unknown, object>): Buffer {
  const entries: Record<string, ArrayEntry> = {};
  const parts: Uint8Array[] = [];
  let size = 0;
  for (const [dtype, type] of Object.entries(ARRAY_TYPES) as [ArrayEntry["dtype"], typeof Int8Array][]) {
    for (const [name, array] of Object.entries(arrays)) {
      if (!(array instanceof type)) continue;
      entries[name] = { dtype, shape: [array.length], data_offsets: [size, size + array.byteLength] };
      parts.push(new Uint8Array(array.buffer, array.byteOffset, array.byteLength));
      size += array.byteLength;
    }
  }
  const data = Buffer.concat(parts);
  const json = JSON.stringify(fields);
  const checksum = checksumOf(kind, json, data);
  const metadata = { format: "starsift", version: String(VERSION), kind, fields: json, checksum };
  // Joined by hand: in an object, an array named "0" would come before the metadata, which must open the file.
  const members = [["__metadata__", metadata], ...Object.entries(entries)];
  const header = Buffer.from(`{${members.map((pair) => pair.map((part) => JSON.stringify(part)).join(":")).join()}}`);
  const head = Buffer.alloc(LENGTH_BYTES + Math.ceil(header.length / 8) * 8, " ");
  head.writeBigUInt64LE(BigInt(head.length - LENGTH_BYTES));
  header.copy(head, LENGTH_BYTES);
  return Buffer.concat([head, data]);
}

/** `name` stands for the bytes in error messages. */
export function decodeModel(source: Uint8Array, name: string): StoredModel {
  const aligned = source.byteOffset % 8 === 0 ? source : new Uint8Array(source);
  const bytes = Buffer.from(aligned.buffer, aligned.byteOffset, aligned.byteLength);
  const cutOff = () => new StarsiftError("MODEL_CUT_OFF", `${name} is cut off: copy or save the model again.`);
  const damaged = (cause?: unknown) =>
    new StarsiftError("MODEL_DAMAGED", `${name} is damaged: copy or save the model again.`, { cause });

  const opening = bytes.toString("latin1", LENGTH_BYTES, LENGTH_BYTES + OPENING.length);
  if (!opening || !OPENING.startsWith(opening)) {
    throw new StarsiftError("MODEL_FOREIGN", `${name} is not a Starsift model.`);
  }
  const dataStart = LENGTH_BYTES + Number(bytes.readBigUInt64LE());
  if (bytes.length < dataStart) throw cutOff();
  try {
    const { __metadata__, ...listed } = JSON.parse(bytes.toString("utf8", LENGTH_BYTES, dataStart));
    const { version, kind, fields, checksum } = __metadata__ as Metadata;
    if (Number(version) > VERSION) {
      const formats = `format ${version}; this release reads up to ${VERSION}`;
      throw new StarsiftError("MODEL_TOO_NEW", `${name} is from a newer Starsift (${formats}): upgrade Starsift.`);
    }
    const entries = Object.entries(listed as Record<string, ArrayEntry>);
    const data = bytes.subarray(dataStart);
    if (entries.some(([, entry]) => entry.data_offsets[1] > data.length)) throw cutOff();
    if (checksumOf(kind, fields, data) !== checksum) throw damaged();
    const arrays = entries.map(
      ([
        key,
        {
          dtype,
          shape,
          data_offsets: [start, end],
        },
      ]) => {
        const type = ARRAY_TYPES[dtype];
        if (shape[0] * type.BYTES_PER_ELEMENT !== end - start) throw damaged();
        return [key, new type(data.buffer as ArrayBuffer, data.byteOffset + start, shape[0])];
      },
    );
    return { kind, fields: JSON.parse(fields), arrays: Object.fromEntries(arrays) };
  } catch (error) {
    throw error instanceof StarsiftError ? error : damaged(error);
  }
}

/** Reads a model, which must be of one of `kinds` if any are given. */
export function readModel<Model extends StoredModel<unknown, object> = StoredModel>(
  path: string,
  ...kinds: string[]
): Model {
  let bytes: Buffer;
  try {
    bytes = readFileSync(path);
  } catch (cause) {
    throw new StarsiftError("MODEL_UNREADABLE", `Cannot read the model ${path}: ${(cause as Error).message}`, {
      cause,
    });
  }
  const model = decodeModel(bytes, path);
  if (kinds.length > 0 && !kinds.includes(model.kind)) {
    throw new StarsiftError("MODEL_WRONG_KIND", `${path} is a ${model.kind} model; this needs ${kinds.join(" or ")}.`);
  }
  return model as Model;
}

/** Writes a model whole or not at all. */
export async function writeModel(path: string, model: StoredModel<unknown, object>): Promise<void> {
  const draft = `${path}.${process.pid}.tmp`;
  await mkdir(dirname(path), { recursive: true });
  try {
    await writeFile(draft, encodeModel(model));
    await rename(draft, path);
  } finally {
    await rm(draft, { force: true });
  }
}
