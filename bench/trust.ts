/** What the trust signals do: against made-up attacks on real and synthetic ratings, and on corpora with known fakes. */

import { analyze } from "../src/index.js";
import { type Random, seededRandom, shuffle } from "../src/random.js";
import { ATTACKS, type Attack, burst, type Direction, Market, OH_PROFILES } from "../src/reputation/testing/attacks.js";
import { denseMarket, type Rating, weigh } from "../src/reputation/testing/market.js";
import { TRUST_METHODS } from "../src/reputation/trust-method.js";
import { mean } from "../src/statistics.js";
import { readRows } from "../training/corpora.js";
import { printTable } from "./measure.js";

interface CorpusRow {
  entity: string;
  user?: string;
  date?: string;
  rating?: number;
  text?: string;
  fake?: boolean;
}

type Targets = Record<Direction, string[]>;

const BOTH: Direction[] = ["down", "up"];
const FEWEST_RATINGS = 80;

function ratingsOf(rows: CorpusRow[], toStars = (rating: number): number => rating): Rating[] {
  return rows.flatMap(({ entity, user, date, rating }) =>
    date && rating !== undefined && toStars(rating) >= 1
      ? [{ entity, user, day: Date.parse(date) / 86_400_000, rating: toStars(rating) }]
      : [],
  );
}

/** The chance that an honest case scores above a fake one. */
function auc(cases: { score: number; fake?: boolean }[]): number {
  const fakes = cases.filter(({ fake }) => fake === true);
  const honest = cases.filter(({ fake }) => fake === false);
  return mean(fakes.map((fake) => mean(honest.map(({ score }) => (1 + Math.sign(score - fake.score)) / 2))));
}

/** Entities above `cut` are pushed down, and the others up. */
function targetsOf(market: Market, cut: number, count: number, most: number, random: Random): Targets {
  const sized = [...market.entities.keys()].filter(
    (name) => market.of(name).length >= FEWEST_RATINGS && market.of(name).length <= most,
  );
  const drawn = (isAbove: boolean): string[] =>
    shuffle(
      sized.filter((name) => market.meanOf(name) >= cut === isAbove),
      random,
    ).slice(0, count);
  return { down: drawn(true), up: drawn(false) };
}

/** The plain mean and the default reputation of each entity. */
function scorers(rows: Rating[]): ((entity: string) => number)[] {
  const market = new Market(rows);
  const trust = weigh(rows);
  return [(entity) => market.meanOf(entity), (entity) => trust.entity(entity).reputation ?? 0];
}

function printShifts(
  title: string,
  market: Market,
  targets: Targets,
  attacks: [string, Attack, Direction[]?][],
  random: Random,
): void {
  const clean = scorers(market.rows);
  const table = attacks.map(([name, attack, directions = BOTH]) => {
    const attacked = scorers([
      ...market.rows,
      ...directions.flatMap((way) => attack(market, targets[way], way, random)),
    ]);
    const shift = (way: Direction, by: number): string =>
      directions.includes(way)
        ? mean(targets[way].map((entity) => Math.abs(attacked[by](entity) - clean[by](entity)))).toFixed(2)
        : "";
    return [name, ...BOTH.flatMap((way) => [shift(way, 0), shift(way, 1)])];
  });
  printTable([title, "Down: plain mean", "Down: reputation", "Up: plain mean", "Up: reputation"], table);
}

/** With no attack, and when the usual guests give two stars less for the last 30% of each target's ratings. */
function printHonestCases(market: Market, declining: string[]): void {
  const large = [...market.entities.keys()].filter((name) => market.of(name).length >= FEWEST_RATINGS);
  const late = new Set(
    declining.flatMap((name) =>
      market
        .of(name)
        .toSorted((a, b) => a.day - b.day)
        .slice(Math.floor(0.7 * market.of(name).length)),
    ),
  );
  const worse = new Market(
    market.rows.map((row) => (late.has(row) ? { ...row, rating: Math.max(1, row.rating - 2) } : row)),
  );
  const fall = mean(declining.map((name) => market.meanOf(name) - worse.meanOf(name)));
  const table = TRUST_METHODS.map((method) => {
    const [before, after] = [market, worse].map(({ rows }) => weigh(rows, method));
    const distance = mean(large.map((name) => Math.abs((before.entity(name).reputation ?? 0) - market.meanOf(name))));
    const shown = mean(
      declining.map((name) => (before.entity(name).reputation ?? 0) - (after.entity(name).reputation ?? 0)),
    );
    return [method, before.summary.discounted / market.rows.length, distance, shown / fall];
  });
  printTable(
    ["No attack", "Share discounted", "Distance from the plain mean", "Share of a real decline that shows"],
    table,
  );
}

function printTraders(data: string): void {
  const rows = readRows<CorpusRow>(data, "en/bitcoin-otc", "train");
  const labels = new Map(rows.filter(({ fake }) => fake !== undefined).map(({ user, fake }) => [user, fake]));
  const ratings = ratingsOf(rows, (rating) => 3 + rating / 5);
  const table = TRUST_METHODS.map((method) => {
    const reviewers = [...weigh(ratings, method).reviewers()];
    const aucOf = (part: "reputation" | "activity" | "objectivity" | "trust"): number =>
      auc(reviewers.map((reviewer) => ({ score: reviewer[part], fake: labels.get(reviewer.user) })));
    return [method, aucOf("reputation"), aucOf("activity"), aucOf("objectivity"), aucOf("trust")];
  });
  printTable(["Bitcoin OTC, AUC", "Reputation", "Activity", "Objectivity", "Trust"], table);
}

async function printKnownFakes(data: string): Promise<void> {
  const table: (string | number)[][] = [];
  for (const [corpus, domain] of [
    ["yelpchi-sample", "restaurant"],
    ["deceptive-hotels", "hotel"],
  ] as const) {
    const rows = (["train", "dev"] as const).flatMap((split) => readRows<CorpusRow>(data, `en/${corpus}`, split));
    const input = rows.map(({ entity, user, date, rating, text }) => ({ entity, user, date, rating, text }));
    const { reviews, summary } = await analyze(input, { domain, language: "en" });
    const cases = reviews.map(({ trust }, row) => ({ score: trust, fake: rows[row].fake }));
    const discounted = (kind: boolean): string => {
      const own = cases.filter(({ fake }) => fake === kind);
      return `${own.filter(({ score }) => score < 1).length} of ${own.length}`;
    };
    const signals = Object.entries(summary.trust.signals).map((signal) => signal.join(" "));
    table.push([corpus, discounted(true), discounted(false), auc(cases), signals.join(", ")]);
  }
  printTable(["Corpus", "Fakes discounted", "Others discounted", "AUC of trust", "By signal"], table);
}

export async function run(data: string): Promise<void> {
  const random = seededRandom(1);
  const hotels = new Market(ratingsOf(readRows<CorpusRow>(data, "en/tripadvisor-ratings", "dev")));
  const targets = targetsOf(hotels, 3.8, 40, Infinity, random);
  printHonestCases(hotels, targets.down);
  printShifts("Attack on hotels", hotels, targets, [...ATTACKS, ["one-off accounts, 1 year", burst(365)]], random);
  printShifts("Oh's profile, on hotels", hotels, targetsOf(hotels, 3.8, 10, Infinity, random), OH_PROFILES, random);
  const films = new Market(denseMarket(943, 1682, random));
  printShifts("Oh's profile, on dense ratings", films, targetsOf(films, 3.53, 10, 120, random), OH_PROFILES, random);
  printTraders(data);
  await printKnownFakes(data);
}
