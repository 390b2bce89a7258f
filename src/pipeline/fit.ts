import type { AspectSet, DomainName } from "../domains/domain.js";
import { domainAspects } from "../domains/domain-aspects.js";
import { readAspects } from "../domains/read-aspects.js";
import { labelledAspects } from "../labels/labelled-aspects.js";
import { readLabels } from "../labels/read-labels.js";
import type { StoredModel } from "../models/model-file.js";
import type { FitContext } from "../opinions/method.js";
import { DEFAULT_METHOD, loadMethod, type MethodName } from "../opinions/methods.js";
import { optionError } from "../option-checks.js";
import { DEFAULT_SEED, type ReaderOptions } from "./options.js";
import { type LearnedRatings, readAnalysis } from "./saved-analysis.js";

/** A method that is ready to read. */
export interface Fitted {
  method: MethodName;
  aspects: AspectSet;
  finder: StoredModel;
  /** Only a saved model has them. */
  ratings?: LearnedRatings;
}

/** What fitting may ask of the input, and only asks where it needs to. */
export interface Material extends Pick<FitContext, "threads" | "signal" | "note"> {
  domain(): Promise<DomainName>;
  sample(size: number): Promise<FitContext["sample"]>;
}

function savedMethod(path: string, options: ReaderOptions): Fitted {
  const saved = readAnalysis(path);
  const { method, aspects } = saved;
  const settled = { method, domain: aspects.domain, aspects: undefined, labels: undefined, lexicon: undefined };
  for (const [name, value] of Object.entries(settled)) {
    const given = options[name as keyof typeof settled];
    if (given === undefined || given === value) continue;
    throw optionError(
      `${path} already settles the ${name}${value ? ` (${value})` : ""}: leave out --${name} or --model.`,
    );
  }
  return saved;
}

export async function fitMethod(options: ReaderOptions, material: Material): Promise<Fitted> {
  if (options.model) return savedMethod(options.model, options);
  const { method: name = DEFAULT_METHOD, seed = DEFAULT_SEED, lexicon, replaceLexicon = false } = options;
  if (lexicon !== undefined && name === "reader") {
    throw optionError("The reader uses no lexicon: add --method rules, or give your own words with --aspects.");
  }
  if (options.labels !== undefined && name !== "reader") {
    throw optionError(
      `Only the reader learns from --labels: leave out --method ${name}, or give seeds with --aspects.`,
    );
  }
  const { threads, signal, note } = material;
  const labels = options.labels && (await readLabels(options.labels));
  const domain = options.domain ?? (await material.domain());
  const given = options.aspects === undefined ? domainAspects(domain) : await readAspects(options.aspects, domain);
  const { aspects, labelled } = labels
    ? labelledAspects(labels, given, options.language, note)
    : { aspects: given, labelled: undefined };
  const method = await loadMethod(name);
  const finder = await method.fit({
    aspects,
    sample: await material.sample(method.sampleSize(aspects)),
    labelled,
    lexicon: lexicon === undefined ? undefined : { path: lexicon, replace: replaceLexicon },
    seed,
    threads,
    signal,
    note,
  });
  return { method: name, aspects, finder };
}
