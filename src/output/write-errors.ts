import { StarsiftError } from "../errors.js";

const NO_ROOM = ["ENOSPC", "EDQUOT", "EFBIG"];
const ADVICE: Record<string, string> = {
  EEXIST: "a file has that name",
  ENOTDIR: "part of that path is a file",
  EROFS: "its disk is read-only",
  EACCES: "permission is denied",
  EPERM: "permission is denied, or a result file is open in another program",
  EBUSY: "a result file is open in another program",
};

/** What to tell the user about a failed write under `path`. */
export function writeError(path: string, cause: unknown): unknown {
  const { code = "", syscall, message } = cause as NodeJS.ErrnoException;
  if (!syscall) return cause;
  if (NO_ROOM.includes(code)) {
    const advice = "free some space and run again. Earlier results are as they were.";
    return new StarsiftError("DISK_FULL", `The disk is full while writing to ${path}: ${advice}`, { cause });
  }
  return new StarsiftError("OUTPUT_UNWRITABLE", `Cannot write to ${path}: ${ADVICE[code] ?? message}.`, { cause });
}

export function writingTo<Result>(path: string, write: () => Result): Result {
  try {
    return write();
  } catch (cause) {
    throw writeError(path, cause);
  }
}
