import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { afterAll, vi } from "vitest";
import { packageFile } from "../../package-files.js";

export const STARSIFT = [process.execPath, packageFile("dist/cli/main.js")];

const started: ChildProcess[] = [];
afterAll(() => {
  for (const child of started) child.kill("SIGKILL");
});

export function until(condition: () => unknown) {
  return vi.waitUntil(condition, { timeout: 60_000, interval: 5 });
}

/** Starts a program, which is killed when the file's tests end. */
export function start([program, ...args]: string[], env: Record<string, string> = {}) {
  const child = spawn(program, args, { env: { ...process.env, ...env } });
  started.push(child);
  const output = { stdout: "", stderr: "" };
  for (const stream of ["stdout", "stderr"] as const) {
    child[stream].setEncoding("utf8").on("data", (text) => {
      output[stream] += text;
    });
  }
  const ended = once(child, "close").then(([code]) => ({ code, ...output }));
  const says = (words: string) => until(() => (output.stdout + output.stderr).includes(words));
  return { child, ended, says, output };
}

export function starsift(...args: string[]) {
  return start([...STARSIFT, ...args]);
}
