import { fork } from "node:child_process";
import { join } from "node:path";
import { StarsiftError } from "../errors.js";
import type { Inspection } from "../input/inspect.js";
import { RESULT_FILES } from "../output/result-files.js";
import { packageFile } from "../package-files.js";
import { problemOf } from "./errors.js";
import type { JobMessage, JobOrder } from "./job-process.js";
import type { JobSettings, JobStatus } from "./schemas.js";

const MOST_NOTES = 200;

/** Keeps what names an entity or a format, and nothing that a file system or a command would act on. */
export function safeFileName(name: string): string {
  const last = name.normalize().split(/[/\\]/).at(-1) ?? "";
  return (
    [...last.replace(/[^\p{L}\p{N}\p{M} .&'()_-]/gu, "_")]
      .slice(-60)
      .join("")
      .replace(/^[-. ]+/, "") || "reviews"
  );
}

/** One uploaded file, and its analysis. */
export class UploadJob {
  readonly status: JobStatus;
  readonly uploadFolder: string;
  readonly resultFolder: string;
  #stop = new AbortController();
  #inspecting = false;
  /** Settles when the last of its processes has ended. */
  #idle: Promise<unknown> = Promise.resolve();

  constructor(
    id: string,
    name: string,
    readonly folder: string,
  ) {
    this.status = { id, name, state: "uploaded", progress: null, notes: [], error: null, files: [] };
    // A file can be named after either of the two folders above it, so both have names that say nothing.
    this.uploadFolder = join(folder, "data", "reviews");
    this.resultFolder = join(folder, "results");
  }

  get isActive(): boolean {
    return this.status.state === "queued" || this.status.state === "running";
  }

  async inspect(settings: JobSettings): Promise<Inspection> {
    if (this.#inspecting)
      throw new StarsiftError("BUSY", "This file is already being looked at: try again in a moment.");
    this.#inspecting = true;
    try {
      return (await this.#inProcess({ file: this.status.name, settings }, this.#stop.signal)) as Inspection;
    } finally {
      this.#inspecting = false;
    }
  }

  /** Analyses the file once `turn` has come. Failure and cancelling end up in `status`. */
  async analyze(settings: JobSettings, threads: number, turn: Promise<unknown>): Promise<void> {
    const { signal } = this.#stop;
    const update = (change: Partial<JobStatus>): void => {
      if (!signal.aborted) Object.assign(this.status, change);
    };
    update({ state: "queued", progress: null, notes: [], error: null, files: [] });
    await turn;
    if (signal.aborted) return;
    update({ state: "running" });
    await this.#inProcess(
      { file: this.status.name, settings, analysis: { out: this.resultFolder, threads } },
      signal,
    ).then(
      () => update({ state: "done", files: [...RESULT_FILES] }),
      (error) => update({ state: "failed", error: problemOf(error) }),
    );
  }

  /** Resolves once nothing of it runs. It can be started again. */
  async cancel(): Promise<void> {
    if (this.isActive) this.status.state = "cancelled";
    this.#stop.abort();
    this.#stop = new AbortController();
    await this.#idle;
  }

  async #inProcess(order: JobOrder, signal: AbortSignal): Promise<Inspection | null> {
    const child = fork(packageFile("dist/server/job-process.js"), {
      cwd: this.uploadFolder,
      execArgv: [],
      stdio: ["ignore", "ignore", "ignore", "ipc"],
      signal,
      killSignal: "SIGKILL",
    });
    const ended = new Promise<Inspection | null>((resolve, reject) => {
      let last: JobMessage | undefined;
      child.on("message", (message: JobMessage) => {
        last = message;
        if (signal.aborted) return;
        if ("progress" in message) this.status.progress = message.progress;
        if ("note" in message && this.status.notes.length < MOST_NOTES) this.status.notes.push(message.note);
      });
      // Whatever goes wrong, `close` follows.
      child.on("error", () => {});
      child.on("close", () => {
        if (last && "result" in last) resolve(last.result);
        else if (last && "error" in last)
          reject(new StarsiftError(last.error.code as Uppercase<string>, last.error.message));
        else reject(new StarsiftError("WORKER_DIED", "The work stopped before its end, perhaps for lack of memory."));
      });
    });
    this.#idle = Promise.allSettled([this.#idle, ended]);
    child.send(order);
    return ended;
  }
}
