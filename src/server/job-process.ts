/** Inspects or analyses one upload in a process of its own, which can be killed or die without harm to the service. */
import { type Inspection, inspect } from "../input/inspect.js";
import { analyzeToFolder } from "../pipeline/analyze.js";
import type { Progress } from "../pipeline/options.js";
import { type Problem, problemOf } from "./errors.js";
import type { JobSettings } from "./schemas.js";

/** `file` is a name in the process's folder, so that no message shows where the server keeps it. */
export interface JobOrder {
  file: string;
  settings: JobSettings;
  /** Without it, the file is only inspected. */
  analysis?: { out: string; threads: number };
}

export type JobMessage = { progress: Progress } | { note: string } | { result: Inspection | null } | { error: Problem };

function send(message: JobMessage, then?: () => void): void {
  process.send?.(message, undefined, undefined, then);
}

async function carryOut({ file, settings, analysis }: JobOrder): Promise<Inspection | null> {
  if (!analysis) return inspect(file, settings);
  await analyzeToFolder(file, analysis.out, {
    ...settings,
    threads: analysis.threads,
    onProgress: (progress) => send({ progress }),
    onNote: (note) => send({ note }),
  });
  return null;
}

process.once("disconnect", () => process.exit());
process.once("message", async (order: JobOrder) => {
  const last = await carryOut(order).then(
    (result) => ({ result }),
    (error) => ({ error: problemOf(error) }),
  );
  send(last, () => process.exit());
});
