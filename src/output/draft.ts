import { appendFileSync, existsSync, mkdirSync, mkdtempSync, readdirSync, renameSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import { StarsiftError } from "../errors.js";
import { workFolderOf } from "./result-files.js";
import { writingTo } from "./write-errors.js";

const DRAFT_NAME = /^draft-(\d+)-/;

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === "EPERM";
  }
}

/** Removes a draft, first putting back the earlier results if it was only partly published. */
function discard(draft: string, folder: string): void {
  const earlier = join(draft, "earlier");
  if (existsSync(earlier)) {
    for (const name of readdirSync(earlier)) renameSync(join(earlier, name), join(folder, name));
  }
  rmSync(draft, { recursive: true, force: true });
}

/** Files that appear in a folder together and whole, or not at all. */
export class Draft<Name extends string> {
  readonly #folder: string;
  readonly #names: readonly Name[];
  readonly #path: string;

  constructor(folder: string, names: readonly Name[]) {
    this.#folder = folder;
    this.#names = names;
    this.#path = writingTo(folder, () => {
      const work = workFolderOf(folder);
      mkdirSync(work, { recursive: true });
      for (const name of readdirSync(work)) {
        const owner = DRAFT_NAME.exec(name)?.[1];
        if (owner && !isRunning(Number(owner))) discard(join(work, name), folder);
      }
      this.#refuseFolders();
      return mkdtempSync(join(work, `draft-${process.pid}-`));
    });
  }

  append(name: Name, content: string | Uint8Array): void {
    writingTo(this.#folder, () => appendFileSync(join(this.#path, name), content));
  }

  /** Synchronous, so that no signal handler can come between two of its moves. */
  publish(): void {
    writingTo(this.#folder, () => {
      // A disk may report that it is full only on a flush.
      for (const name of this.#names) appendFileSync(join(this.#path, name), "", { flush: true });
      this.#refuseFolders();
      const earlier = join(this.#path, "earlier");
      mkdirSync(earlier);
      for (const name of this.#names) {
        if (existsSync(join(this.#folder, name))) renameSync(join(this.#folder, name), join(earlier, name));
      }
      for (const name of this.#names) renameSync(join(this.#path, name), join(this.#folder, name));
      renameSync(earlier, join(this.#path, "replaced"));
    });
  }

  /** Must be called whether or not the draft was published. */
  close(): void {
    writingTo(this.#folder, () => discard(this.#path, this.#folder));
  }

  #refuseFolders(): void {
    for (const name of this.#names) {
      const path = join(this.#folder, name);
      if (statSync(path, { throwIfNoEntry: false })?.isDirectory()) {
        throw new StarsiftError("OUTPUT_UNWRITABLE", `${path} is a folder: move it, or choose another --out.`);
      }
    }
  }
}
