import { addTo, detached, entryOf } from "../collections.js";
import { seededRandom } from "../random.js";
import type { ReviewRecord } from "../records.js";
import type { Signal } from "./report-data.js";
import { shownReview } from "./shown-review.js";

export interface ReviewSample {
  /** The JSON of each `ShownReview`. Those that the report can least do without come first. */
  reviews: string[];
  /** By entity, how many of all its reviews each signal discounted. */
  signals: Map<string, Map<Signal, number>>;
}

interface Kept {
  draw: number;
  json: string;
}

/** The reviews of one kind about one entity. It keeps those with the lowest draws, which are an even sample. */
interface Stratum {
  seen: number;
  /** The lowest draw that was dropped. */
  limit: number;
  kept: Kept[];
}

/** Characters of JSON: a little more than the report has room for once they are packed. */
const ROOM = 24_000_000;
const SLACK = 1.5;
/** By kind, the rank of a stratum's first review: nearly 0, so that every entity gets a complaint before any gets many. */
const HEAD_STARTS = [0.01, 0.1, 0.02, 0.5];

/** Reviews that complain, that only praise, that count for less, and that say nothing. */
function kindOf({ reasons, aspects }: ReviewRecord): number {
  if (reasons.length > 0) return 2;
  const said = Object.values(aspects);
  if (said.length === 0) return 3;
  return said.some(({ polarity }) => polarity === "negative") ? 0 : 1;
}

/**
 * Keeps the reviews that the report shows: all of them if they fit, or else some of each kind for each entity.
 * Call `add` for each, in input order, then `finish`.
 */
export class ReviewSampler {
  private readonly kinds = HEAD_STARTS.map(() => new Map<string, Stratum>());
  private readonly signals: ReviewSample["signals"] = new Map();
  private readonly random = seededRandom(0);
  private size = 0;

  constructor(private readonly room = ROOM) {}

  add(record: ReviewRecord): void {
    const entity = detached(record.entity);
    for (const { signal } of record.reasons) {
      const counts = entryOf(this.signals, entity, () => new Map<Signal, number>());
      addTo(counts, signal);
    }
    const stratum = entryOf(this.kinds[kindOf(record)], entity, () => ({ seen: 0, limit: 1, kept: [] }));
    stratum.seen++;
    const draw = this.random();
    if (draw >= stratum.limit) return;
    const json = JSON.stringify(shownReview(record));
    stratum.kept.push({ draw, json });
    this.size += json.length;
    if (this.size > SLACK * this.room) this.thin();
  }

  finish(): ReviewSample {
    return { reviews: this.thin(), signals: this.signals };
  }

  /** Drops what does not fit, and gives the rest in order. A stratum's share grows with the root of its size. */
  private thin(): string[] {
    const ranked = this.kinds.flatMap((strata, kind) =>
      [...strata.values()].flatMap((stratum) => {
        const kept = stratum.kept.splice(0).sort((a, b) => a.draw - b.draw);
        return kept.map((review, rank) => ({
          review,
          stratum,
          place: (rank + HEAD_STARTS[kind]) / Math.sqrt(stratum.seen),
        }));
      }),
    );
    const reviews: string[] = [];
    let isFull = false;
    this.size = 0;
    for (const { review, stratum } of ranked.sort((a, b) => a.place - b.place)) {
      isFull ||= this.size + review.json.length > this.room;
      if (isFull) stratum.limit = Math.min(stratum.limit, review.draw);
      else {
        stratum.kept.push(review);
        reviews.push(review.json);
        this.size += review.json.length;
      }
    }
    return reviews;
  }
}
