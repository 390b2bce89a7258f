import { addAbortListener } from "node:events";
import { setImmediate as nextTurn } from "node:timers/promises";

/** Lets signals, timers and requests through in the midst of long work, and stops there if it was aborted. */
export async function pause(signal: AbortSignal | undefined): Promise<void> {
  await nextTurn();
  signal?.throwIfAborted();
}

/** Rejects as soon as `signal` aborts, even if `promise` never settles, as with a pipe that has gone quiet. */
export function unlessAborted<Value>(promise: Promise<Value>, signal: AbortSignal | undefined): Promise<Value> {
  if (!signal) return promise;
  return new Promise((resolve, reject) => {
    const listening = addAbortListener(signal, () => reject(signal.reason));
    promise.then(resolve, reject).finally(() => listening[Symbol.dispose]());
  });
}
