import type { Review } from "../input/review.js";
import type { PackedReading } from "./packed-reading.js";
import type { BatchReader } from "./read-batch.js";
import type { ReadingCache } from "./reading-cache.js";
import { hasText } from "./text-reader.js";

/** Characters of unread text in a batch. Batches start small, to reach every thread of a short run, and grow. */
const SMALLEST_BATCH = 12_000;
const LARGEST_BATCH = 128_000;
/** A batch is at most this fraction of what each thread has had so far, so that threads finish together. */
const GROWTH = 1 / 24;
/** Limits on a batch whose reviews mostly need no reading. */
const MOST_REVIEWS = 1000;
const MOST_CHARACTERS = 256_000;
/** Batches in hand for each thread: enough that one slow batch leaves no thread idle. */
const BACKLOG = 4;

export interface ReadBatch {
  reviews: Review[];
  /** Null where there is no text. */
  readings: (PackedReading | null)[];
  /** How many of them came from an earlier run. */
  reused: number;
}

/** Gives each review with its reading, in order, holding only a few batches at a time. */
export async function* readReviews(
  input: AsyncIterable<Review[]>,
  reader: BatchReader,
  cache: ReadingCache | undefined,
): AsyncGenerator<ReadBatch> {
  const complete = async (batch: ReadBatch, unread: number[]): Promise<ReadBatch> => {
    if (unread.length === 0) return batch;
    const texts = unread.map((index) => ({ text: batch.reviews[index].text, hints: batch.reviews[index].hints }));
    const readings = await reader.read(texts);
    cache?.keep(texts, readings);
    for (const [place, index] of unread.entries()) batch.readings[index] = readings[place];
    return batch;
  };

  const pending: Promise<ReadBatch>[] = [];
  let sent = 0;
  let batch: ReadBatch = { reviews: [], readings: [], reused: 0 };
  let unread: number[] = [];
  let size = { all: 0, unread: 0 };
  const send = (): void => {
    const result = complete(batch, unread);
    // A failure is raised when the batch's turn comes; until then it must not count as unhandled.
    result.catch(() => {});
    pending.push(result);
    sent += size.unread;
    batch = { reviews: [], readings: [], reused: 0 };
    unread = [];
    size = { all: 0, unread: 0 };
  };

  for await (const reviews of input) {
    for (const review of reviews) {
      const known = hasText(review) ? cache?.find(review) : null;
      if (known) batch.reused++;
      if (known === undefined) {
        unread.push(batch.reviews.length);
        size.unread += review.text.length;
      }
      size.all += review.text.length;
      batch.reviews.push(review);
      batch.readings.push(known ?? null);

      const wanted = Math.min(LARGEST_BATCH, Math.max(SMALLEST_BATCH, (sent * GROWTH) / reader.width()));
      if (size.unread < wanted && size.all < MOST_CHARACTERS && batch.reviews.length < MOST_REVIEWS) continue;
      send();
      for (const oldest of pending.splice(0, pending.length - BACKLOG * reader.width())) yield await oldest;
    }
  }
  if (batch.reviews.length > 0) send();
  for (const result of pending) yield await result;
}
