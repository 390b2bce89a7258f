import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { packageFile } from "../src/package-files.js";

export const RESULTS = packageFile("build/papers");

/** The files that each way of finding opinions rests on. */
const SOURCES = {
  reader: /^(?:models.(?:reader|words)|src.(?:network|opinions.reader)).*(?<!\.test)\.(?:starsift|ts)$/,
  rules:
    /^(?:models.(?:parser|words)|lexicons|src.(?:network|syntax|opinions.(?:rules|lexicon))).*(?<!\.test)\.(?:starsift|csv|ts)$/,
};

/** Changes whenever the weights, lexicons or code of `method` do. */
export function versionOf(method: keyof typeof SOURCES): string {
  const hash = createHash("sha256");
  for (const folder of ["models", "lexicons", "src"]) {
    for (const name of readdirSync(packageFile(folder), { recursive: true, encoding: "utf8" }).sort()) {
      const path = join(folder, name);
      if (SOURCES[method].test(path)) hash.update(readFileSync(packageFile(path)));
    }
  }
  return hash.digest("hex").slice(0, 12);
}

/** The result of `work`, which is kept under `name` for as long as `settings` stay the same. */
export async function cached<Result>(name: string, settings: unknown, work: () => Promise<Result>): Promise<Result> {
  const path = join(RESULTS, "cache", `${name}.json`);
  const kept = existsSync(path) ? JSON.parse(readFileSync(path, "utf8")) : undefined;
  if (kept && JSON.stringify(kept.settings) === JSON.stringify(settings)) return kept.result;
  const before = process.cpuUsage();
  const result = await work();
  const { user, system } = process.cpuUsage(before);
  mkdirSync(join(RESULTS, "cache"), { recursive: true });
  writeFileSync(`${path}.tmp`, JSON.stringify({ settings, result }));
  renameSync(`${path}.tmp`, path);
  console.error(`${name}: ${((user + system) / 1e6).toFixed(1)} s of CPU`);
  return result;
}
