/** Reading for files that are not reviews: labels, lexicons, settings. */
import { collect, openBytes } from "./bytes.js";
import { decodeText } from "./decode.js";
import { openTables } from "./formats/open-tables.js";
import { quietContext } from "./formats/table.js";
import type { FileOptions } from "./options.js";

/**
 * The records of a file in any format, under the file's own column names. Empty cells are left out. A file with no
 * header has `column 1`, `column 2` and so on; plain text has `text`.
 */
export async function* readRows(path: string): AsyncGenerator<Record<string, unknown>> {
  for (const table of await openTables(path, quietContext(path, {}))) {
    for await (const batch of table.batches) {
      for (const { cells } of batch) yield Object.fromEntries(cells);
    }
  }
}

/** A whole file, gzipped or not and in any encoding, with `\n` for its line endings. */
export async function readTextFile(path: string, options: Pick<FileOptions, "encoding"> = {}): Promise<string> {
  const { chunks } = await openBytes({ path, name: path });
  return (await collect(decodeText(chunks, quietContext(path, options)), path)).join("");
}
