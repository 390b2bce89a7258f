/** What each thread of a pool runs. */
import { pathToFileURL } from "node:url";
import { workerData } from "node:worker_threads";
import { StarsiftError } from "../errors.js";

export interface ThreadSetup {
  file: string;
  name: string;
  shared: unknown;
}

/** An error loses its class and code between threads, so the code travels beside it. */
export type Outcome<Output> = { output: Output } | { error: Error; code?: StarsiftError["code"] };

const { file, name, shared } = workerData as ThreadSetup;
const loading = import(pathToFileURL(file).href);

export default async function runTask(input: unknown): Promise<Outcome<unknown>> {
  try {
    return { output: await (await loading)[name](input, shared) };
  } catch (error) {
    return { error: error as Error, code: error instanceof StarsiftError ? error.code : undefined };
  }
}
