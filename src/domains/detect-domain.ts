import { entryOf } from "../collections.js";
import type { Language } from "../languages/language.js";
import type { Document } from "../opinions/method.js";
import { TEXTS_SURVEYED } from "../text/survey.js";
import { contentTerms } from "../text/terms.js";
import { tokenize } from "../text/tokens.js";
import { DOMAINS, type DomainName, GENERAL } from "./domain.js";
import { lexiconFile } from "./shipped-lexicon.js";

/** The domain that assumes least, for text that gives no sign of any. */
const DEFAULT_DOMAIN: DomainName = "product";
const SEED_WEIGHT = 2;
/** The seeds of `general` name the thing itself: "hotel", "app". */
const NAME_WEIGHT = 4;

/** How much each term speaks for each of `DOMAINS`. A term that several domains use says less. */
function termWeights(language: Language): Map<string, number[]> {
  const weights = new Map<string, number[]>();
  for (const [index, domain] of DOMAINS.entries()) {
    for (const { term, aspect, role, seed } of lexiconFile(domain, language)) {
      const tokens = tokenize(term);
      const [key] = tokens.length === 1 && (role === "target" || seed) ? contentTerms(tokens, language) : [];
      if (!key) continue;
      const row = weights.get(key) ?? DOMAINS.map(() => 0);
      row[index] = Math.max(row[index], !seed ? 1 : aspect === GENERAL ? NAME_WEIGHT : SEED_WEIGHT);
      weights.set(key, row);
    }
  }
  for (const [key, row] of weights) {
    const sharers = row.filter(Boolean).length;
    weights.set(
      key,
      row.map((weight) => weight / sharers),
    );
  }
  return weights;
}

/** The domain whose words the reviews use most. */
export function detectDomain(documents: readonly Document[]): DomainName {
  const byLanguage = new Map<Language, Map<string, number[]>>();
  const scores = DOMAINS.map(() => 0);
  for (const { sentences, language } of documents.slice(0, TEXTS_SURVEYED)) {
    const weights = entryOf(byLanguage, language, () => termWeights(language));
    for (const term of new Set(sentences.flatMap(({ tokens }) => contentTerms(tokens, language)))) {
      for (const [index, weight] of weights.get(term)?.entries() ?? []) scores[index] += weight;
    }
  }
  const best = Math.max(...scores);
  return scores[DOMAINS.indexOf(DEFAULT_DOMAIN)] === best ? DEFAULT_DOMAIN : DOMAINS[scores.indexOf(best)];
}
