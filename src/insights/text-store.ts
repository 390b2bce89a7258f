import { randomUUID } from "node:crypto";
import { closeSync, openSync, readSync, unlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { StarsiftError } from "../errors.js";

const HELD_BYTES = 8 << 20;

/** A list of strings. Given a folder, it holds only its latest in memory, and the rest in a temporary file there. */
export class TextStore {
  private readonly offsets: number[] = [0];
  private held: string[] = [];
  /** How many strings the file holds. */
  private stored = 0;
  private file: number | null = null;

  constructor(
    private readonly folder?: string,
    private readonly heldBytes = HELD_BYTES,
  ) {}

  add(text: string): void {
    const end = this.offsets[this.offsets.length - 1] + Buffer.byteLength(text);
    this.offsets.push(end);
    this.held.push(text);
    if (this.folder !== undefined && end - this.offsets[this.stored] > this.heldBytes) this.flush(this.folder);
  }

  get(index: number): string {
    if (this.file === null || index >= this.stored) return this.held[index - this.stored];
    const bytes = Buffer.allocUnsafe(this.offsets[index + 1] - this.offsets[index]);
    readSync(this.file, bytes, 0, bytes.length, this.offsets[index]);
    return bytes.toString();
  }

  close(): void {
    if (this.file !== null) closeSync(this.file);
    this.file = null;
    this.held = [];
  }

  private flush(folder: string): void {
    try {
      if (this.file === null) {
        const path = join(folder, `starsift-${randomUUID()}`);
        this.file = openSync(path, "wx+", 0o600);
        // Without a name, the file goes when the process does, however that ends.
        unlinkSync(path);
      }
      writeFileSync(this.file, this.held.join(""));
    } catch (cause) {
      const message = `Cannot write a working file in ${folder}: check that the folder can be written and has space.`;
      throw new StarsiftError("TEMP_UNWRITABLE", message, { cause });
    }
    this.stored += this.held.length;
    this.held = [];
  }
}
