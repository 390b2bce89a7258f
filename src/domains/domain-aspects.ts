import { perLanguage } from "../languages/language.js";
import { ASPECT_LABELS } from "./aspect-labels.js";
import type { AspectSet, DomainName } from "./domain.js";
import { lexiconFile } from "./shipped-lexicon.js";

/** A domain's own aspects, with the seed words that its lexicons mark. */
export function domainAspects(domain: DomainName): AspectSet {
  const aspects = Object.keys(ASPECT_LABELS[domain]).map((name) => ({
    name,
    seeds: perLanguage((language) =>
      lexiconFile(domain, language)
        .filter(({ seed, aspect }) => seed && aspect === name)
        .map(({ term }) => term),
    ),
  }));
  return { domain, custom: false, aspects };
}
