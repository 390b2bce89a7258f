import { StarsiftError } from "../../errors.js";
import type { Scale } from "../../ratings/scale.js";
import type { Rating } from "./ratings.js";

const TOPS = [5, 10, 100];
/** With no more than this share of ratings above a smaller scale, they may be slips as well as a sign of a larger one. */
const DOUBTFUL_SHARE = 0.05;

export interface ScaleClues {
  /** From the options. Ratings outside it are missing. */
  given?: Scale;
  /** From the platform. It holds if the first rows agree. */
  expected?: Scale;
  /** The column's name, which may state the scale: "Rating (1-10)". */
  column?: string;
  /** Whether 0 can be a rating out of ten, and not "no answer". */
  zeroCounts: boolean;
  flag: string;
}

function statedIn(column = ""): Scale | undefined {
  const match = /\b([01]) ?(?:-|–|to) ?(\d{1,3})\b|(?:out of |\/ ?)(\d{1,3})\b|\b(\d{1,3}) üzerinden/i.exec(column);
  if (!match) return /\bnps\b/i.test(column) ? { min: 0, max: 10 } : undefined;
  const max = Number(match[2] ?? match[3] ?? match[4]);
  return max > 2 ? { min: Number(match[1] ?? (max === 100 ? 0 : 1)), max } : undefined;
}

/** Works out the scale of one file's ratings from its first rows, and widens it if later rows need that. */
export class ScaleReader {
  scale: Scale;
  /** How many ratings were accepted. */
  count = 0;
  /** TripAdvisor's pages write five bubbles as 50. */
  readonly inTens: boolean;
  private readonly fixed: boolean;
  private readonly above = TOPS.map(() => ({ count: 0, place: "", value: 0 }));

  constructor(
    sample: Rating[],
    private readonly clues: ScaleClues,
  ) {
    const values = sample.map(({ value }) => value);
    const highest = values.reduce((a, b) => Math.max(a, b), 0);
    const fits = ({ max }: Scale): boolean => values.filter((value) => value > max).length <= values.length / 2;
    const outOf = sample.find((rating) => rating.outOf)?.outOf;
    const stated = statedIn(clues.column) ?? clues.expected;
    this.inTens =
      !outOf &&
      highest > 10 &&
      (clues.given ?? stated ?? { max: 5 }).max === 5 &&
      values.every((value) => value % 5 === 0 && value <= 50);
    const known = clues.given ?? (this.inTens ? { min: 1, max: 5 } : stated && fits(stated) ? stated : undefined);
    this.fixed = known !== undefined || outOf !== undefined;
    const max = outOf ?? TOPS.find((top) => highest <= top) ?? 100;
    this.scale = known ?? { min: max === 100 ? 0 : 1, max };
    if (known) return;
    // -1 is a common mark for "not rated", unless it has company or nothing is above 1.
    if (values.some((value) => value < -1 && value >= -max)) this.scale.min = -max;
    else if (highest === 1 && !outOf && values.some((value) => value < 1))
      this.scale = { min: values.some((value) => value < 0) ? -1 : 0, max: 1 };
    else if (values.some((value) => (value > 0 && value < 1) || (value === 0 && outOf))) this.scale.min = 0;
  }

  /** The rating on this scale, or null if it lies outside. */
  read({ value: written, outOf }: Rating, place: () => string): number | null {
    const { scale } = this;
    const value = outOf && outOf !== scale.max ? (written * scale.max) / outOf : this.inTens ? written / 10 : written;
    if (this.inTens && value > 5 && !this.clues.given)
      throw this.doubt(place(), written, "is over 50, though the first rows looked like tenths of five stars");
    if (!this.fixed) this.widen(value, place);
    if (value < scale.min || value > scale.max) return null;
    this.count++;
    return value;
  }

  /** Refuses a scale that rests on a few ratings only. */
  finish(): void {
    const index = TOPS.indexOf(this.scale.max) - 1;
    if (this.fixed || index < 0 || this.scale.min < 0) return;
    const { count, place, value } = this.above[index];
    if (count > 0 && count <= this.count * DOUBTFUL_SHARE)
      throw this.doubt(place, value, `is one of only ${count} above ${TOPS[index]}`);
  }

  private widen(value: number, place: () => string): void {
    const { scale } = this;
    for (let index = 0; index < TOPS.length && value > TOPS[index]; index++) {
      if (this.above[index].count++ === 0) this.above[index] = { count: 1, place: place(), value };
    }
    if (value > scale.max) {
      const top = TOPS.find((top) => value <= top);
      if (!top) throw this.doubt(place(), value, "is above every usual scale");
      scale.min = scale.min < 0 ? -top : top === 100 ? 0 : scale.min;
      scale.max = top;
    }
    if (value < -1 && value >= -scale.max) scale.min = -scale.max;
    else if (value === 0 && scale.max === 10 && this.clues.zeroCounts) scale.min = Math.min(scale.min, 0);
  }

  private doubt(place: string, value: number, why: string): StarsiftError {
    const advice = `State the scale, as in ${this.clues.flag} 1-5; ratings outside it then count as missing.`;
    return new StarsiftError("SCALE_AMBIGUOUS", `${place}: the rating ${value} ${why}. ${advice}`);
  }
}
