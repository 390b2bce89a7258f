/** The features of Lu et al., sections V-B and VI-C. A term is known by its hash, on which saved models depend. */
import { entryOf } from "../collections.js";
import type { Language } from "../languages/language.js";
import { wordsOf } from "../opinions/topics/star-model.js";
import { hashText, mixBits } from "../random.js";
import { splitText } from "../text/sentences.js";
import type { StoredTopics } from "../topics/fit.js";
import { Labeller } from "../topics/labeller.js";

const TOPICS_PER_SENTENCE = 3;
const BUCKETS = 5;

/** The distinct terms of a text, or of several texts taken as one. */
export interface Description {
  terms: Int32Array;
  /** Only with a seeded topic model: the terms of the sentences that are about each aspect. */
  byAspect: Map<string, Int32Array>;
}

export interface DescriberModel {
  language: Language;
  /** A seeded model sorts sentences by aspect; an unseeded one adds (word, topic, bucket) terms. */
  topics: StoredTopics | null;
  /** The shares of a sentence at which its topic moves up a bucket. */
  edges: number[];
}

function topTopics(shares: number[]): number[] {
  const present = [...shares.keys()].filter((topic) => shares[topic] > 0);
  return present.sort((a, b) => shares[b] - shares[a]).slice(0, TOPICS_PER_SENTENCE);
}

/** Cuts the shares of the sentences' leading topics into buckets of equal size. */
export function bucketEdges(sentenceShares: number[][]): number[] {
  const leading = Float64Array.from(
    sentenceShares.flatMap((shares) => topTopics(shares).map((topic) => shares[topic])),
  );
  leading.sort();
  return Array.from(
    { length: BUCKETS - 1 },
    (_, edge) => leading[Math.floor(((edge + 1) * leading.length) / BUCKETS)] ?? 0,
  );
}

/** Takes several descriptions as that of one text. */
export class DescriptionUnion {
  readonly #terms = new Set<number>();
  readonly #byAspect = new Map<string, Set<number>>();

  add(terms: Iterable<number>, byAspect: Iterable<[string, Iterable<number>]>): void {
    for (const term of terms) this.#terms.add(term);
    for (const [aspect, own] of byAspect) {
      const known = entryOf(this.#byAspect, aspect, () => new Set<number>());
      for (const term of own) known.add(term);
    }
  }

  description(): Description {
    const byAspect = new Map([...this.#byAspect].map(([aspect, terms]) => [aspect, Int32Array.from(terms)]));
    return { terms: Int32Array.from(this.#terms), byAspect };
  }
}

export type Describer = (text: string) => Description;

export function describerOf({ language, topics, edges }: DescriberModel): Describer {
  const labeller = topics && new Labeller(topics);
  const aspects = topics?.fields.aspects ?? [];
  return (text) => {
    const document = splitText(text, language);
    const labels = labeller?.label(document);
    const union = new DescriptionUnion();
    for (const [place, sentence] of document.sentences.entries()) {
      const words = wordsOf([sentence]).map((word) => hashText(word) | 0);
      const { topic = null, shares = [] } = labels?.[place] ?? {};
      union.add(words, topic !== null && topic < aspects.length ? [[aspects[topic], words]] : []);
      for (const leading of aspects.length > 0 ? [] : topTopics(shares)) {
        const bucket = edges.filter((edge) => shares[leading] >= edge).length;
        const tag = mixBits(1 + leading * BUCKETS + bucket);
        union.add(
          words.map((word) => word ^ tag),
          [],
        );
      }
    }
    return union.description();
  };
}
