import { mkdirSync, rmdirSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { workFolderOf } from "../output/result-files.js";
import { writingTo } from "../output/write-errors.js";

export interface Workspace {
  path: string;
  /** Takes away the folders that were made for it, if they are still empty. */
  close(): void;
}

export function openWorkspace(folder: string): Workspace {
  const path = resolve(workFolderOf(folder));
  const firstMade = writingTo(folder, () => mkdirSync(path, { recursive: true }));
  return {
    path,
    close() {
      if (firstMade === undefined) return;
      try {
        for (let made = path; made.length >= firstMade.length; made = dirname(made)) rmdirSync(made);
      } catch {
        // It holds results or readings.
      }
    },
  };
}
