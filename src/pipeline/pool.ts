import { StarsiftError } from "../errors.js";
import { packageFile } from "../package-files.js";
import { pause } from "./interruptible.js";
import type { Outcome, ThreadSetup } from "./pool-thread.js";

/**
 * One function, under the name by which its module exports it, as in `{ readBatch }`: a bundler may rename the function
 * itself. What goes in and out must survive `structuredClone`.
 */
export type Task<Input, Output, Shared> = Record<string, (input: Input, shared: Shared) => Output | Promise<Output>>;

export interface PoolOptions<Shared> {
  /** With one, tasks run in the caller's thread and no worker starts. */
  threads: number;
  /** Copied to each thread once, and given to every task. */
  shared?: Shared;
  /** Stops the threads at once; pending tasks reject with its reason. */
  signal?: AbortSignal;
}

export interface Pool<Input, Output> {
  run(input: Input): Promise<Output>;
  close(): Promise<void>;
}

function callerThread<Input, Output, Shared>(
  task: Task<Input, Output, Shared>,
  { shared, signal }: PoolOptions<Shared>,
): Pool<Input, Output> {
  const closing = new AbortController();
  let previous: Promise<unknown> = Promise.resolve();
  const runNext = async (input: Input): Promise<Output> => {
    await pause(signal);
    closing.signal.throwIfAborted();
    return Object.values(task)[0](input, shared as Shared);
  };
  return {
    run(input) {
      const result = previous.then(() => runNext(input));
      previous = result.catch(() => {});
      return result;
    },
    close: async () => closing.abort(),
  };
}

/** Like `openPool`, but even a single thread is a worker, which leaves the caller's event loop free. */
export async function openThreads<Input, Output, Shared = undefined>(
  file: string,
  task: Task<Input, Output, Shared>,
  options: PoolOptions<Shared>,
): Promise<Pool<Input, Output>> {
  const { threads, shared, signal } = options;
  const { Piscina } = await import("piscina");
  signal?.throwIfAborted();
  const piscina = new Piscina<Input, Outcome<Output>>({
    filename: packageFile("dist/pipeline/pool-thread.js"),
    workerData: { file: packageFile(file), name: Object.keys(task)[0], shared } satisfies ThreadSetup,
    minThreads: threads,
    maxThreads: threads,
    recordTiming: false,
    // The host's flags, such as --input-type, would stop a thread from loading a file.
    execArgv: [],
  });
  const close = async (): Promise<void> => {
    signal?.removeEventListener("abort", close);
    await piscina.destroy();
  };
  signal?.addEventListener("abort", close);
  // A thread that dies while idle is replaced, and one that dies at work rejects its task.
  piscina.on("error", () => {});
  return {
    async run(input) {
      signal?.throwIfAborted();
      const outcome = await piscina.run(input).catch((cause: Error) => {
        signal?.throwIfAborted();
        const message = `A worker thread died (${cause.message}): run again, with fewer threads if memory is short.`;
        throw new StarsiftError("WORKER_DIED", message, { cause });
      });
      if ("output" in outcome) return outcome.output;
      throw outcome.code ? new StarsiftError(outcome.code, outcome.error.message) : outcome.error;
    },
    close,
  };
}

/** Runs `task`, an export of the built `file` (such as `dist/topics/chain.js`), on several threads. */
export async function openPool<Input, Output, Shared = undefined>(
  file: string,
  task: Task<Input, Output, Shared>,
  options: PoolOptions<Shared>,
): Promise<Pool<Input, Output>> {
  return options.threads > 1 ? openThreads(file, task, options) : callerThread(task, options);
}

/** The task's output for each input, in order. */
export async function mapOnThreads<Input, Output, Shared = undefined>(
  file: string,
  task: Task<Input, Output, Shared>,
  inputs: Input[],
  options: PoolOptions<Shared>,
): Promise<Output[]> {
  const pool = await openPool(file, task, { ...options, threads: Math.min(options.threads, inputs.length) });
  try {
    return await Promise.all(inputs.map((input) => pool.run(input)));
  } finally {
    await pool.close();
  }
}
