import { addTo, commonest, entryOf } from "../collections.js";
import { GENERAL } from "../domains/domain.js";
import { type Scale, STARS, shownPoints } from "../ratings/scale.js";
import type { Driver, Quote } from "../records.js";
import { Reservoir } from "../reservoir.js";
import { type CostRow, fitCosts, remarkWeight } from "./costs.js";
import type { Digest } from "./digest.js";
import { type QuoteCandidate, withoutRepeats } from "./quotes.js";
import type { Remark, Side } from "./remarks.js";

/** One thing that reviews complain of, or one that they praise. */
interface Subject {
  key: string;
  side: Side;
  vague: boolean;
  reviews: number;
  /** The sum of its remarks' weights, by trust. */
  weight: number;
  /** How many of its remarks come under each aspect but the general one. */
  aspects: Map<string, number>;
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
const USUAL_OPINION = 0.3;
const COST_SAMPLE = 10_000;

function countWording(counts: Map<string, number>, wording: string | null, amount = 1): void {
  if (wording !== null && (counts.size < MOST_WORDINGS || counts.has(wording))) addTo(counts, wording, amount);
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

/** Null where the reviews have no words in common, since one reviewer's would misstate the rest. */
function usualOpinion({ opinions, reviews }: Subject): string | null {
  const opinion = commonest(opinions);
  return opinion !== null && (opinions.get(opinion) ?? 0) >= USUAL_OPINION * reviews ? opinion : null;
}

/** By aspect. A quote is typical when many reviews share its subject; a second on the same subject adds less. */
function typicalQuotes(subjects: Subject[], side: Side): Map<string, Quote[]> {
  const candidates = new Map<string, QuoteCandidate[]>();
  for (const { quotes, reviews } of subjects) {
    quotes.forEach((quote, rank) => {
      const merit = (quote.merit * Math.sqrt(reviews)) / 4 ** rank;
      if (quote.aspect !== null) entryOf(candidates, quote.aspect, () => []).push({ ...quote, merit });
    });
  }
  return new Map([...candidates].map(([aspect, own]) => [aspect, shownQuotes(own, side)]));
}

/** Each subject's stars go to the aspect that it most often comes under, and the costliest subjects are the drivers. */
function shareOut(
  subjects: Subject[],
  costOf: (subject: Subject) => number,
  scale: Scale,
): Omit<SideFindings, "quotes"> {
  const byAspect = new Map<string, number>();
  const specific = new Map<string, number>();
  const named: { subject: Subject; aspect: string; stars: number }[] = [];
  for (const subject of subjects) {
    const aspect = commonest(subject.aspects);
    if (aspect === null) continue;
    const stars = costOf(subject) * subject.weight;
    addTo(byAspect, aspect, stars);
    if (subject.targets.size === 0) continue;
    named.push({ subject, aspect, stars });
    if (!subject.vague) addTo(specific, aspect, stars);
  }
  const drivers = named
    // "Terrible room" gives way to the specific complaints about rooms, once they explain more than it does.
    .filter(({ subject, aspect, stars }) => !subject.vague || stars >= (specific.get(aspect) ?? 0))
    .sort((a, b) => b.stars - a.stars || b.subject.reviews - a.subject.reviews)
    .slice(0, SHOWN_DRIVERS)
    .map(({ subject, aspect, stars }) => ({
      key: subject.key,
      aspect,
      target: commonest(subject.targets) ?? "",
      opinion: usualOpinion(subject),
      reviews: subject.reviews,
      stars: shownPoints(stars, scale),
      quotes: shownQuotes(subject.quotes, subject.side),
    }));
  return { stars: byAspect, drivers };
}

/** Gathers complaints and praise by subject, in bounded memory. */
export class DriverTally {
  private subjects = new Map<string, Subject>();
  private readonly sample = new Reservoir<CostRow<Subject>>(COST_SAMPLE);
  private trust = 0;
  /** The most that each side can account for: a five-star review loses nothing, whatever it complains of. */
  private readonly room = { negative: 0, positive: 0 };

  add({ id, read, stars, trust, remarks }: Digest): void {
    if (!read || stars === null || trust === 0) return;
    this.trust += trust;
    // "Never again" restates the stars, and would take the blame from the complaints that explain them.
    const explains = (remark: Remark): boolean => remark.aspect !== GENERAL;
    const counts = { positive: 0, negative: 0 };
    for (const remark of remarks) if (explains(remark)) counts[remark.side]++;
    if (counts.negative > 0) this.room.negative += trust * (STARS.max - stars);
    if (counts.positive > 0) this.room.positive += trust * (stars - STARS.min);
    const weighted: [Subject, number][] = [];
    for (const remark of remarks) {
      const { side, aspect, quote, merit } = remark;
      const subject = this.subjectOf(remark);
      const weight = explains(remark) ? remarkWeight(counts[side]) : 0;
      subject.reviews++;
      subject.weight += weight * trust;
      if (aspect !== null && explains(remark)) addTo(subject.aspects, aspect);
      countWording(subject.targets, remark.target);
      // "Slow" tells more than "terrible".
      countWording(subject.opinions, remark.opinion, remark.describes ? 2 : 1);
      if (quote) keepQuote(subject.quotes, { review: id, text: quote, aspect, merit: merit * trust });
      if (weight > 0) weighted.push([subject, side === "negative" ? -weight : weight]);
    }
    this.sample.offer(() => ({ stars, trust, remarks: weighted }));
    if (this.subjects.size > MOST_SUBJECTS) this.forgetRarest();
  }

  finish(scale: Scale): Record<Side, SideFindings> {
    const costs = fitCosts(this.sample.items);
    const findingsOf = (side: Side): SideFindings => {
      const subjects = [...this.subjects.values()].filter((subject) => subject.side === side);
      const costOf = (subject: Subject): number => costs.own.get(subject) ?? costs[side];
      const total = subjects.reduce((sum, subject) => sum + costOf(subject) * subject.weight, 0);
      const perReview = total > 0 ? Math.min(1, this.room[side] / total) / this.trust : 0;
      const { stars, drivers } = shareOut(subjects, (subject) => costOf(subject) * perReview, scale);
      return { stars, drivers, quotes: typicalQuotes(subjects, side) };
    };
    return { negative: findingsOf("negative"), positive: findingsOf("positive") };
  }

  private subjectOf({ key, side, vague }: Remark): Subject {
    return entryOf(this.subjects, key, () => ({
      key,
      side,
      vague,
      reviews: 0,
      weight: 0,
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
