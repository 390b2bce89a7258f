import { DOMAINS, type DomainName } from "../domains/domain.js";
import type { AspectSeeds } from "../domains/read-aspects.js";
import type { InputOptions } from "../input/options.js";
import { LANGUAGES, type Language } from "../languages/language.js";
import { METHODS, type MethodName } from "../opinions/methods.js";
import { checkChoice, checkOption, optionError } from "../option-checks.js";
import { TRUST_METHODS, type TrustMethod } from "../reputation/trust-method.js";

export const DEFAULT_SEED = 1;
export const MOST_THREADS = 256;
export const DEFAULT_WAIT_SECONDS = 60;

/** How opinions are found. */
export interface ReaderOptions {
  /** Worked out from the text unless given. */
  domain?: DomainName;
  /** Your own aspects, in place of the domain's: a JSON file, or names with their seed words. */
  aspects?: string | AspectSeeds;
  /** Labelled sentences, as a file or as objects. The reader is fitted to them, and their aspects replace the domain's. */
  labels?: string | readonly object[];
  /** Reads every text as this language. Otherwise each one's language is worked out. */
  language?: Language;
  method?: MethodName;
  /** A lexicon file that extends the domain's. */
  lexicon?: string;
  /** Uses `lexicon` in place of the domain's. */
  replaceLexicon?: boolean;
  /** A file from `saveModel`, which settles the method, the domain and the aspects. */
  model?: string;
  seed?: number;
}

export interface Progress {
  stage: "preparing" | "sampling" | "reading" | "weighing" | "writing";
  /** How many this stage has finished. */
  reviews: number;
  /** From 0 to 1 within the stage, or null where it is unknown. */
  share: number | null;
}

export interface AnalyzeOptions extends ReaderOptions, InputOptions {
  /** A folder for the result files. It also keeps the readings, so that a later run need not repeat them. */
  out?: string;
  /** Where to keep the readings and the working files in place of `out`. With neither, all stays in memory. */
  workFolder?: string;
  /** The language of report.html; by default, that of most reviews. */
  reportLanguage?: Language;
  /** A file to save what was fitted to, for `model`. */
  saveModel?: string;
  trust?: TrustMethod;
  /** By default, one for each core. It never changes the results. */
  threads?: number;
  /** The URL of a Redis or Valkey server, to have `starsift worker`s do the reading. */
  redis?: string;
  /** Seconds to go without that server, or without a worker, before giving up. */
  redisWait?: number;
  signal?: AbortSignal;
  onProgress?(progress: Progress): void;
  /** Hears what was chosen, skipped or reused, a sentence at a time. */
  onNote?(message: string): void;
}

const CHOICES = {
  domain: DOMAINS,
  language: LANGUAGES,
  reportLanguage: LANGUAGES,
  method: METHODS,
  trust: TRUST_METHODS,
} as const;
const RANGES = { seed: [0, 2 ** 32 - 1], threads: [1, MOST_THREADS], redisWait: [1, 2 ** 32 - 1] } as const;
const PATHS = ["out", "workFolder", "model", "saveModel", "lexicon"] as const;

export function checkOptions(options: AnalyzeOptions): void {
  const given = (name: string): unknown => options[name as keyof AnalyzeOptions];
  const check = (name: string, isValid: (value: never) => boolean, wanted: string): void =>
    checkOption(name, given(name), isValid, wanted);
  for (const [name, choices] of Object.entries(CHOICES)) checkChoice(name, given(name), choices);
  for (const [name, [least, most]] of Object.entries(RANGES)) {
    const isInRange = (value: number): boolean => Number.isInteger(value) && value >= least && value <= most;
    check(name, isInRange, `a whole number from ${least} to ${most}`);
  }
  for (const name of PATHS) check(name, (value) => typeof value === "string" && value !== "", "a path");
  check("labels", (value) => (typeof value === "string" && value !== "") || Array.isArray(value), "a path or a list");
  if (options.replaceLexicon && !options.lexicon) {
    throw optionError("--replace-lexicon needs a --lexicon to put in its place.");
  }
}
