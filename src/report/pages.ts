/** Turns findings into the report's pages and rows. */
import type { Driver, EntityAspect, EntityRecord, Findings, Summary } from "../records.js";
import { fold } from "../text/fold.js";
import { isMended } from "./changes.js";
import type { EntityRow, Page, Signal, Standing } from "./report-data.js";
import { timelineOf } from "./timeline.js";

const BRIEF_DRIVERS = 3;
const MOST_STRETCHES = { full: 36, brief: 8 };

/** Each driver with one quote that no earlier one has, if possible one that uses its usual words. */
function quotedOnce(drivers: Driver[]): Driver[] {
  const used = new Set<string>();
  return drivers.map((driver) => {
    const fresh = driver.quotes.filter(({ text }) => !used.has(text));
    const quote = fresh.find(({ text }) => fold(text).includes(fold(driver.opinion ?? ""))) ?? fresh.at(0);
    if (quote) used.add(quote.text);
    return { ...driver, quotes: quote ? [quote] : [] };
  });
}

function unquoted(drivers: Driver[]): Driver[] {
  return drivers.slice(0, BRIEF_DRIVERS).map((driver) => ({ ...driver, quotes: [] }));
}

function findingsOf(findings: Findings, isBrief: boolean): Omit<Page, "entity" | "discounted" | "signals"> {
  const { reviews, rating, aspects, complaints, strengths, trends, timeline } = findings;
  const shorten = isBrief ? unquoted : quotedOnce;
  return {
    reviews,
    rating,
    aspects: Object.entries(aspects).map(([name, own]) => ({ name, ...own, quotes: isBrief ? [] : own.quotes })),
    complaints: shorten(complaints),
    strengths: shorten(strengths),
    trends,
    timeline: timelineOf(timeline, Object.keys(aspects), MOST_STRETCHES[isBrief ? "brief" : "full"]),
    isBrief,
  };
}

export function entityPage(record: EntityRecord, signals: Map<Signal, number> | undefined, isBrief: boolean): Page {
  const { entity, discounted } = record;
  return { entity, discounted, signals: [...(signals ?? [])], ...findingsOf(record, isBrief) };
}

export function overallPage({ overall, trust }: Summary): Page {
  const signals = (Object.entries(trust.signals) as Page["signals"]).filter(([, reviews]) => reviews > 0);
  return { entity: null, discounted: trust.discounted, signals, ...findingsOf(overall, false) };
}

function standingOf(aspect: EntityAspect | undefined): Standing {
  if (!aspect) return null;
  return [aspect.rating, aspect.versus?.significant ? Math.sign(aspect.versus.difference) : 0];
}

export function entityRow(record: EntityRecord, aspects: string[]): EntityRow {
  const { entity, reviews, rating, reputation, interval, discounted, trends, complaints } = record;
  const worst = complaints.find(({ aspect }) => !isMended(aspect, trends));
  const rated = new Map(Object.entries(record.aspects));
  return {
    name: entity,
    reviews,
    rating,
    reputation,
    interval: interval && [interval.low, interval.high],
    discounted,
    trends,
    standings: aspects.map((name) => standingOf(rated.get(name))),
    complaint: worst ? { key: worst.key, target: worst.target, opinion: worst.opinion } : null,
  };
}
