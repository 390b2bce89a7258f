/** Measures aspect ratings and trends on the dev splits. Usage: tsx training/ratings/evaluate.ts CORPORA [HOTELS] */
import { printTable } from "../../bench/measure.js";
import { Calendar } from "../../src/insights/calendar.js";
import { digestOf } from "../../src/insights/digest.js";
import { seededRandom, shuffle } from "../../src/random.js";
import { shippedCalibration } from "../../src/ratings/calibration.js";
import type { Rater } from "../../src/ratings/rater.js";
import type { Findings } from "../../src/records.js";
import { correlation, mean } from "../../src/statistics.js";
import { readRows } from "../corpora.js";
import { givenMean, overallMean, SCORED, type ScoredReview, scoredHotels } from "./hotels.js";
import { readGroups } from "./readings.js";
import { findingsOf, type ReadReview, raterWith, recordOf } from "./summarise.js";

const SHUFFLES = 20;
const FEW = 10;

const calibrated = raterWith(shippedCalibration({ domain: "hotel", custom: false }));
const uncalibrated = raterWith(new Map());

function findingsFor(reviews: ReadReview[], rater: Rater, withStars = true): Findings {
  return findingsOf(
    reviews.map((review) => recordOf(review, rater, withStars)),
    rater,
  );
}

/** The share of intervals that hold the mean of the guests' own stars. */
function coverage(hotels: ReadReview[][], found: Findings[]): number {
  return mean(
    hotels.flatMap((hotel, at) =>
      SCORED.filter((aspect) => aspect in found[at].aspects).map((aspect) => {
        const { low, high } = found[at].aspects[aspect];
        return Number(low <= givenMean(hotel, aspect) && givenMean(hotel, aspect) <= high);
      }),
    ),
  );
}

/** Lu et al.'s three measures. */
function accuracy(gold: number[][], found: number[][]): number[] {
  const column = (rows: number[][], at: number): number[] => rows.map((row) => row[at]);
  return [
    mean(gold.flatMap((row, hotel) => row.map((stars, at) => Math.abs(stars - found[hotel][at])))),
    mean(gold.map((row, hotel) => correlation(row, found[hotel]))),
    mean(SCORED.map((_, at) => correlation(column(gold, at), column(found, at)))),
  ];
}

function printHotels(hotels: ReadReview[][]): void {
  const gold = hotels.map((hotel) => SCORED.map((aspect) => givenMean(hotel, aspect)));
  const large = hotels.filter((hotel) => hotel.length >= 4 * FEW);
  const row = (name: string, rater: Rater, withStars: boolean): (string | number)[] => {
    const found = hotels.map((hotel) => findingsFor(hotel, rater, withStars));
    // An aspect that is left unrated is scored at the overall mean.
    const ratings = found.map(({ aspects }, at) =>
      SCORED.map((aspect) => aspects[aspect]?.rating ?? overallMean(hotels[at])),
    );
    const fromFew = large.map((hotel) =>
      findingsFor(shuffle([...hotel], seededRandom(1)).slice(0, FEW), rater, withStars),
    );
    const width = mean(
      found.flatMap(({ aspects }) =>
        SCORED.flatMap((aspect) => (aspects[aspect] ? [aspects[aspect].high - aspects[aspect].low] : [])),
      ),
    );
    return [name, ...accuracy(gold, ratings), coverage(hotels, found), coverage(large, fromFew), width];
  };
  const copied = accuracy(
    gold,
    hotels.map((hotel) => SCORED.map(() => overallMean(hotel))),
  );
  printTable(
    [
      `${hotels.length} hotels`,
      "L1",
      "ρ aspect",
      "ρ review",
      "Coverage",
      `Coverage from ${FEW} reviews`,
      "Interval width",
    ],
    [
      ["The overall mean", ...copied, "", "", ""],
      row("Default", calibrated, true),
      row("Without the calibration", uncalibrated, true),
      row("Without any stars", calibrated, false),
    ],
  );
}

function printDiners(reviews: ReadReview[]): void {
  const rows = ["food", "service", "ambiance"].map((aspect) => {
    const cases = reviews
      .map((review) => ({
        review,
        given: review.aspect_ratings[aspect],
        rated: recordOf(review, uncalibrated).aspects[aspect],
      }))
      .filter(({ given, rated }) => given && rated);
    const guesses = [cases.map(({ review }) => review.rating), cases.map(({ rated }) => rated.rating)];
    const errors = guesses.map((guess) => cases.map(({ given }, at) => Math.abs(given - guess[at])));
    return [
      aspect,
      cases.length,
      ...errors.map(mean),
      ...errors.map((own) => Math.sqrt(mean(own.map((error) => error ** 2)))),
    ];
  });
  printTable(["OpenTable", "Reviews", "L1, overall stars", "L1, ours", "RMSE, overall stars", "RMSE, ours"], rows);
}

function printFalseAlarms(hotels: ReadReview[][]): void {
  const random = seededRandom(1);
  const digests = hotels.map((hotel) => hotel.map((review) => digestOf(recordOf(review, calibrated), calibrated)));
  const shareWithTrend = (order: (days: (string | null)[]) => (string | null)[]): number =>
    mean(
      digests.map((own) => {
        const calendar = new Calendar();
        for (const [at, day] of order(own.map(({ day }) => day)).entries()) calendar.add({ ...own[at], day });
        return Number(calendar.trends().length > 0);
      }),
    );
  const shuffled = mean(Array.from({ length: SHUFFLES }, () => shareWithTrend((days) => shuffle(days, random))));
  printTable(
    [`Share of ${hotels.length} hotels with a trend`, "Real dates", "Shuffled dates"],
    [["Any aspect", shareWithTrend((days) => days), shuffled]],
  );
}

const [data, limit] = process.argv.slice(2);
const hotels = await readGroups(scoredHotels(data, "dev", FEW).slice(0, limit ? Number(limit) : undefined), "hotel");
printHotels(hotels);
printFalseAlarms(hotels.filter((hotel) => hotel.length >= 4 * FEW));
printDiners((await readGroups([readRows<ScoredReview>(data, "en/opentable", "dev")], "restaurant"))[0]);
