import { execFileSync } from "node:child_process";
import { packageFile } from "../src/package-files.js";

/** The median of `repeats` runs, in seconds. */
export async function secondsFor(work: () => unknown, repeats = 1): Promise<number> {
  const times: number[] = [];
  for (let run = 0; run < repeats; run++) {
    const start = performance.now();
    await work();
    times.push((performance.now() - start) / 1000);
  }
  return times.sort((a, b) => a - b)[repeats >> 1];
}

/** Runs `bench/peers/NAME.py`, which reads JSON on standard input and answers with JSON on its last line. */
export function runPeer<Answer>(name: string, request: unknown): Answer {
  const output = execFileSync(process.env.PYTHON ?? "python3", [packageFile(`bench/peers/${name}.py`)], {
    input: JSON.stringify(request),
    encoding: "utf8",
    maxBuffer: 2 ** 28,
  });
  return JSON.parse(output.trim().split("\n").at(-1) ?? "") as Answer;
}

function cellText(cell: string | number): string {
  if (typeof cell === "string") return cell;
  return cell.toLocaleString(
    "en",
    Math.abs(cell) < 100 ? { maximumSignificantDigits: 3 } : { maximumFractionDigits: 0 },
  );
}

export function printTable(header: string[], rows: (string | number)[][]): void {
  for (const row of [header, header.map(() => "---"), ...rows]) console.log(`| ${row.map(cellText).join(" | ")} |`);
  console.log();
}
