import type { Corpus } from "./corpus.js";

/** Normalised pointwise mutual information: -1 for words that never meet, 0 by chance, 1 for those that always do. */
function npmi(together: number, first: number, second: number, passages: number): number {
  if (together === 0) return -1;
  if (together === passages) return 1;
  return Math.log((together * passages) / (first * second)) / Math.log(passages / together);
}

/** The mean NPMI between each pair of `words`, over the corpus's sentences or its documents. Zero for a lone word. */
export function coherence(words: number[], corpus: Corpus, unit: "sentence" | "document"): number {
  const { sentenceStarts, documentStarts } = corpus;
  const starts = unit === "sentence" ? sentenceStarts : documentStarts.map((sentence) => sentenceStarts[sentence]);
  const bits = new Uint32Array(Math.max(0, ...words) + 1);
  for (const [rank, word] of words.entries()) bits[word] = 1 << rank;
  // How many passages hold each subset of the words.
  const subsets = new Uint32Array(1 << words.length);
  let passages = 0;
  for (let passage = 1, token = 0; passage < starts.length; passage++) {
    if (token === starts[passage]) continue;
    let subset = 0;
    for (; token < starts[passage]; token++) if (corpus.words[token] < bits.length) subset |= bits[corpus.words[token]];
    subsets[subset]++;
    passages++;
  }
  const holding = (wanted: number): number =>
    subsets.reduce((sum, count, subset) => ((subset & wanted) === wanted ? sum + count : sum), 0);
  const pairs = words.flatMap((a, rank) =>
    words.slice(0, rank).map((b) => npmi(holding(bits[a] | bits[b]), holding(bits[a]), holding(bits[b]), passages)),
  );
  return pairs.reduce((sum, score) => sum + score, 0) / (pairs.length || 1);
}
