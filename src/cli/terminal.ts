import { once } from "node:events";
import { constants } from "node:os";

/** Users' text with nothing in it that a terminal would act on. */
export function oneLine(text: string): string {
  return text.replace(/[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]+/gu, " ").trim();
}

/** One line on standard error, where notes and progress go. */
export function say(message: string): void {
  process.stderr.write(`${oneLine(message)}\n`);
}

/** A line of JSON on standard output for each record, no faster than it is read. */
export async function printJsonLines(batches: AsyncIterable<object[]>): Promise<void> {
  for await (const batch of batches) {
    const lines = batch.map((record) => `${JSON.stringify(record)}\n`).join("");
    if (!process.stdout.write(lines)) await once(process.stdout, "drain");
  }
}

/** Columns in line: the first to the left, the others to the right. */
export function textTable(rows: string[][]): string {
  const cells = rows.map((row) => row.map(oneLine));
  const widths = cells[0].map((_, column) => Math.max(...cells.map((row) => row[column].length)));
  const pad = (cell: string, column: number): string =>
    column ? cell.padStart(widths[column]) : cell.padEnd(widths[0]);
  return cells.map((row) => row.map(pad).join("  ").trimEnd()).join("\n");
}

export class Interruption extends Error {
  constructor(
    message: string,
    readonly exitCode: number,
  ) {
    super(message);
  }
}

/** Aborts on Ctrl-C or SIGTERM, with `message` as the command's last line. A second Ctrl-C ends the process at once. */
export function interruptSignal(message = "Interrupted."): AbortSignal {
  const controller = new AbortController();
  for (const name of ["SIGINT", "SIGTERM"] as const) {
    process.once(name, () => controller.abort(new Interruption(message, 128 + constants.signals[name])));
  }
  return controller.signal;
}
