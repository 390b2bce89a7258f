import { addTo, commonest, entryOf } from "../collections.js";
import { type Scale, shownPoints } from "../ratings/scale.js";
import type { Driver, Quote } from "../records.js";
import { Reservoir } from "../reservoir.js";
import { type CostRow, fitCosts, remarkWeight } from "./costs.js";
import type { Digest } from "./digest.js";
import { type QuoteCandidate, withoutRepeats } from "./quotes.js";
import { GENERAL, type Remark, type Side } from "./remarks.js";

/** One thing that reviews complain of, or one that they praise. */
interface Subject {
  key: string;
  side: Side;
  reviews: number;
  /** The weight of its remarks under each aspect. */
  aspects: Map<string | null, number>;
  targets: Map<string, number>;
  opinions: Map<string, number>;
  /** Best first. */
  quotes: QuoteCandidate[];
}

/** What one side says. */
export interface SideFindings {
  drivers: Driver[];
  /** By aspect: the stars lost or won, and typical quotes. */
  stars: Map<string, number>;
  quotes: Map<string, Quote[]>;
}

const MOST_SUBJECTS = 20_000;
const MOST_WORDINGS = 30;
const KEPT_QUOTES = 6;
const SHOWN_QUOTES = 3;
const SHOWN_DRIVERS = 10;
const COST_SAMPLE = 10_000;

function countWording(counts: Map<string, number>, wording: string | null): void {
  if (wording !== null && (counts.size < MOST_WORDINGS || counts.has(wording))) addTo(counts, wording);
}

function keepQuote(quotes: QuoteCandidate[], quote: QuoteCandidate): void {
  if (quotes.length === KEPT_QUOTES && quote.merit <= quotes[KEPT_QUOTES - 1].merit) return;
  if (quotes.some(({ text }) => text === quote.text)) return;
  quotes.push(quote);
  quotes.sort((a, b) => b.merit - a.merit).splice(KEPT_QUOTES);
}

function shownQuotes(candidates: QuoteCandidate[], polarity: Side): Quote[] {
  const ranked = candidates.toSorted((a, b) => b.merit - a.merit);
  return withoutRepeats(ranked, SHOWN_QUOTES).map(({ review, text }) => ({ review, text, polarity }));
}

/** Gathers complaints and praise by subject, in bounded memory. */
export class DriverTally {
  private subjects = new Map<string, Subject>();
  private readonly sample = new Reservoir<CostRow<Subject>>(COST_SAMPLE);
  private trust = 0;

  add({ id, read, stars, trust, remarks }: Digest): void {
    if (!read || stars === null) return;
    this.trust += trust;
    // "Never again" restates the stars, and would take the blame from the complaints that explain them.
    const explains = (remark: Remark): boolean => remark.aspect !== GENERAL;
    const counts = { positive: 0, negative: 0 };
    for (const remark of remarks) if (explains(remark)) counts[remark.side]++;
    const weighted: [Subject, number][] = [];
    for (const remark of remarks) {
      const { side, aspect, quote, merit } = remark;
      const subject = this.subjectOf(remark);
      const weight = explains(remark) ? remarkWeight(counts[side]) : 0;
      subject.reviews++;
      addTo(subject.aspects, aspect, weight * trust);
      countWording(subject.targets, remark.target);
      countWording(subject.opinions, remark.opinion);
      if (quote) keepQuote(subject.quotes, { review: id, text: quote, aspect, merit: merit * trust });
      if (weight > 0) weighted.push([subject, side === "negative" ? -weight : weight]);
    }
    this.sample.offer(() => ({ stars, trust, remarks: weighted }));
    if (this.subjects.size > MOST_SUBJECTS) this.forgetRarest();
  }

  finish(scale: Scale): Record<Side, SideFindings> {
    const costs = fitCosts(this.sample.items);
    const findingsOf = (side: Side): SideFindings => {
      const stars = new Map<string, number>();
      const candidates = new Map<string, QuoteCandidate[]>();
      const ranked: { subject: Subject; aspect: string; stars: number }[] = [];
      for (const subject of this.subjects.values()) {
        if (subject.side !== side) continue;
        const cost = (costs.own.get(subject) ?? costs[side]) / this.trust;
        const named = new Map<string, number>();
        let total = 0;
        for (const [aspect, weight] of subject.aspects) {
          total += cost * weight;
          if (aspect === null || aspect === GENERAL) continue;
          addTo(stars, aspect, cost * weight);
          named.set(aspect, weight);
        }
        const aspect = commonest(named);
        if (aspect !== null && subject.targets.size > 0) ranked.push({ subject, aspect, stars: total });
        // A quote is typical when many reviews share its subject; a second on the same subject adds less.
        subject.quotes.forEach((quote, rank) => {
          const merit = (quote.merit * Math.sqrt(subject.reviews)) / 3 ** rank;
          if (quote.aspect !== null) entryOf(candidates, quote.aspect, () => []).push({ ...quote, merit });
        });
      }
      const drivers = ranked
        .sort((a, b) => b.stars - a.stars || b.subject.reviews - a.subject.reviews)
        .slice(0, SHOWN_DRIVERS)
        .map(({ subject, aspect, stars }) => ({
          key: subject.key,
          aspect,
          target: commonest(subject.targets) ?? "",
          opinion: commonest(subject.opinions),
          reviews: subject.reviews,
          stars: shownPoints(stars, scale),
          quotes: shownQuotes(subject.quotes, side),
        }));
      const quotes = new Map([...candidates].map(([aspect, own]) => [aspect, shownQuotes(own, side)]));
      return { drivers, stars, quotes };
    };
    return { negative: findingsOf("negative"), positive: findingsOf("positive") };
  }

  private subjectOf({ key, side }: Remark): Subject {
    return entryOf(this.subjects, key, () => ({
      key,
      side,
      reviews: 0,
      aspects: new Map(),
      targets: new Map(),
      opinions: new Map(),
      quotes: [],
    }));
  }

  private forgetRarest(): void {
    const byReviews = [...this.subjects].sort(([, a], [, b]) => b.reviews - a.reviews);
    this.subjects = new Map(byReviews.slice(0, MOST_SUBJECTS / 2));
  }
}
