/** One SVR or PRank for the overall stars, and one for each aspect, on unit-length binary features. */
import { availableParallelism } from "node:os";
import { StarsiftError } from "../errors.js";
import { applyFeatures, type FeatureSpace, fitFeatures } from "../learners/features/feature-space.js";
import { TermCounter, type TermCounts } from "../learners/features/term-counts.js";
import { type LinearModel, scoreLinear } from "../learners/linear/linear-model.js";
import { fitPRank, type PRankModel, predictPRank } from "../learners/linear/prank.js";
import { fitSvr } from "../learners/linear/svr.js";
import { type SparseMatrix, selectRows } from "../learners/sparse.js";
import { mapOnThreads } from "../pipeline/pool.js";
import { STARS } from "../ratings/scale.js";
import { clamp } from "../statistics.js";
import type { Description } from "./describer.js";
import type { Example } from "./examples.js";
import { DEFAULT_MIN_REVIEWS, type RatingOptions } from "./options.js";
import { type Stars, starsByAspect } from "./rated-reviews.js";

export type StarScorer = LinearModel | PRankModel;

export interface Predictor {
  space: FeatureSpace;
  /** By aspect, with null for the overall stars. */
  scorers: Map<string | null, StarScorer>;
}

const FEWEST_EXAMPLES = 10;
/** Below this many features in all, starting a thread costs more than it saves. */
const ENTRIES_FOR_THREADS = 1_000_000;
/** PRank takes means and fine scales to the nearest quarter of a star. */
const RANKS_PER_STAR = 4;

function countsOf(documents: Int32Array[]): TermCounts {
  const counter = new TermCounter();
  for (const terms of documents) {
    for (let at = 0; at < terms.length; at++) counter.add(terms[at]);
    counter.endDocument();
  }
  return counter.counts();
}

function starsOf({ overall, aspects }: Stars, target: string | null): number | null {
  return target === null ? overall : (aspects.get(target) ?? null);
}

/** What there are enough stars to learn: null for the overall stars, and the aspects unless `indirect`. */
export function learnableTargets(rated: Stars[], options: RatingOptions): (string | null)[] {
  const { indirect, per, minReviews = DEFAULT_MIN_REVIEWS, onNote } = options;
  const given = [null, ...(indirect ? [] : starsByAspect(rated).keys())];
  const targets = given.filter(
    (target) => rated.filter((own) => starsOf(own, target) !== null).length >= FEWEST_EXAMPLES,
  );
  if (indirect ? targets.length === 0 : targets.every((target) => target === null)) {
    const units = per === "entity" ? `entities of ${minReviews} reviews or more (see --min-reviews)` : "reviews";
    const wanted = indirect
      ? "overall stars: name their column with --rating-column"
      : "stars for an aspect: name their columns with --aspects-column, or learn from overall stars with --indirect";
    throw new StarsiftError("TOO_FEW_ROWS", `Training needs ${FEWEST_EXAMPLES} ${units} with text and ${wanted}.`);
  }
  const rare = given.filter((target) => target !== null && !targets.includes(target));
  if (rare.length > 0) onNote?.(`Left out, having stars fewer than ${FEWEST_EXAMPLES} times: ${rare.join(", ")}.`);
  return targets;
}

/** What a thread runs. */
export function fitScorer(
  stars: (number | null)[],
  { matrix, learner, seed }: { matrix: SparseMatrix } & Pick<RatingOptions, "learner" | "seed">,
): StarScorer {
  const rows = [...stars.keys()].filter((row) => stars[row] !== null);
  const own = rows.length === stars.length ? matrix : selectRows(matrix, rows);
  const targets = stars.filter((given) => given !== null);
  if (learner !== "prank") return fitSvr(own, targets, { seed });
  const isFine = new Set(targets).size > RANKS_PER_STAR * (STARS.max - STARS.min);
  const ranks = isFine ? targets.map((given) => Math.round(given * RANKS_PER_STAR) / RANKS_PER_STAR) : targets;
  return fitPRank(own, ranks, { seed });
}

export async function fitPredictor(
  examples: Example[],
  targets: (string | null)[],
  { learner, seed, signal, threads = availableParallelism() }: RatingOptions,
): Promise<Predictor> {
  const counts = countsOf(examples.map(({ terms }) => terms));
  const space = fitFeatures(counts, { weighting: "binary", fewestDocuments: 2 });
  const matrix = applyFeatures(space, counts);
  const present = targets.filter((target) => examples.some((example) => starsOf(example, target) !== null));
  const scorers = await mapOnThreads(
    "dist/prediction/predictor.js",
    { fitScorer },
    present.map((target) => examples.map((example) => starsOf(example, target))),
    { threads: matrix.indices.length < ENTRIES_FOR_THREADS ? 1 : threads, signal, shared: { matrix, learner, seed } },
  );
  return { space, scorers: new Map(present.map((target, place) => [target, scorers[place]])) };
}

function score(scorer: StarScorer, matrix: SparseMatrix): Float64Array {
  const scores = "ranks" in scorer ? predictPRank(scorer, matrix) : scoreLinear(scorer, matrix);
  return scores.map((stars) => clamp(stars, STARS.min, STARS.max));
}

/** An aspect with no scorer of its own gets the overall one, applied to the sentences that are about it. */
export function predictStars({ space, scorers }: Predictor, described: Description[]): Stars[] {
  const rowsOf = (documents: Int32Array[]): SparseMatrix => applyFeatures(space, countsOf(documents));
  const found = described.map((): Stars => ({ overall: null, aspects: new Map() }));
  const matrix = rowsOf(described.map(({ terms }) => terms));
  for (const [target, scorer] of scorers) {
    for (const [row, stars] of score(scorer, matrix).entries()) {
      if (target === null) found[row].overall = stars;
      else found[row].aspects.set(target, stars);
    }
  }
  const overall = scorers.get(null);
  if (!overall) return found;
  const parts = described.flatMap(({ byAspect }, row) =>
    [...byAspect].filter(([aspect]) => !scorers.has(aspect)).map(([aspect, terms]) => ({ row, aspect, terms })),
  );
  for (const [place, stars] of score(overall, rowsOf(parts.map(({ terms }) => terms))).entries()) {
    found[parts[place].row].aspects.set(parts[place].aspect, stars);
  }
  return found;
}
