import { StarsiftError } from "../errors.js";

const MEGABYTE = 2 ** 20;

/** Input past these is refused. Below them, time and memory are linear. */
export const LIMITS = {
  reviewCharacters: 1_000_000,
  /** One row, line or JSON record, with all its columns. */
  rowCharacters: 16_000_000,
  columns: 2000,
  nesting: 32,
  /** A gzip stream may grow `gzipRatio` times, once it is past `gzipFreeBytes`. Real exports grow 3 to 20 times. */
  gzipRatio: 100,
  gzipFreeBytes: 128 * MEGABYTE,
  /** What has to be held whole: a workbook once unpacked, piped Parquet, a file of settings. */
  wholeFileBytes: 400 * MEGABYTE,
  rowGroupBytes: 1024 * MEGABYTE,
  /** Rows times columns, in a workbook or a Parquet row group. */
  cells: 50_000_000,
} as const;

/** `what` holds a `#` where the limit belongs. Limits in bytes are shown in megabytes. */
export function limitError(where: string, limit: keyof typeof LIMITS, what: string): StarsiftError {
  const value = limit.endsWith("Bytes") ? `${LIMITS[limit] / MEGABYTE} MB` : LIMITS[limit].toLocaleString("en");
  return new StarsiftError("INPUT_LIMIT", `${where}: ${what.replace("#", value)}`);
}
