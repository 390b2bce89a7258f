import { StarsiftError } from "../errors.js";
import { type ListedFile, listFiles } from "./files.js";
import { openTables } from "./formats/open-tables.js";
import { readObjects } from "./formats/records.js";
import { BATCH_ROWS } from "./formats/table.js";
import { checkInputOptions, type InputOptions, type ReviewInput } from "./options.js";
import { type Purpose, Reading } from "./reading.js";
import type { Review, ReviewSource } from "./review.js";

const BATCH_CHARACTERS = 1_000_000;
const OBJECTS_NAME = "input";

export function pathsIn(input: ReviewInput): readonly string[] | undefined {
  if (typeof input === "string") return [input];
  if (Array.isArray(input) && input.length > 0 && input.every((item) => typeof item === "string")) return input;
  if (Symbol.iterator in Object(input) || Symbol.asyncIterator in Object(input)) return undefined;
  throw new StarsiftError("INPUT_INVALID", 'The input must be paths or a list of reviews, such as [{ text: "…" }].');
}

/** Cuts batches by their content alone, so that they do not depend on how the bytes arrived. */
async function* evenBatches(uneven: AsyncIterable<Review[]>): AsyncGenerator<Review[]> {
  let batch: Review[] = [];
  let characters = 0;
  for await (const reviews of uneven) {
    for (const review of reviews) {
      characters += review.text.length;
      if (batch.push(review) < BATCH_ROWS && characters < BATCH_CHARACTERS) continue;
      yield batch;
      batch = [];
      characters = 0;
    }
  }
  if (batch.length > 0) yield batch;
}

/**
 * Opens files, folders, standard input (`-`) or plain objects as one stream of reviews. A missing path is reported
 * at once, and faults in the content as the batches are read.
 */
export async function openReviews(
  input: ReviewInput,
  options: InputOptions = {},
  purpose: Purpose = {},
): Promise<ReviewSource> {
  checkInputOptions(options);
  const notes = new Set<string>();
  const paths = pathsIn(input);
  const files = paths ? await listFiles(paths, notes) : [];
  const reading = new Reading(files, options, notes, purpose);
  // Progress is measured in bytes for files, and in reviews for a list.
  const sizes = paths ? files.map(({ size }) => size) : [Array.isArray(input) ? input.length : null];
  const total = sizes.includes(null) ? null : sizes.reduce((sum: number, size) => sum + (size ?? 0), 0);
  let done = 0;

  async function* readFile(file: ListedFile): AsyncGenerator<Review[]> {
    const end = done + (file.size ?? 0);
    const onRead = (bytes: number): void => {
      done = Math.min(end, done + bytes);
    };
    for (const table of await openTables(file.path, reading.contextFor(file.name), onRead)) {
      yield* reading.read(table, file.name, file);
    }
    done = end;
  }

  async function* readList(): AsyncGenerator<Review[]> {
    for await (const reviews of reading.read(readObjects(input, reading.contextFor(OBJECTS_NAME)), OBJECTS_NAME)) {
      done += reviews.length;
      yield reviews;
    }
  }

  async function* readAll(): AsyncGenerator<Review[]> {
    if (!paths) yield* readList();
    for (const file of files) yield* readFile(file);
    reading.finish();
    done = total ?? 0;
  }

  return {
    batches: evenBatches(readAll()),
    progress: () => (total === null ? null : total === 0 ? 1 : Math.min(1, done / total)),
    summary: () => reading.summary(),
  };
}

/** Opens reviews for a task that uses no dates, so that a doubt about those cannot stop it. */
export function openUndated(input: ReviewInput, options: InputOptions, groupsIfAny?: string[]): Promise<ReviewSource> {
  const undated = { ...options, columns: { ...options.columns, date: null } };
  return openReviews(input, undated, { textOnly: true, groupsIfAny });
}
