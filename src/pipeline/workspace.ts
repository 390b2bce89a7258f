import { mkdirSync, rmdirSync, type Stats, statSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { StarsiftError } from "../errors.js";
import { listFiles } from "../input/files.js";
import { pathsIn } from "../input/open.js";
import type { ReviewInput } from "../input/options.js";
import { checkModelPath } from "../models/save-trained.js";
import { optionError } from "../option-checks.js";
import { RESULT_FILES, workFolderOf } from "../output/result-files.js";
import { writingTo } from "../output/write-errors.js";
import type { AnalyzeOptions } from "./options.js";

function statOf(path: string): Stats | undefined {
  return writingTo(path, () => statSync(path, { throwIfNoEntry: false }));
}

/** Refuses, before any work, to write over something that this analysis reads. */
export async function checkDestinations(input: ReviewInput, options: AnalyzeOptions): Promise<void> {
  const { out, saveModel, aspects, labels, lexicon } = options;
  if (saveModel && statOf(saveModel)?.isDirectory())
    throw optionError(`--save-model needs a file: ${saveModel} is a folder.`);
  const destinations = [...(out ? RESULT_FILES.map((name) => join(out, name)) : []), ...(saveModel ? [saveModel] : [])];
  const existing = destinations.flatMap((path) => statOf(path) ?? []);
  if (existing.length === 0) return;
  const files = await listFiles(pathsIn(input) ?? [], new Set());
  const read = [...files.map(({ path }) => path), aspects, labels, lexicon].filter((path) => typeof path === "string");
  for (const path of read) {
    const file = statOf(path);
    if (!existing.some(({ dev, ino }) => dev === file?.dev && ino === file.ino)) continue;
    throw new StarsiftError(
      "OUTPUT_IS_INPUT",
      `The results would replace ${path}, which is input: write them elsewhere.`,
    );
  }
  if (saveModel) checkModelPath(saveModel);
}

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
