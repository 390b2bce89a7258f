import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

/** The absolute path of a file that ships with the package, such as `models/reader.starsift`. */
export function packageFile(path: string): string {
  return fileURLToPath(new URL(`../${path}`, import.meta.url));
}

export function packageVersion(): string {
  return (JSON.parse(readFileSync(packageFile("package.json"), "utf8")) as { version: string }).version;
}
