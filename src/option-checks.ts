/** Types do not reach callers in plain JavaScript, or options that came as JSON. */
import { StarsiftError } from "./errors.js";

export function optionError(message: string): StarsiftError {
  return new StarsiftError("OPTION_INVALID", message);
}

/** Refuses a value that is given and not valid. `wanted` completes "NAME must be". */
export function checkOption(name: string, value: unknown, isValid: (value: never) => boolean, wanted: string): void {
  if (value === undefined || isValid(value as never)) return;
  throw optionError(`${name} must be ${wanted}, not ${JSON.stringify(value)}.`);
}

export function checkChoice(name: string, value: unknown, choices: readonly string[]): void {
  checkOption(name, value, (given) => choices.includes(given), `one of ${choices.join(", ")}`);
}

/** `burnIn` gives `--burn-in`. */
export function flagOf(option: string): string {
  return `--${option.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`)}`;
}
