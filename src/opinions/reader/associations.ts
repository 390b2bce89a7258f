/** Finds, in the user's own corpus, the words that keep company with each aspect's seeds: `mAh` with `battery`. */
import { contentTerm } from "../../text/terms.js";
import type { Document } from "../method.js";
import { sentencesOf } from "./network.js";
import { matchSeeds, type SeededAspects, seedsByLanguage } from "./seeds.js";

/** A term, the place of an aspect, and how much likelier that aspect is near the term, from 0 to 1. */
export type Association = [term: string, aspect: number, strength: number];

/** How often a term is used, and how often near each aspect's seeds. */
interface Company {
  uses: number;
  near: Uint32Array;
}

const WINDOW = 5;
/** Imagined uses that say nothing, so that a rare word needs several real ones. */
const PRIOR_USES = 6;
const WEAKEST = 0.08;

export function findAssociations(corpus: Document[], seeded: SeededAspects): Association[] {
  const seeds = seedsByLanguage(seeded);
  const fresh = (): Company => ({ uses: 0, near: new Uint32Array(seeded.aspects.length) });
  const all = fresh();
  const terms = new Map<string, Company>();
  for (const sentence of corpus.flatMap(sentencesOf)) {
    const matches = matchSeeds(sentence, seeds[sentence.language]);
    for (const [position, { text }] of sentence.tokens.entries()) {
      const term = contentTerm(text, sentence.language);
      if (!term || matches.some(({ token }) => token === position)) continue;
      const own = terms.get(term) ?? fresh();
      terms.set(term, own);
      const near = new Set(
        matches.filter(({ token }) => Math.abs(token - position) <= WINDOW).map(({ aspect }) => aspect),
      );
      for (const counts of [all, own]) {
        counts.uses++;
        for (const aspect of near) counts.near[aspect]++;
      }
    }
  }
  return [...terms].flatMap(([term, { uses, near }]) =>
    Array.from(near, (count, aspect): Association => {
      const byChance = (uses * all.near[aspect]) / all.uses;
      return [term, aspect, (count - byChance - Math.sqrt(count)) / (uses + PRIOR_USES)];
    }).filter(([, , strength]) => strength >= WEAKEST),
  );
}
