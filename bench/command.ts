import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { packageFile } from "../src/package-files.js";

export const MAIN = packageFile("dist/cli/main.js");

const REPORT_PEAK = 'data:text/javascript,process.on("exit",()=>console.log(process.resourceUsage().maxRSS))';

export function starsift(...args: string[]): void {
  runNode([MAIN, ...args]);
}

/** Runs the command, and gives the most memory that it held. */
export function peakMegabytes(...args: string[]): number {
  return (
    Number(
      runNode(["--import", REPORT_PEAK, MAIN, ...args])
        .trimEnd()
        .split("\n")
        .at(-1),
    ) / 1024
  );
}

function runNode(args: string[]): string {
  const { status, stdout } = spawnSync(process.execPath, args, {
    stdio: ["ignore", "pipe", "inherit"],
    encoding: "utf8",
  });
  if (status !== 0) throw new Error(`node ${args.join(" ")} ended with status ${status}`);
  return stdout;
}

/** Gives `work` new paths in a folder that is removed afterwards. */
export async function inScratch(work: (path: (suffix?: string) => string) => Promise<void>): Promise<void> {
  const folder = mkdtempSync(join(tmpdir(), "starsift-bench-"));
  let count = 0;
  await work((suffix = "") => join(folder, `${count++}${suffix}`)).finally(() => rmSync(folder, { recursive: true }));
}
