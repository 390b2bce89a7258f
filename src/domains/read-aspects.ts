import { StarsiftError } from "../errors.js";
import { readTextFile } from "../input/rows.js";
import { perLanguage } from "../languages/language.js";
import type { Aspect, AspectSet, DomainName } from "./domain.js";
import { domainAspects } from "./domain-aspects.js";
import { termProblem } from "./term-words.js";

/** Aspect names, each with its seed words and phrases. */
export type AspectSeeds = Readonly<Record<string, readonly string[]>>;

export const MOST_ASPECTS = 100;
const MOST_SEEDS = 1000;
export const LONGEST_NAME = 100;
const EXAMPLE = '{"battery": ["battery", "holds a charge"], "screen": ["screen", "display"]}';

function invalid(origin: string, problem: string, cause?: unknown): StarsiftError {
  return new StarsiftError("ASPECTS_INVALID", `${origin}: ${problem}.`, { cause });
}

function parseJson(text: string, path: string): unknown {
  try {
    return JSON.parse(text);
  } catch (cause) {
    const position = /position (\d+)/.exec((cause as Error).message)?.[1];
    const line = position ? `, line ${text.slice(0, Number(position)).split("\n").length}` : "";
    throw invalid(path + line, `this is not valid JSON; write aspects as ${EXAMPLE}`, cause);
  }
}

function checkSeeds(name: string, seeds: unknown, origin: string): string[] {
  const quoted = JSON.stringify(name);
  if (!Array.isArray(seeds) || seeds.some((seed) => typeof seed !== "string")) {
    throw invalid(origin, `the seeds of ${quoted} must be a list of words, as in ${EXAMPLE}`);
  }
  if (seeds.length > MOST_SEEDS) throw invalid(origin, `${quoted} has more than ${MOST_SEEDS} seeds`);
  for (const [index, seed] of seeds.entries()) {
    const problem = termProblem(seed);
    if (problem) throw invalid(origin, `seed ${index + 1} of ${quoted} ${problem}`);
  }
  return [...new Set(seeds.map((seed: string) => seed.trim()))];
}

/**
 * The user's own aspects, from a JSON file or an object. An aspect with an empty list takes the seeds of the domain's
 * aspect of that name.
 */
export async function readAspects(source: string | AspectSeeds, domain: DomainName): Promise<AspectSet> {
  const origin = typeof source === "string" ? source : "The aspects";
  const given = typeof source === "string" ? parseJson(await readTextFile(source), source) : source;
  const listed = typeof given === "object" && given !== null && !Array.isArray(given) ? Object.entries(given) : [];
  if (listed.length === 0) throw invalid(origin, `expected names with lists of seed words, as in ${EXAMPLE}`);
  if (listed.length > MOST_ASPECTS) throw invalid(origin, `there are ${listed.length}; the most is ${MOST_ASPECTS}`);

  const names = new Set<string>();
  const aspects = listed.map(([key, value]): Aspect => {
    const name = key.trim();
    if (!name || name.length > LONGEST_NAME || /\p{Cc}/u.test(name)) {
      throw invalid(origin, `each aspect needs a name of one line, and at most ${LONGEST_NAME} characters`);
    }
    if (names.has(name.toLowerCase())) throw invalid(origin, `${JSON.stringify(name)} is listed twice`);
    names.add(name.toLowerCase());
    const seeds = checkSeeds(name, value, origin);
    if (seeds.length > 0) return { name, seeds: perLanguage(() => seeds) };
    const builtIn = domainAspects(domain).aspects.find((aspect) => aspect.name === name);
    if (builtIn) return builtIn;
    throw invalid(origin, `${JSON.stringify(name)} has no seed words, and is not an aspect of the ${domain} domain`);
  });
  return { domain, custom: true, aspects };
}
