import { stat } from "node:fs/promises";
import { type AsyncBuffer, asyncBufferFromFile, parquetMetadataAsync, parquetReadObjects } from "hyparquet";
import { compressors } from "hyparquet-compressors";
import { type Bytes, collect, STANDARD_INPUT, unreadable } from "../bytes.js";
import { LIMITS, limitError } from "../limits.js";
import { rowsIn } from "./records.js";
import { BATCH_ROWS, type ReadContext, type Row, type Table } from "./table.js";

/** Parquet keeps its index at the end, so what cannot be read at any offset is held whole. */
async function randomAccess(path: string, bytes: Bytes, name: string): Promise<AsyncBuffer> {
  if (path === STANDARD_INPUT || bytes.gzipped || !(await stat(path)).isFile()) {
    return new Uint8Array(Buffer.concat(await collect(bytes.chunks, name))).buffer;
  }
  await bytes.chunks[Symbol.asyncIterator]().return?.();
  return asyncBufferFromFile(path);
}

async function* readRowGroups(
  path: string,
  bytes: Bytes,
  context: ReadContext,
  onRead?: (bytes: number) => void,
): AsyncGenerator<Row[]> {
  const { name } = context;
  try {
    const file = await randomAccess(path, bytes, name);
    const metadata = await parquetMetadataAsync(file);
    let rowStart = 0;
    for (const group of metadata.row_groups) {
      const advice = "Write it with smaller row groups.";
      const values = group.columns.reduce((sum, column) => sum + Number(column.meta_data?.num_values ?? 0), 0);
      if (group.columns.length > LIMITS.columns) throw limitError(name, "columns", "it has over # columns.");
      if (values > LIMITS.cells) throw limitError(name, "cells", `a row group has over # cells. ${advice}`);
      if (group.total_byte_size > LIMITS.rowGroupBytes)
        throw limitError(name, "rowGroupBytes", `a row group unpacks to over #. ${advice}`);
      const rowEnd = rowStart + Number(group.num_rows);
      const records = await parquetReadObjects({ file, metadata, compressors, rowStart, rowEnd });
      for (let start = 0; start < records.length; start += BATCH_ROWS) {
        const batch = records.slice(start, start + BATCH_ROWS);
        onRead?.((file.byteLength * batch.length) / Number(metadata.num_rows));
        yield batch.flatMap((record, index) => rowsIn(record, rowStart + start + index + 1, context));
      }
      rowStart = rowEnd;
    }
  } catch (error) {
    throw unreadable(name, error);
  }
}

export function readParquet(path: string, bytes: Bytes, context: ReadContext, onRead?: (bytes: number) => void): Table {
  return { format: "parquet", batches: readRowGroups(path, bytes, context, onRead) };
}
