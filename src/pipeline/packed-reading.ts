import { deflateSync, inflateSync } from "node:zlib";
import type { Reading } from "../opinions/opinion.js";
import type { ReviewLanguage } from "../records.js";

export interface TextReading extends Reading {
  language: ReviewLanguage;
}

/** A reading as it travels from workers and rests on disk: JSON, deflated with a checksum, in base64. */
export type PackedReading = string;

export function pack(reading: TextReading): PackedReading {
  return deflateSync(JSON.stringify(reading), { level: 1, memLevel: 4 }).toString("base64");
}

/** Throws if the bytes are damaged. */
export function inflated(packed: PackedReading): Buffer {
  return inflateSync(Buffer.from(packed, "base64"));
}

/** Null stands for no text. */
export function unpack(packed: PackedReading | null): TextReading {
  if (packed === null) return unread(null);
  return JSON.parse(inflated(packed).toString()) as TextReading;
}

/** For a text that is empty or in another language. */
export function unread(language: "other" | null): TextReading {
  return { language, sentiment: null, sentences: [] };
}
