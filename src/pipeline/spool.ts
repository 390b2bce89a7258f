import { randomUUID } from "node:crypto";
import { closeSync, openSync, readSync, unlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { writingTo } from "../output/write-errors.js";

/** Holds JSON values for a later pass: in a file under `folder`, or in memory where there is none. */
export class Spool<Item> {
  #disk?: { folder: string; file: number };
  /** Each item's bytes or, on disk, their length. */
  readonly #items: (Buffer | number)[] = [];

  constructor(folder: string | undefined) {
    if (folder === undefined) return;
    const path = join(folder, `spool-${randomUUID()}`);
    this.#disk = { folder, file: writingTo(folder, () => openSync(path, "wx+")) };
    // The open file lives on without a name, so even a killed run leaves nothing behind.
    unlinkSync(path);
  }

  add(item: Item): void {
    const bytes = Buffer.from(JSON.stringify(item));
    const disk = this.#disk;
    if (disk) writingTo(disk.folder, () => writeFileSync(disk.file, bytes));
    this.#items.push(disk ? bytes.length : bytes);
  }

  *[Symbol.iterator](): Generator<Item> {
    let position = 0;
    for (const item of this.#items) {
      const bytes = typeof item === "number" ? Buffer.allocUnsafe(item) : item;
      if (this.#disk) position += readSync(this.#disk.file, bytes, { position });
      yield JSON.parse(bytes.toString()) as Item;
    }
  }

  /** Frees the memory or the disk space. It may be called twice. */
  close(): void {
    if (this.#disk) closeSync(this.#disk.file);
    this.#disk = undefined;
    this.#items.length = 0;
  }
}
