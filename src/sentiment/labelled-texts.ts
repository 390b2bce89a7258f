/** Reads training data: texts, each with a polarity from a label or from stars. */

import { addTo, countEach } from "../collections.js";
import { StarsiftError } from "../errors.js";
import { columnKey } from "../input/columns/names.js";
import { openUndated } from "../input/open.js";
import type { ReviewInput } from "../input/options.js";
import type { InputSummary, Review } from "../input/review.js";
import { polarityMeanings } from "../labels/polarities.js";
import { POLARITIES, type Polarity } from "../opinions/opinion.js";
import { rescale, STARS } from "../ratings/scale.js";
import type { LabelOptions } from "./options.js";
import { counted, inputNotes } from "./reading.js";

export interface LabelledTexts {
  texts: string[];
  /** The classes that occur. */
  polarities: Polarity[];
  /** For each text, a place in `polarities`. */
  labels: number[];
}

interface Input {
  reviews: Review[];
  summary: InputSummary;
}

const MOST_REVIEWS = 500_000;
const USUAL_COLUMNS = ["polarity", "sentiment", "label"];
/** With more unknown labels than this, the column is not what it was taken for. */
const MOST_UNKNOWN_SHARE = 0.2;

/** Labels arrive as groups. */
async function readAll(input: ReviewInput, options: LabelOptions): Promise<Input> {
  const { polarityColumn } = options;
  const groupBy = polarityColumn ? [polarityColumn] : [];
  const source = await openUndated(
    input,
    { ...options, groupBy },
    polarityColumn === undefined ? USUAL_COLUMNS : undefined,
  );
  const reviews: Review[] = [];
  for await (const batch of source.batches) {
    if (reviews.push(...batch) <= MOST_REVIEWS) continue;
    throw new StarsiftError("TOO_MANY_ROWS", `Training takes up to ${counted(MOST_REVIEWS)} reviews: use a sample.`);
  }
  return { reviews, summary: source.summary() };
}

function labelOf({ groups }: Review, column: string | undefined): string | undefined {
  return column !== undefined && Object.hasOwn(groups, column) ? groups[column] : undefined;
}

/** A `label` may say anything, such as 1 for a fake review, so numbers count only where there are no stars. */
function holdsPolarities(column: string, reviews: Review[]): boolean {
  const labels = reviews.flatMap((review) => labelOf(review, column) ?? []);
  const meanings = polarityMeanings([...new Set(labels)]);
  const hasStars = reviews.some(({ rating }) => rating !== null);
  const known = labels.filter((label) => meanings.get(label) && (!hasStars || /\p{L}/u.test(label)));
  return known.length > labels.length / 2;
}

/** Each source's column of labels, if it has one. */
function labelColumns({ reviews, summary }: Input, { polarityColumn }: LabelOptions): (string | undefined)[] {
  return summary.sources.map(({ columns: { groups = [] } }, place) => {
    const own = (): Review[] => reviews.filter(({ source }) => source === place);
    return groups.find(
      (column) => polarityColumn || columnKey(column) === "polarity" || holdsPolarities(column, own()),
    );
  });
}

function labelMeanings(labels: (string | undefined)[]): Map<string, Polarity | undefined> {
  const written = [...new Set(labels)].filter((label) => label !== undefined);
  const meanings = polarityMeanings(written);
  const present = labels.filter((label) => label !== undefined);
  const unknown = present.filter((label) => !meanings.get(label));
  if (unknown.length > MOST_UNKNOWN_SHARE * present.length) {
    const advice = "Use positive, negative and neutral, or 1 and 0; or learn from stars with --polarity-column none.";
    throw new StarsiftError(
      "LABELS_UNKNOWN",
      `${counted(unknown.length)} labels, such as "${unknown[0]}", are not polarities. ${advice}`,
    );
  }
  return meanings;
}

function polarityOfStars(stars: number): Polarity {
  if (stars > 3.5) return "positive";
  return stars < 2.5 ? "negative" : "neutral";
}

function checkClasses(sizes: Map<Polarity, number>, fewest: number): void {
  if (sizes.size === 0) {
    const advice = "Add a polarity or rating column, or name it with --polarity-column or --rating-column.";
    throw new StarsiftError("LABELS_MISSING", `No review has both text and a positive or negative label. ${advice}`);
  }
  const found = [...sizes].map(([polarity, size]) => `${counted(size)} ${polarity}`).join(" and ");
  if (sizes.size === 1) {
    throw new StarsiftError("ONE_CLASS", `The labelled reviews are all of one class (${found}): training needs two.`);
  }
  if (Math.min(...sizes.values()) < fewest) {
    throw new StarsiftError(
      "TOO_FEW_ROWS",
      `Too few reviews (${found}): training needs ${fewest} of each class, one for each fold.`,
    );
  }
}

/** A label comes before stars where a review has both. Each class must have `fewest` reviews. */
export async function readLabelledTexts(
  input: ReviewInput,
  options: LabelOptions,
  fewest: number,
): Promise<LabelledTexts> {
  const { reviews, summary } = await readAll(input, options);
  const columns = labelColumns({ reviews, summary }, options);
  const written = reviews.map((review) => labelOf(review, columns[review.source]));
  const meanings = labelMeanings(written);
  const skipped = new Map<string, number>();
  const skip = (reason: string, rows = 1): undefined => void addTo(skipped, reason, rows);
  const found = reviews.map(({ text, rating, source }, row): Polarity | undefined => {
    const label = written[row];
    if (text.trim() === "") return skip("with no text");
    if (label !== undefined) return meanings.get(label) ?? skip("with an unknown label");
    if (rating === null) return skip("with no label");
    const polarity = polarityOfStars(rescale(rating, summary.sources[source].scale, STARS));
    return polarity !== "neutral" || options.neutral ? polarity : skip("with a middle rating (--neutral keeps them)");
  });

  const sizes = countEach(found.filter((polarity) => polarity !== undefined));
  const neutral = sizes.get("neutral") ?? 0;
  if (sizes.size === POLARITIES.length && neutral < fewest) {
    skip("neutral (too few to learn)", neutral);
    sizes.delete("neutral");
  }
  for (const note of inputNotes(summary, skipped)) options.onNote?.(note);
  checkClasses(sizes, fewest);

  const polarities = POLARITIES.filter((polarity) => sizes.has(polarity));
  const from = summary.sources.flatMap((source, place) => columns[place] ?? source.columns.rating?.[0] ?? []);
  const tally = polarities.map((polarity) => `${counted(sizes.get(polarity) ?? 0)} ${polarity}`).join(", ");
  options.onNote?.(`Labels from "${[...new Set(from)].join('", "')}": ${tally}.`);
  const labels = found.map((polarity) => (polarity ? polarities.indexOf(polarity) : -1));
  const texts = reviews.filter((_, row) => labels[row] >= 0).map(({ text }) => text);
  return { texts, polarities, labels: labels.filter((label) => label >= 0) };
}
