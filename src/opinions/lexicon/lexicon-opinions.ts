import type { TokenizedSentence } from "../../text/sentences.js";
import type { Opinion } from "../opinion.js";
import type { Lexicon } from "./lexicon.js";
import { markSentence } from "./marked-sentence.js";
import { type Judged, nearbyTargets } from "./nearby-targets.js";
import { stanceOf } from "./negation.js";
import { judge, mention, toOpinion, type Verdict } from "./verdict.js";

/**
 * The opinions in one sentence of `text`, found with no parser. A target that nothing judges gives a neutral opinion
 * whose `opinion` is null.
 *
 * @example
 * const lexicons = openLexicons(await lexiconData(domainAspects("hotel")));
 * const { text, sentences } = splitText("The staff weren't very polite.", "en");
 * lexiconOpinions(text, sentences[0], lexicons.en); // service, negative, "staff", "weren't very polite"
 */
export function lexiconOpinions(text: string, { tokens }: TokenizedSentence, lexicon: Lexicon): Opinion[] {
  const sentence = markSentence(tokens, lexicon);
  const verdicts: Verdict[] = [];
  const judged: Judged = new Map();
  for (const term of sentence.terms) {
    if (term.kind !== "judgement") continue;
    const targets = nearbyTargets(sentence, term, judged);
    const stance = stanceOf(sentence, term);
    for (const target of targets.length > 0 ? targets : [null]) {
      const verdict = judge(term, stance, target, lexicon);
      if (!verdict) continue;
      verdicts.push(verdict);
      if (target) judged.set(target, term.first < target.first ? "in front" : "behind");
    }
  }
  for (const term of sentence.terms) {
    if (term.kind === "target" && !judged.has(term)) verdicts.push(mention(sentence, term, lexicon));
  }
  return verdicts.map((verdict) => toOpinion(verdict, tokens, text));
}

/** The probability that a text with these opinions is favourable, or null if none of them takes a side. */
export function lexiconSentiment(opinions: readonly Opinion[]): number | null {
  const weight = (side: string): number =>
    opinions.reduce((sum, { polarity, score }) => sum + (polarity === side ? score : 0), 0);
  const [positive, negative] = [weight("positive"), weight("negative")];
  return positive + negative === 0 ? null : (positive + 0.25) / (positive + negative + 0.5);
}
