import { fold } from "../text/fold.js";

const LONGEST_KEY = 32;

/** The spelling under which the networks know a token. Models must be retrained when this changes. */
export function wordKey(token: string): string {
  return fold(token)
    .slice(0, LONGEST_KEY)
    .replace(/^(?:https?:|www\.).*/, "http")
    .replace(/\d{3,}/g, (digits) => "0".repeat(Math.min(digits.length, 5)))
    .replace(/(\D)\1{2,}/gu, "$1$1")
    .replace(/[“”„]/g, '"')
    .replace(/[’‘`]/g, "'")
    .replace(/[–—]/g, "-")
    .replaceAll(" ", "")
    .toWellFormed();
}
