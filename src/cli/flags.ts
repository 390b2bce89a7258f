import { InvalidArgumentError } from "commander";

/** A commander parser for a whole number within bounds. */
export function wholeNumber(least: number, most = 2 ** 32 - 1): (value: string) => number {
  return (value) => {
    if (/^\d+$/.test(value) && Number(value) >= least && Number(value) <= most) return Number(value);
    throw new InvalidArgumentError(`Give a whole number from ${least} to ${most}.`);
  };
}
