import { LIMITS, limitError } from "../limits.js";
import { type ReadContext, type Row, rowPlace } from "./table.js";

/** Reads the formats that hold a record on each line. */
export async function* readLines(
  text: AsyncIterable<string>,
  context: ReadContext,
  toRows: (line: string, number: number) => Row[],
): AsyncGenerator<Row[]> {
  let pending = "";
  let number = 0;
  const read = (line: string): Row[] => {
    number++;
    if (/\S/.test(line)) return toRows(line, number);
    context.skip("blank");
    return [];
  };
  for await (const piece of text) {
    const lines = piece.split("\n");
    lines[0] = pending + lines[0];
    if (lines[0].length > LIMITS.rowCharacters) {
      throw limitError(rowPlace(context.name, number + 1), "rowCharacters", "it is over # characters long.");
    }
    pending = lines.pop() ?? "";
    yield lines.flatMap(read);
  }
  if (pending) yield read(pending);
}
