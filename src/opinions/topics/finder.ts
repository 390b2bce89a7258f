import { sigmoid } from "../../statistics.js";
import type { Labeller } from "../../topics/labeller.js";
import type { Lexicon } from "../lexicon/lexicon.js";
import { lexiconOpinions, lexiconSentiment } from "../lexicon/lexicon-opinions.js";
import type { Document } from "../method.js";
import type { Opinion, Reading, Sentence } from "../opinion.js";
import { type StarModel, starsAbovePar } from "./star-model.js";

/** Lu et al. quote only sentences whose label is this probable (section VI-D). Others lose confidence in proportion. */
const CONFIDENT_LABEL = 0.75;
/** A sentence is about an aspect that has this share of its words, even if the background has more. */
const LEAST_SHARE = 0.2;
/** The stars by which a sentence must lean to take a side, and to overrule the lexicon. */
const CLEAR_LEAN = 0.6;
const OVERRULING_LEAN = 1.2;
const LOG_ODDS_PER_STAR = 1.5;

/** What reads one language. */
export interface TopicReader {
  labeller: Labeller;
  lexicon: Lexicon;
  stars: StarModel | null;
}

function probabilityOf(lean: number): number {
  return sigmoid(LOG_ODDS_PER_STAR * lean);
}

/** Settles a sentence's opinions between the lexicon's, which have spans, and the `lean` of the star model. */
function judged(found: Opinion[], lean: number): Opinion[] {
  const sided = found.filter(({ polarity }) => polarity !== "neutral");
  const polarity = lean > 0 ? "positive" : "negative";
  const score = probabilityOf(Math.abs(lean));
  const isClear = Math.abs(lean) >= CLEAR_LEAN;
  const target = found.find(({ target }) => target)?.target ?? null;
  const whole: Opinion = { aspect: null, polarity: isClear ? polarity : "neutral", score, target, opinion: null };
  if (sided.length === 0) return [whole];
  // One number cannot speak for both halves of "lovely room, rude staff".
  const isMixed = sided.some((opinion) => opinion.polarity !== sided[0].polarity);
  if (isMixed || !isClear) return sided;
  if (sided[0].polarity === polarity) return sided.map((opinion) => ({ ...opinion, score }));
  return Math.abs(lean) >= OVERRULING_LEAN ? [whole] : sided;
}

/** Labels each sentence with its likeliest aspect, and judges it by the star model and the lexicon. */
export function readDocument(
  document: Document,
  aspects: string[],
  { labeller, lexicon, stars }: TopicReader,
): Reading {
  const { text, sentences } = document;
  const labels = labeller.label(document);
  const leans = stars && starsAbovePar(stars, [...sentences.map((sentence) => [sentence]), sentences]);
  const read = sentences.map((sentence, index): Sentence => {
    const { shares } = labels[index];
    const most = Math.max(...shares.slice(0, aspects.length));
    const label = most >= LEAST_SHARE ? aspects[shares.indexOf(most)] : null;
    const shareOf = (aspect: string | null): number => (aspect === null ? 0 : shares[aspects.indexOf(aspect)]);
    const opinions = judged(lexiconOpinions(text, sentence, lexicon), leans?.[index] ?? 0).map((opinion) => {
      const aspect = shareOf(opinion.aspect) >= LEAST_SHARE ? opinion.aspect : label;
      const trust = aspect === null ? 1 : Math.min(1, shareOf(aspect) / CONFIDENT_LABEL);
      return { ...opinion, aspect, score: 0.5 + (opinion.score - 0.5) * trust };
    });
    return {
      start: sentence.start,
      end: sentence.end,
      aspect: label,
      scores: Object.fromEntries(aspects.map((name, place) => [name, shares[place]]).filter(([, share]) => share)),
      opinions: opinions.filter(({ aspect, polarity }) => aspect !== null || polarity !== "neutral"),
    };
  });
  const lean = leans?.at(-1);
  const sentiment = lean ? probabilityOf(lean) : lexiconSentiment(read.flatMap(({ opinions }) => opinions));
  return { sentiment, sentences: read };
}
