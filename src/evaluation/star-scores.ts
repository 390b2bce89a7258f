/** The measures of Lu et al., section VI-B, in stars on 1–5. */
import type { Stars } from "../prediction/rated-reviews.js";
import { correlation, mean } from "../statistics.js";

const TOP = 10;
const MIDDLE_STARS = 3;

export interface AspectStarScores {
  /** How many reviews or entities have stars for it. */
  cases: number;
  /** The mean absolute error. */
  l1: number;
  /** The correlation across reviews or entities. */
  rhoReview: number;
  /** Average precision at 10, where the true top ten are relevant. Null for reviews, and for ten entities or fewer. */
  map10: number | null;
  /** The share of the predicted top ten that are in the true top ten. */
  precision10: number | null;
}

/** `l1`, `rhoReview`, `map10` and `precision10` are means over the aspects. */
export interface StarScores extends AspectStarScores {
  /** The correlation across the aspects of one case, averaged over the cases whose true stars differ by aspect. */
  rhoAspect: number | null;
  /** The share of the true stars that the method gave a rating for. The others were scored at its overall rating. */
  coverage: number;
  aspects: Record<string, AspectStarScores>;
}

function meanOrNull(values: (number | null)[]): number | null {
  const known = values.filter((value) => value !== null);
  return known.length > 0 ? mean(known) : null;
}

export function meanError(truth: number[], found: number[]): number {
  return mean(truth.map((stars, place) => Math.abs(stars - found[place])));
}

/** Whatever ties with the true tenth is relevant too. */
export function topTen(truth: number[], found: number[]): Pick<AspectStarScores, "map10" | "precision10"> {
  if (truth.length <= TOP) return { map10: null, precision10: null };
  const least = truth.toSorted((a, b) => b - a)[TOP - 1];
  const ranked = [...found.keys()].sort((a, b) => found[b] - found[a]).slice(0, TOP);
  let [hits, precisions] = [0, 0];
  for (const [rank, place] of ranked.entries()) if (truth[place] >= least) precisions += ++hits / (rank + 1);
  return { map10: precisions / TOP, precision10: hits / TOP };
}

function ratingOf({ overall, aspects }: Stars, aspect: string): number {
  return aspects.get(aspect) ?? overall ?? meanOrNull([...aspects.values()]) ?? MIDDLE_STARS;
}

/** Null where no case has stars for any of `aspects`. Top tens are worked out only if `ranks`. */
export function starScores(truth: Stars[], found: Stars[], aspects: string[], ranks: boolean): StarScores | null {
  const cases = truth.map((own, place) =>
    aspects.flatMap((aspect) => {
      const given = own.aspects.get(aspect);
      const isRated = found[place].aspects.has(aspect);
      return given === undefined ? [] : [{ aspect, given, rated: ratingOf(found[place], aspect), isRated }];
    }),
  );
  const pairs = cases.flat();
  if (pairs.length === 0) return null;
  const sides = (own: typeof pairs): [number[], number[]] => [
    own.map(({ given }) => given),
    own.map(({ rated }) => rated),
  ];
  const byAspect = aspects.flatMap((name): [string, AspectStarScores][] => {
    const [given, rated] = sides(pairs.filter(({ aspect }) => aspect === name));
    const top = ranks ? topTen(given, rated) : { map10: null, precision10: null };
    const scores = { cases: given.length, l1: meanError(given, rated), rhoReview: correlation(given, rated), ...top };
    return given.length > 0 ? [[name, scores]] : [];
  });
  const scores = byAspect.map(([, own]) => own);
  const varied = cases.map(sides).filter(([given]) => new Set(given).size > 1);
  return {
    cases: cases.filter(({ length }) => length > 0).length,
    l1: mean(scores.map(({ l1 }) => l1)),
    rhoAspect: meanOrNull(varied.map(([given, rated]) => correlation(given, rated))),
    rhoReview: mean(scores.map(({ rhoReview }) => rhoReview)),
    map10: meanOrNull(scores.map(({ map10 }) => map10)),
    precision10: meanOrNull(scores.map(({ precision10 }) => precision10)),
    coverage: mean(pairs.map(({ isRated }) => Number(isRated))),
    aspects: Object.fromEntries(byAspect),
  };
}
