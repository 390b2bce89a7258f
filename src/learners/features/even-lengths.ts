/**
 * Where one class is far wordier than another, a learner takes length for the label: every short complaint becomes
 * praise, and all long praise a complaint. Extra rows, long for the terse class and short for the wordy, spoil that clue.
 */
import { TermCounter, type TermCounts } from "./term-counts.js";

/** Lengths are uneven when one class's median number of terms is this many times another's. */
const UNEVEN_RATIO = 3;
/** One row in this many gives an opening, or starts a joined row. */
const OPENING_STRIDE = 3;
const JOINING_STRIDE = 2;
const MOST_JOINED = 8;

function medianSize({ starts }: TermCounts, rows: number[]): number {
  return Math.max(1, Int32Array.from(rows, (row) => starts[row + 1] - starts[row]).sort()[rows.length >> 1]);
}

/** A row lists its terms as they first occur, so its first entries are the text's opening. */
function addOpening(counter: TermCounter, { starts, indices, keys }: TermCounts, row: number, size: number): void {
  const end = Math.min(starts[row] + size, starts[row + 1]);
  for (let entry = starts[row]; entry < end; entry++) counter.add(keys[indices[entry]]);
  counter.endDocument();
}

function addJoined(counter: TermCounter, { starts, indices, values, keys }: TermCounts, rows: number[]): void {
  for (const row of rows) {
    for (let entry = starts[row]; entry < starts[row + 1]; entry++) {
      for (let time = 0; time < values[entry]; time++) counter.add(keys[indices[entry]]);
    }
  }
  counter.endDocument();
}

/** The extra rows and their labels: none where lengths are even. */
export function lengthEveningRows(
  counts: TermCounts,
  labels: readonly number[],
): { counts: TermCounts; labels: number[] } {
  const classes = [...new Set(labels)].map((label) => {
    const rows = [...labels.keys()].filter((row) => labels[row] === label);
    return { label, rows, median: medianSize(counts, rows) };
  });
  const shortest = Math.min(...classes.map(({ median }) => median));
  const longest = Math.max(...classes.map(({ median }) => median));
  const counter = new TermCounter();
  const added: number[] = [];
  for (const { label, rows, median } of classes) {
    if (median >= UNEVEN_RATIO * shortest) {
      for (let place = 0; place < rows.length; place += OPENING_STRIDE) {
        addOpening(counter, counts, rows[place], shortest);
        added.push(label);
      }
    }
    if (longest >= UNEVEN_RATIO * median) {
      const joined = Math.min(MOST_JOINED, Math.round(longest / median));
      for (let place = 0; place < rows.length; place += JOINING_STRIDE) {
        addJoined(counter, counts, rows.slice(place, place + joined));
        added.push(label);
      }
    }
  }
  return { counts: counter.counts(), labels: added };
}
