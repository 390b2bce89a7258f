import { existsSync, statSync } from "node:fs";
import { StarsiftError } from "../errors.js";
import { writeError } from "../output/write-errors.js";
import { readModel, type StoredModel, writeModel } from "./model-file.js";

/** Refuses to put a model in place of some other file, such as the reviews that it is trained on. */
export function checkModelPath(path: string): void {
  if (!existsSync(path) || statSync(path).size === 0) return;
  try {
    readModel(path);
  } catch (cause) {
    if (!["MODEL_FOREIGN", "MODEL_UNREADABLE"].includes((cause as StarsiftError).code)) return;
    throw new StarsiftError("OUTPUT_EXISTS", `${path} exists and is not a model: choose another name.`, { cause });
  }
}

/** Saves a model that a user trained, where they asked. */
export async function saveTrained(path: string, model: StoredModel<unknown, object>): Promise<void> {
  checkModelPath(path);
  await writeModel(path, model).catch((cause) => {
    throw writeError(path, cause);
  });
}
