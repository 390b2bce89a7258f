import { existsSync, type Stats, statSync } from "node:fs";
import { join } from "node:path";
import { StarsiftError } from "../errors.js";
import { holdsAnalysis, listFiles } from "../input/files.js";
import { pathsIn } from "../input/open.js";
import type { ReviewInput } from "../input/options.js";
import { checkModelPath } from "../models/save-trained.js";
import { optionError } from "../option-checks.js";
import { workFolderOf } from "../output/result-files.js";
import { writingTo } from "../output/write-errors.js";
import type { AnalyzeOptions } from "./options.js";

type Paths = Pick<AnalyzeOptions, "out" | "saveModel" | "aspects" | "labels" | "lexicon">;

function statOf(path: string): Stats | undefined {
  return writingTo(path, () => statSync(path, { throwIfNoEntry: false }));
}

async function refuseInput(destinations: string[], input: ReviewInput, options: Paths): Promise<void> {
  const existing = destinations.flatMap((path) => statOf(path) ?? []);
  if (existing.length === 0) return;
  const files = await listFiles(pathsIn(input) ?? [], new Set());
  const read = [...files.map(({ path }) => path), options.aspects, options.labels, options.lexicon];
  for (const path of read.filter((path) => typeof path === "string")) {
    const file = statOf(path);
    if (!existing.some(({ dev, ino }) => dev === file?.dev && ino === file.ino)) continue;
    const message = `The results would replace ${path}, which is input: write them elsewhere.`;
    throw new StarsiftError("OUTPUT_IS_INPUT", message);
  }
}

function refuseUsersFiles(folder: string, names: readonly string[]): void {
  const present = names.filter((name) => statOf(join(folder, name))?.isFile());
  if (present.length === 0 || holdsAnalysis(present) || existsSync(workFolderOf(folder))) return;
  const cause = `${join(folder, present[0])} does not seem to be an earlier result, and would be replaced`;
  throw new StarsiftError("OUTPUT_EXISTS", `${cause}: move it, or choose another --out.`);
}

/** Refuses, before any work, to write the files `names` or a model over anything but earlier results. */
export async function checkDestinations(input: ReviewInput, names: readonly string[], options: Paths): Promise<void> {
  const { out, saveModel } = options;
  if (saveModel && statOf(saveModel)?.isDirectory())
    throw optionError(`--save-model needs a file: ${saveModel} is a folder.`);
  const results = out ? names.map((name) => join(out, name)) : [];
  await refuseInput(saveModel ? [...results, saveModel] : results, input, options);
  if (out) refuseUsersFiles(out, names);
  if (saveModel) checkModelPath(saveModel);
}
