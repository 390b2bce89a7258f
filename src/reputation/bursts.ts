import { clamp, countSurprise, shareSurprise } from "../statistics.js";
import { type Discount, type Discounts, LEAST_TRUST } from "./discount.js";
import { DatedRatings, History, LEVELS, type Stretch } from "./history.js";
import type { Ratings } from "./rating-table.js";

type Band = readonly [lowest: number, highest: number];

interface Burst {
  window: Stretch;
  band: Band;
  surprise: number;
}

const LOW: Band = [0, 2];
const HIGH: Band = [3, 4];
/** What counts as like ratings: one star, up to two, up to three, from four, and five. */
const BANDS: Band[] = [[0, 0], [0, 1], LOW, HIGH, [4, 4]];
const WINDOW_DAYS = [2, 7, 14, 28, 56, 90, 135, 190];
const LONGEST_DAYS = 210;
const YEAR = 365;
const SCANS = 2;
const FEWEST_ALIKE = 6;
const FEWEST_OUTSIDE = 8;
/** How many ratings the entity's whole history is worth, beside those of a neighbouring stretch. */
const PACE_PRIOR = 2;
const SHARE_PRIOR = 10;
/** Both the pace and the mix of stars must stand out, by these ratios and these log-likelihood ratios. */
const PACE = { ratio: 1.5, surprise: 4 };
const MIX = { ratio: 3, surprise: 5 };
const TOTAL_SURPRISE = 13;
const DROUGHT = { ratio: 0.25, surprise: 2.5 };
/** Honest pace and mix wander, the more the longer the window: each rating's overdispersion, for a window of a year. */
const WANDER = { pace: 0.06, mix: 0.04 };
/** An opening has no pace to be held against, so there only a short flood of almost nothing but low ratings counts. */
const OPENING_FLOOD = { days: 21, share: 0.85 };

const sizeOf = ({ start, end }: Stretch): number => end - start;

/**
 * What a window would ordinarily hold. It is held against the months before it, those after it and the same days of
 * the years either side, and the likest of them decides: so a lasting change or a yearly peak is ordinary.
 */
class Baseline {
  /** How many ratings the entity's pace would give. */
  readonly expected: number;
  private readonly after: Stretch;
  private readonly sides: Stretch[];

  constructor(
    private readonly history: History,
    private readonly whole: Stretch,
    private readonly window: Stretch,
  ) {
    const { from, to, exposure } = window;
    const reach = Math.max(120, 2 * (to - from));
    this.after = history.stretch(to, to + reach);
    this.sides = [history.stretch(from - reach, from), this.after];
    if (to - from < YEAR / 2)
      this.sides.push(history.stretch(from - YEAR, to - YEAR), history.stretch(from + YEAR, to + YEAR));
    this.sides = this.sides.filter((side) => side.exposure > 0);
    const usualGap = (whole.exposure - exposure) / (sizeOf(whole) - sizeOf(window));
    const paceOf = (side: Stretch): number => (sizeOf(side) + PACE_PRIOR) / (side.exposure + PACE_PRIOR * usualGap);
    this.expected = exposure * Math.max(...this.sides.map(paceOf));
  }

  /** The usual share of ratings in a band, over the entity's whole history. */
  wholeShare([lowest, highest]: Band): number {
    const { history, whole, window } = this;
    const outside = history.count(whole, lowest, highest) - history.count(window, lowest, highest);
    return (outside + 0.5) / (sizeOf(whole) - sizeOf(window) + 1);
  }

  /** Whether the ratings opposite to a band dry up, late in the window and after it. Fakes leave them be. */
  isLastingChange(band: Band): boolean {
    const { history, window, after } = this;
    const opposite = band[0] === 0 ? HIGH : LOW;
    const late = history.stretch(history.days[window.start + Math.floor(sizeOf(window) / 3)], window.to);
    const count = history.count(late, ...opposite) + history.count(after, ...opposite);
    const ordinary = (this.expected * late.exposure) / window.exposure + sizeOf(after);
    const expected = ordinary * this.wholeShare(opposite);
    return count < DROUGHT.ratio * expected && countSurprise(count, expected) >= DROUGHT.surprise;
  }

  /** The highest share of ratings in a band, on any side. */
  share(band: Band): number {
    const prior = SHARE_PRIOR * this.wholeShare(band);
    return Math.max(
      ...this.sides.map((side) => (this.history.count(side, ...band) + prior) / (sizeOf(side) + SHARE_PRIOR)),
    );
  }
}

/** A decline changes the mix but not the pace, and a busy season the pace but not the mix. A burst changes both. */
function judge(history: History, whole: Stretch, from: number, to: number): Burst | null {
  const window = history.stretch(from, to);
  const size = sizeOf(window);
  const days = window.to - window.from;
  if (size < FEWEST_ALIKE || days > LONGEST_DAYS || sizeOf(whole) - size < FEWEST_OUTSIDE) return null;
  const isOpening = window.from - whole.from < days / 2;
  if (isOpening && (days > OPENING_FLOOD.days || history.count(window, 0, 1) < OPENING_FLOOD.share * size)) return null;
  // Most windows fall here, cheaply.
  const average = (window.exposure * (sizeOf(whole) - size)) / (whole.exposure - window.exposure);
  if (size < average + 2 * Math.sqrt(average)) return null;
  const baseline = new Baseline(history, whole, window);
  const pace = countSurprise(size, baseline.expected) / (1 + (WANDER.pace * baseline.expected * days) / YEAR);
  if (size < PACE.ratio * baseline.expected || pace < PACE.surprise) return null;
  let best: Burst | null = null;
  for (const band of BANDS) {
    const alike = history.count(window, ...band);
    const share = baseline.share(band);
    if (alike < FEWEST_ALIKE || alike * (1 - share) < MIX.ratio * (size - alike) * share) continue;
    if (baseline.isLastingChange(band)) continue;
    const mix = shareSurprise(alike, size, share) / (1 + (WANDER.mix * size * days) / YEAR);
    const surprise = pace + mix;
    if (mix >= MIX.surprise && surprise >= (best?.surprise ?? TOTAL_SURPRISE)) best = { window, band, surprise };
  }
  return best;
}

/** Moves each edge, in ever smaller steps, to where the burst stands out most. */
function sharpen(history: History, whole: Stretch, rough: Burst): Burst {
  let best = rough;
  for (let step = Math.ceil((rough.window.to - rough.window.from) / 3); step >= 1; step = Math.floor(step * 0.7)) {
    for (const [early, late] of [
      [-step, 0],
      [step, 0],
      [0, -step],
      [0, step],
    ]) {
      const moved = judge(history, whole, best.window.from + early, best.window.to + late);
      if (moved && moved.surprise > best.surprise) best = moved;
    }
  }
  return best;
}

function findBursts(history: History, whole: Stretch): Burst[] {
  const { days } = history;
  const found: Burst[] = [];
  for (const length of WINDOW_DAYS) {
    const stride = Math.ceil(length / 5);
    for (let at = 0; at + FEWEST_ALIKE <= days.length; at++) {
      if (days[at + FEWEST_ALIKE - 1] >= days[at] + length) continue;
      const burst = judge(history, whole, days[at], days[at] + length);
      if (burst) found.push(burst);
      at = history.positionOf(days[at] + stride) - 1;
    }
  }
  const chosen: Burst[] = [];
  for (const burst of found.sort((a, b) => b.surprise - a.surprise)) {
    const overlaps = ({ window }: Burst): boolean => window.from < burst.window.to && burst.window.from < window.to;
    if (!chosen.some(overlaps)) chosen.push(sharpen(history, whole, burst));
  }
  return chosen;
}

/** Together, the ratings of each level keep the weight of as many as the window would ordinarily hold. */
function levelTrust(history: History, whole: Stretch, { window, band }: Burst): number[] {
  const baseline = new Baseline(history, whole, window);
  const unlike = sizeOf(window) - history.count(window, ...band);
  const ordinary = (unlike + 1) / (1 - baseline.wholeShare(band) + 1 / baseline.expected);
  return Array.from({ length: LEVELS }, (_, level) => {
    const count = history.count(window, level, level);
    const expected = ordinary * baseline.wholeShare([level, level]);
    const isInBand = level >= band[0] && level <= band[1];
    const isBeside = level === band[0] - 1 || level === band[1] + 1;
    const standsOut = isInBand ? count > 1.5 * expected : isBeside && count >= 3 && count > 3 * expected;
    return standsOut ? clamp(expected / count, LEAST_TRUST, 1) : 1;
  });
}

function* discountsIn(dated: DatedRatings, rows: Int32Array, hasUsers: boolean): Generator<[number, Discount]> {
  if (rows.length === 0) return;
  const history = new History(dated, rows);
  const whole = history.stretch(0, dated.days);
  for (const burst of findBursts(history, whole)) {
    const { window, band } = burst;
    const trusts = levelTrust(history, whole, burst);
    const alike = rows.subarray(window.start, window.end).filter((row) => trusts[dated.kindOf[row]] < 1);
    const days = history.days[window.end - 1] - history.days[window.start] + 1;
    const what = `${alike.length} ${band[0] === 0 ? "low" : "high"} ratings`;
    const from = hasUsers ? " from accounts with little or no history" : "";
    const text = `One of ${what}${from} ${days === 1 ? "on one day" : `within ${days} days`}, far above the usual pace.`;
    for (const row of alike) yield [row, { trust: trusts[dated.kindOf[row]], text }];
  }
}

/**
 * Like ratings from new accounts, far above the entity's own pace. Ratings that are `known` to be suspect, and those of
 * the first bursts found, are no part of that pace: otherwise one attack would hide another.
 */
export function bursts(ratings: Ratings, known: Discounts): Discounts {
  const dated = new DatedRatings(ratings);
  if (dated.days === 0) return null;
  const discounts = new Map<number, Discount>();
  const isOrdinary = (row: number): boolean => !known?.has(row) && !discounts.has(row);
  for (let entity = 0; entity < dated.byEntity.size; entity++) {
    if (dated.byEntity.count(entity) < FEWEST_ALIKE + FEWEST_OUTSIDE) continue;
    for (let scan = 0, found = -1; scan < SCANS && discounts.size > found; scan++) {
      found = discounts.size;
      const rows = dated.byEntity.of(entity).filter(isOrdinary);
      for (const [row, discount] of discountsIn(dated, rows, ratings.byUser.size > 0)) discounts.set(row, discount);
    }
  }
  return discounts;
}
