/** The unit of work, the same on a thread of this machine and on a worker of a cluster. */
import { decodeModel } from "../models/model-file.js";
import { type PackedReading, pack } from "./packed-reading.js";
import { loadTextReader, type ReadingSetup, type ReviewText, type TextReader } from "./text-reader.js";

export const READ_BATCH_FILE = "dist/pipeline/read-batch.js";

/** A `ReadingSetup` as bytes that threads share, so that it can go with every batch at no cost. */
export interface SharedSetup {
  key: string;
  bytes: Uint8Array;
}

/** Reads batches somewhere. */
export interface BatchReader {
  /** How many batches it can work on at once. */
  width(): number;
  read(texts: ReviewText[]): Promise<PackedReading[]>;
  close(): Promise<void>;
}

const SETUPS_KEPT = 3;
const readers = new Map<string, TextReader>();

export function shareSetup(key: string, encoded: Uint8Array): SharedSetup {
  const bytes = new Uint8Array(new SharedArrayBuffer(encoded.length));
  bytes.set(encoded);
  return { key, bytes };
}

export async function readBatch({
  setup,
  texts,
}: {
  setup: SharedSetup;
  texts: ReviewText[];
}): Promise<PackedReading[]> {
  let reader = readers.get(setup.key);
  if (!reader) {
    reader = await loadTextReader(decodeModel(new Uint8Array(setup.bytes), "The method's model") as ReadingSetup);
    if (readers.size >= SETUPS_KEPT) readers.clear();
    readers.set(setup.key, reader);
  }
  return reader(texts).map(pack);
}
