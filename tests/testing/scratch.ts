import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll } from "vitest";

/** A new folder that goes when the file's tests end. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), "starsift-"));
  afterAll(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}
