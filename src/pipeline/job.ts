import { availableParallelism } from "node:os";
import type { AnalyzeOptions, Progress } from "./options.js";
import { openWorkspace } from "./workspace.js";

/** What every stage of one analysis shares. */
export class Job {
  readonly threads: number;
  readonly signal?: AbortSignal;
  /** Where working files go. Without it, they stay in memory. */
  readonly folder?: string;
  readonly #open: { close(): void }[] = [];
  readonly #said = new Set<string>();

  constructor(readonly options: AnalyzeOptions) {
    this.threads = options.threads ?? availableParallelism();
    this.signal = options.signal;
    const home = options.workFolder ?? options.out;
    if (home !== undefined) this.folder = this.closeLater(openWorkspace(home)).path;
  }

  readonly note = (message: string): void => this.options.onNote?.(message);

  /** Passes on those of `messages` that have not been said yet. */
  noteOnce(messages: string[]): void {
    for (const message of messages) if (!this.#said.has(message) && this.#said.add(message)) this.note(message);
  }

  progress(progress: Progress): void {
    this.options.onProgress?.(progress);
  }

  closeLater<Resource extends { close(): void }>(resource: Resource): Resource {
    this.#open.push(resource);
    return resource;
  }

  close(): void {
    const resource = this.#open.pop();
    try {
      resource?.close();
    } finally {
      if (resource) this.close();
    }
  }
}
