import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { packageFile } from "../src/package-files.js";

export const RESULTS = packageFile("build/papers");

/** The shipped files that each way of finding opinions rests on. */
const SOURCES = {
  reader: [["models", /^(reader|words)\./]],
  rules: [
    ["models", /^(parser|words)/],
    ["lexicons", /\.csv$/],
  ],
} as const;

/** Changes whenever the weights or lexicons of `method` do. */
export function versionOf(method: keyof typeof SOURCES): string {
  const hash = createHash("sha256");
  for (const [folder, pattern] of SOURCES[method]) {
    const names = readdirSync(packageFile(folder), { recursive: true, encoding: "utf8" }).sort();
    for (const name of names.filter((own) => pattern.test(own)))
      hash.update(readFileSync(packageFile(join(folder, name))));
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
