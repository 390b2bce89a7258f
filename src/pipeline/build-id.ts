import { createHash } from "node:crypto";
import { closeSync, openSync, readdirSync, readFileSync, readSync } from "node:fs";
import { join } from "node:path";
import { packageFile, packageVersion } from "../package-files.js";

let known: string | undefined;

function filesIn(folder: string, pattern: RegExp): string[] {
  const names = readdirSync(packageFile(folder), { recursive: true, encoding: "utf8" });
  return names
    .map((name) => name.replaceAll("\\", "/"))
    .filter((name) => pattern.test(name))
    .sort()
    .map((name) => join(packageFile(folder), name));
}

/** A model's header holds the checksum of the rest, so the weights need not be read. */
function headerOf(path: string): Buffer {
  const file = openSync(path, "r");
  const read = (length: number): Buffer => {
    const bytes = Buffer.alloc(length);
    readSync(file, bytes);
    return bytes;
  };
  try {
    return read(read(8).readUInt32LE());
  } finally {
    closeSync(file);
  }
}

/** Such as `1.2.0+4f1c09aa`: equal only where the version, the code, the lexicons and the models all are. */
export function buildId(): string {
  if (known) return known;
  const hash = createHash("sha256");
  const small = [packageFile("dist/code-hash"), ...filesIn("lexicons", /\.csv$/)];
  for (const path of small) hash.update(readFileSync(path));
  for (const path of filesIn("models", /\.starsift$/)) hash.update(headerOf(path));
  known = `${packageVersion()}+${hash.digest("hex").slice(0, 12)}`;
  return known;
}
