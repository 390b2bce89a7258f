import { detached } from "../../collections.js";

/** What spreadsheets, databases and people write for "nothing here". */
const MISSING = /^(?:|-+|[–—?.]|n\/?a|#n\/a|nan|nat|null|none|nil|undefined|\\n|yok)$/i;

export function cellText(value: unknown): string {
  if (typeof value === "string") return value;
  if (value instanceof Date) return Number.isNaN(value.getTime()) ? "" : value.toISOString();
  if (value instanceof Uint8Array) return Buffer.from(value).toString();
  return value === undefined || typeof value === "object" || Number.isNaN(value) ? "" : String(value);
}

export function isEmpty(value: unknown): boolean {
  return value === null || value === undefined || (typeof value === "string" && !/\S/.test(value));
}

export function isMissing(value: unknown): boolean {
  if (typeof value === "string") return MISSING.test(value.trim());
  return value === null || value === undefined || Number.isNaN(value);
}

/** A short label. It is copied, since a slice would keep the whole chunk that it was cut from in memory. */
export function cellLabel(value: unknown): string {
  return detached(cellText(value).trim());
}

/** A value as a message shows it: short, and on one line. */
export function quoted(value: unknown): string {
  return JSON.stringify(cellText(value).slice(0, 60));
}
