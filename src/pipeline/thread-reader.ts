import { openPool } from "./pool.js";
import { type BatchReader, READ_BATCH_FILE, readBatch, type SharedSetup } from "./read-batch.js";

/** Reads batches on this machine. No thread starts and no model loads until there is something to read. */
export function threadReader(setup: SharedSetup, threads: number, signal?: AbortSignal): BatchReader {
  const open = () => openPool(READ_BATCH_FILE, { readBatch }, { threads, signal });
  let pool: ReturnType<typeof open> | undefined;
  return {
    width: () => threads,
    async read(texts) {
      pool ??= open();
      return (await pool).run({ setup, texts });
    },
    async close() {
      await (await pool)?.close();
    },
  };
}
