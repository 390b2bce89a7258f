/** Turns findings into the report's pages and rows. */
import type { Driver, EntityAspect, EntityRecord, Findings, Summary } from "../records.js";
import type { EntityRow, Page, Signal, Standing } from "./report-data.js";
import { timelineOf } from "./timeline.js";

const DETAIL = {
  full: { quotes: Infinity, drivers: Infinity, stretches: 36 },
  brief: { quotes: 0, drivers: 3, stretches: 8 },
};

function findingsOf(
  findings: Findings,
  isBrief: boolean,
): Omit<Page, "entity" | "reputation" | "discounted" | "signals"> {
  const most = isBrief ? DETAIL.brief : DETAIL.full;
  const shorten = (drivers: Driver[]): Driver[] =>
    drivers
      .slice(0, most.drivers)
      .map((driver) => ({ ...driver, quotes: driver.quotes.slice(0, Math.min(1, most.quotes)) }));
  return {
    reviews: findings.reviews,
    rating: findings.rating,
    aspects: Object.entries(findings.aspects).map(([name, own]) => ({
      name,
      ...own,
      quotes: own.quotes.slice(0, most.quotes),
    })),
    complaints: shorten(findings.complaints),
    strengths: shorten(findings.strengths),
    trends: findings.trends,
    timeline: timelineOf(findings.timeline, Object.keys(findings.aspects), most.stretches),
    isBrief,
  };
}

export function entityPage(record: EntityRecord, signals: Map<Signal, number> | undefined, isBrief: boolean): Page {
  const { entity, reputation, discounted } = record;
  return { entity, reputation, discounted, signals: [...(signals ?? [])], ...findingsOf(record, isBrief) };
}

export function overallPage({ overall, trust }: Summary): Page {
  const signals = (Object.entries(trust.signals) as Page["signals"]).filter(([, reviews]) => reviews > 0);
  return { entity: null, reputation: null, discounted: trust.discounted, signals, ...findingsOf(overall, false) };
}

function standingOf(aspect: EntityAspect | undefined): Standing {
  if (!aspect) return null;
  return [aspect.rating, aspect.versus?.significant ? Math.sign(aspect.versus.difference) : 0];
}

export function entityRow(record: EntityRecord, aspects: string[]): EntityRow {
  const { entity, reviews, rating, reputation, interval, discounted, trends, complaints } = record;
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
    complaint: complaints.map(({ key, target, opinion }) => ({ key, target, opinion })).at(0) ?? null,
  };
}
