import { applyFeatures, type FeatureSpace, fitFeatures } from "../../learners/features/feature-space.js";
import { countTerms } from "../../learners/features/term-counts.js";
import { type LinearModel, scoreLinear } from "../../learners/linear/linear-model.js";
import { fitSvr } from "../../learners/linear/svr.js";
import { seededRandom, shuffle } from "../../random.js";
import { fold } from "../../text/fold.js";
import type { TokenizedSentence } from "../../text/sentences.js";
import { isWord } from "../../text/tokens.js";
import type { FitContext } from "../method.js";

/** With fewer favourable reviews than this, or fewer others, a lexicon judges sentences better. */
export const FEWEST_OF_A_SIDE = 150;
const FAVOURABLE = 3.5;

/** A linear ε-SVR from unit-length binary unigrams to overall stars (Lu et al., section V-B). */
export type StarModel = Omit<FeatureSpace, "weighting"> & LinearModel;

export function wordsOf(sentences: TokenizedSentence[]): string[] {
  return sentences.flatMap(({ tokens }) => tokens.filter(({ text }) => isWord(text)).map(({ text }) => fold(text)));
}

/** Learns from as many favourable reviews as others, so that its bias stands between them. Null if they are few. */
export function fitStarModel(sample: FitContext["sample"], seed: number): StarModel | null {
  const rated = sample.flatMap(({ sentences, stars }) => (stars === null ? [] : [{ sentences, stars }]));
  shuffle(rated, seededRandom(seed));
  const sides = [true, false].map((side) => rated.filter(({ stars }) => stars >= FAVOURABLE === side));
  const size = Math.min(...sides.map(({ length }) => length));
  if (size < FEWEST_OF_A_SIDE) return null;
  const balanced = sides.flatMap((side) => side.slice(0, size));
  const counts = countTerms(balanced.map(({ sentences }) => wordsOf(sentences)));
  const space = fitFeatures(counts, { weighting: "binary", fewestDocuments: 2 });
  const targets = balanced.map(({ stars }) => stars);
  return { keys: space.keys, scales: space.scales, ...fitSvr(applyFeatures(space, counts), targets, { seed }) };
}

/** For each passage, the stars by which it stands above (or below) a text that says nothing. */
export function starsAbovePar(model: StarModel, passages: TokenizedSentence[][]): Float64Array {
  const features = applyFeatures({ ...model, weighting: "binary" }, countTerms(passages.map(wordsOf)));
  return scoreLinear({ weights: model.weights, bias: 0 }, features);
}
