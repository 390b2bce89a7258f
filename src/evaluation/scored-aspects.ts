import { StarsiftError } from "../errors.js";
import { nameKey } from "../labels/label.js";
import { optionError } from "../option-checks.js";
import type { EvaluateOptions } from "./options.js";

export interface ScoredAspects {
  /** From the method's name for each scored aspect to the input's. */
  names: Map<string, string>;
  /** The input's aspects that the method does not have. */
  unknown: string[];
}

/** Those of the input's aspects that `only` leaves. */
export function wantedAspects(given: string[], { only }: EvaluateOptions): string[] {
  if (only === undefined) return given;
  const missing = only.find((name) => !given.some((own) => nameKey(own) === nameKey(name)));
  if (missing !== undefined)
    throw optionError(`--only names "${missing}", but the input has ${given.join(", ") || "no aspects"}.`);
  return given.filter((name) => only.some((own) => nameKey(own) === nameKey(name)));
}

/** Only the aspects that both the input and the method have can be scored. `advice` says how to give it the others. */
export function scoredAspects(
  wanted: string[],
  known: string[],
  advice: string,
  options: EvaluateOptions,
): ScoredAspects {
  const spellings = new Map(known.map((name) => [nameKey(name), name]));
  const unknown = wanted.filter((name) => !spellings.has(nameKey(name)));
  if (unknown.length > 0 && unknown.length === wanted.length) {
    const problem = `The input is about ${wanted.join(", ")}, and the method about ${known.join(", ")}`;
    throw new StarsiftError("ASPECTS_UNMATCHED", `${problem}: ${advice}.`);
  }
  if (unknown.length > 0)
    options.onNote?.(`Not scored, since the method lacks them: ${unknown.join(", ")} (${advice}).`);
  const shared = wanted.filter((name) => !unknown.includes(name));
  return { names: new Map(shared.map((name) => [spellings.get(nameKey(name)) as string, name])), unknown };
}
