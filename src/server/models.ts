import { readdir, stat } from "node:fs/promises";
import { join, parse } from "node:path";
import { StarsiftError } from "../errors.js";
import { LANGUAGES } from "../languages/language.js";
import { loadSentimentModel } from "../sentiment/sentiment-model.js";

export const BUILT_IN = "built-in";

/** `changed` tells a replaced file from the one that a worker has loaded. */
export interface ModelFile {
  path: string;
  changed: number;
}

export interface ListedModel {
  name: string;
  languages: string[];
  learner: string;
}

type Entry = ModelFile & { listed: ListedModel | null };

function describe(path: string): ListedModel | null {
  try {
    const { language, learner } = loadSentimentModel(path).info;
    return { name: parse(path).name, languages: [language], learner };
  } catch (error) {
    if (error instanceof StarsiftError) return null;
    throw error;
  }
}

/** The sentiment models in a folder, each named after its file. Files may come and go while the service runs. */
export class ModelFolder {
  #known = new Map<string, Entry>();

  constructor(private readonly folder?: string) {}

  async list(): Promise<ListedModel[]> {
    const saved = (await this.#entries()).flatMap(({ listed }) => listed ?? []);
    return [{ name: BUILT_IN, languages: [...LANGUAGES], learner: "reader" }, ...saved];
  }

  /** A client's name is only ever compared with those in the folder, never made into a path. */
  async find(name: string): Promise<ModelFile> {
    const entry = (await this.#entries()).find(({ listed }) => listed?.name === name);
    if (!entry) throw new StarsiftError("NOT_FOUND", "There is no such model: /v1/models lists them.");
    return { path: entry.path, changed: entry.changed };
  }

  async #entries(): Promise<Entry[]> {
    const { folder } = this;
    if (folder === undefined) return [];
    const found = new Map<string, Entry>();
    for (const file of (await readdir(folder)).sort()) {
      const path = join(folder, file);
      const status = await stat(path).catch(() => null);
      if (!status?.isFile()) continue;
      const known = this.#known.get(path);
      found.set(
        path,
        known?.changed === status.mtimeMs ? known : { path, changed: status.mtimeMs, listed: describe(path) },
      );
    }
    this.#known = found;
    return [...found.values()];
  }
}
