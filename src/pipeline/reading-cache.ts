import { hash } from "node:crypto";
import { closeSync, mkdirSync, openSync, readdirSync, readFileSync, readSync, rmSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { writingTo } from "../output/write-errors.js";
import { inflated, type PackedReading } from "./packed-reading.js";
import type { ReviewText } from "./text-reader.js";

/** 132 bits, in base64. */
const KEY_LENGTH = 22;
const NEWLINE = 10;

interface Place {
  file: string;
  start: number;
  length: number;
}

export function digest(content: string | Uint8Array): string {
  return hash("sha256", content, "base64url").slice(0, KEY_LENGTH);
}

function keyOf({ text, hints }: ReviewText): string {
  return digest(JSON.stringify([text, hints]));
}

/**
 * The readings of earlier runs, found by the content of the review. Each finished batch is a file, with a key and a
 * packed reading on each line. Whatever is missing, cut off or damaged is simply read again.
 */
export class ReadingCache {
  readonly #folder: string;
  readonly #places = new Map<string, Place>();
  readonly #filesInUse = new Set<string>();

  /** `setup` stands for everything besides the review that a reading depends on. */
  constructor(workFolder: string, setup: string) {
    this.#folder = join(workFolder, "readings", setup);
    writingTo(workFolder, () => {
      mkdirSync(this.#folder, { recursive: true });
      for (const file of readdirSync(this.#folder)) this.#index(file);
    });
  }

  #index(file: string): void {
    const bytes = readFileSync(join(this.#folder, file));
    for (let line = 0, end = bytes.indexOf(NEWLINE); end >= 0; line = end + 1, end = bytes.indexOf(NEWLINE, line)) {
      const start = line + KEY_LENGTH;
      const key = bytes.toString("latin1", line, start);
      if (start < end) this.#places.set(key, { file, start, length: end - start });
    }
  }

  find(review: ReviewText): PackedReading | undefined {
    const place = this.#places.size > 0 && this.#places.get(keyOf(review));
    if (!place) return undefined;
    let file: number | undefined;
    try {
      file = openSync(join(this.#folder, place.file), "r");
      const bytes = Buffer.allocUnsafe(place.length);
      const packed = bytes.toString("latin1", 0, readSync(file, bytes, { position: place.start }));
      inflated(packed);
      this.#filesInUse.add(place.file);
      return packed;
    } catch {
      return undefined;
    } finally {
      if (file !== undefined) closeSync(file);
    }
  }

  keep(reviews: ReviewText[], readings: PackedReading[]): void {
    const lines = reviews.map((review, index) => `${keyOf(review)}${readings[index]}\n`).join("");
    const file = digest(lines);
    writingTo(this.#folder, () => {
      mkdirSync(this.#folder, { recursive: true });
      writeFileSync(join(this.#folder, file), lines);
    });
    this.#filesInUse.add(file);
  }

  /** Removes the files that this run had no use for, and those of any other setup. */
  prune(): void {
    const keepOnly = (folder: string, kept: Set<string>): void => {
      for (const name of readdirSync(folder)) {
        if (!kept.has(name)) rmSync(join(folder, name), { recursive: true, force: true });
      }
    };
    writingTo(this.#folder, () => {
      mkdirSync(this.#folder, { recursive: true });
      keepOnly(this.#folder, this.#filesInUse);
      keepOnly(dirname(this.#folder), new Set([basename(this.#folder)]));
    });
  }
}
