import type { Trend } from "../records.js";
import { round, shareSurprise } from "../statistics.js";

/** The reviews of one day whose text was read, and how many of them complain of each aspect. */
export interface Day {
  day: string;
  reviews: number;
  complaints: Map<string, number>;
}

/** The chance that a set of reviews in which nothing changes shows any trend. */
const FALSE_ALARMS = 0.02;
const FEWEST_REVIEWS = 10;
/** With very many reviews, changes too small to act on are beyond chance as well. */
const SMALLEST_CHANGE = 0.02;
const SMALLEST_RATIO = 1.25;

/** The chance that the best of all splits is this surprising (Miller and Siegmund 1982). */
function chanceOfBestSplit(surprise: number, reviews: number): number {
  const z = Math.sqrt(2 * surprise);
  if (z <= 1) return 1;
  const density = Math.exp(-surprise) / Math.sqrt(2 * Math.PI);
  return density * ((z - 1 / z) * 2 * Math.log(reviews / FEWEST_REVIEWS - 1) + 4 / z);
}

/** The day that best divides the share of complaints in two, if chance would not do as well. */
function findChange(days: Day[], aspect: string, alpha: number): Trend | null {
  const reviews = days.reduce((sum, day) => sum + day.reviews, 0);
  const complaints = days.reduce((sum, day) => sum + (day.complaints.get(aspect) ?? 0), 0);
  const share = complaints / reviews;
  let best = { surprise: 0, since: "", before: 0, after: 0 };
  let earlier = 0;
  let hits = 0;
  for (const day of days) {
    const later = reviews - earlier;
    if (Math.min(earlier, later) >= FEWEST_REVIEWS) {
      const surprise = shareSurprise(hits, earlier, share) + shareSurprise(complaints - hits, later, share);
      if (surprise > best.surprise) {
        best = { surprise, since: day.day, before: hits / earlier, after: (complaints - hits) / later };
      }
    }
    earlier += day.reviews;
    hits += day.complaints.get(aspect) ?? 0;
  }
  const { surprise, since, before, after } = best;
  const [low, high] = before < after ? [before, after] : [after, before];
  if (chanceOfBestSplit(surprise, reviews) > alpha) return null;
  if (high - low < SMALLEST_CHANGE || high < SMALLEST_RATIO * low) return null;
  return { aspect, direction: after > before ? "down" : "up", since, before: round(before, 3), after: round(after, 3) };
}

/** At most one trend for each aspect, largest first. `days` are in order. */
export function findTrends(days: Day[], aspects: string[]): Trend[] {
  const alpha = FALSE_ALARMS / aspects.length;
  const size = ({ before, after }: Trend): number => Math.abs(after - before);
  const trends: Trend[] = [];
  for (const aspect of aspects) {
    const change = findChange(days, aspect, alpha);
    if (!change) continue;
    const since = days.filter(({ day }) => day >= change.since);
    const next = findChange(since, aspect, alpha);
    // A fault that has since been mended is no longer news; its mending is.
    const isUndone = next && Math.abs(next.after - change.before) < size(change) / 2;
    trends.push(isUndone ? next : change);
  }
  return trends.sort((a, b) => size(b) - size(a));
}
