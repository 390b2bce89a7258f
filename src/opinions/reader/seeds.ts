import { ASPECT_LABELS } from "../../domains/aspect-labels.js";
import type { Aspect, DomainName } from "../../domains/domain.js";
import { type Language, perLanguage } from "../../languages/language.js";
import type { NetworkInput } from "../../network/network.js";
import { contentTerm, contentTerms } from "../../text/terms.js";
import { tokenize } from "../../text/tokens.js";
import { aspectOutput, KNOWN_ASPECTS, LAYOUT, TOPIC_WIDTH } from "./layout.js";
import { loadReaderNetwork } from "./network.js";
import { softmax } from "./token-table.js";
import { meaningOf, unit } from "./word-meanings.js";

export interface SeededAspects {
  domain: DomainName;
  aspects: Aspect[];
}

export interface Seed {
  /** The place of its aspect among the user's. */
  aspect: number;
  terms: string[];
  meaning: Float32Array;
  /** The part of its meaning that the network's topics are made of, as a unit vector. */
  topic: Float32Array;
  /** How the network shares it out among the domain's own aspects: `packaging` is mostly `delivery`. */
  kinship: number[];
  /** How much of that kin its aspect has to itself, from 0 to 1. `battery` and `camera` must share `performance`. */
  breadth: number;
  /** The place of the domain's own aspect that it names, or -1. */
  namesake: number;
}

/** A sentence in which the network reads a seed as a target. */
const FRAMES: Record<Language, string[]> = { en: ["was", "bad"], tr: ["kötüydü"] };
/** Far more than a phrase needs, and fewer than a sentence may have. */
const LONGEST_SEED = 16;

/** What each of the domain's aspects is called in any domain, as terms. "Staff and service" is two names. */
function knownNames(domain: DomainName, language: Language): string[][] {
  const labels = Object.values(ASPECT_LABELS).flatMap((own) => Object.entries(own));
  return KNOWN_ASPECTS[domain].map((aspect) =>
    labels
      .filter(([name]) => aspectOutput(name) === aspectOutput(aspect))
      .flatMap(([name, label]) => [name, ...label[language].split(/ and | ve /)])
      .map((name) => contentTerms(tokenize(name), language).join()),
  );
}

/** An aspect's name is a seed too, and `battery/longevity` is two. */
function readSeeds({ aspects, domain }: SeededAspects, language: Language): Omit<Seed, "breadth">[] {
  const known = KNOWN_ASPECTS[domain].map(aspectOutput);
  const phrases = aspects
    .flatMap(({ name, seeds }, aspect) =>
      [...new Set([...name.split(/[/,&]/), ...seeds[language]])].map((phrase) => ({
        aspect,
        words: tokenize(phrase)
          .filter(({ text }) => contentTerm(text, language))
          .slice(0, LONGEST_SEED),
      })),
    )
    .filter(({ words }) => words.length > 0);
  const names = knownNames(domain, language);
  const frame = FRAMES[language].map((text) => ({ text }));
  const framed = phrases.map(({ words }) => ({ language, tokens: [...words, ...frame] }));
  return loadReaderNetwork()
    .run(framed, domain)
    .map((outputs, index) => {
      const { aspect, words } = phrases[index];
      const terms = contentTerms(words, language);
      const logits = outputs.mean({ from: 0, to: words.length });
      const meaning = meaningOf(
        words.map(({ text }) => text),
        language,
      );
      return {
        aspect,
        terms,
        meaning,
        topic: unit(meaning.subarray(0, TOPIC_WIDTH)),
        kinship: softmax(known.map((output) => logits[LAYOUT.aspects + output])),
        namesake: names.findIndex((own) => own.includes(terms.join())),
      };
    });
}

export function seedsByLanguage(seeded: SeededAspects): Record<Language, Seed[]> {
  return perLanguage((language) => {
    const seeds = readSeeds(seeded, language);
    const claims = seeded.aspects.map(() => KNOWN_ASPECTS[seeded.domain].map(() => 0));
    for (const { aspect, kinship } of seeds)
      claims[aspect] = kinship.map((share, i) => Math.max(share, claims[aspect][i]));
    const claimed = claims[0].map((_, i) => claims.reduce((sum, claim) => sum + claim[i], 0));
    return seeds.map((seed) => ({
      ...seed,
      breadth: seed.kinship.reduce(
        (sum, share, i) => sum + (share * claims[seed.aspect][i]) / Math.max(1, claimed[i]),
        0,
      ),
    }));
  });
}

/** The tokens that are part of a seed as written, whatever their endings. */
export function matchSeeds({ tokens, language }: NetworkInput, seeds: Seed[]): { token: number; aspect: number }[] {
  const content = tokens.flatMap(({ text }, token) => {
    const term = contentTerm(text, language);
    return term ? { term, token } : [];
  });
  const matches: { token: number; aspect: number }[] = [];
  for (const { aspect, terms } of seeds) {
    for (let first = 0; first + terms.length <= content.length; first++) {
      if (!terms.every((term, i) => content[first + i].term === term)) continue;
      for (const { token } of content.slice(first, first + terms.length)) matches.push({ token, aspect });
    }
  }
  return matches;
}
