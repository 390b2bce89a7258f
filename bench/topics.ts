/** The topic samplers beside tomotopy on the same tokens, and four chains on two threads against one. */
import { join } from "node:path";
import { openReviews } from "../src/input/open.js";
import { splitText } from "../src/text/sentences.js";
import { type Collection, Collector } from "../src/topics/collector.js";
import { type Corpus, corpusOf } from "../src/topics/corpus.js";
import { fitCollection } from "../src/topics/fit.js";
import { Sampler } from "../src/topics/sampler.js";
import { startFromSeeds } from "../src/topics/seeds.js";
import { allTopics, type TopicMethod, topicSettings } from "../src/topics/settings.js";
import { MARK_SHIFT, WORD_SHIFT } from "../src/topics/structures/structure.js";
import { printTable, runPeer, secondsFor } from "./measure.js";

const REVIEWS = 3000;
const WARM_UP = 20;
const SWEEPS = 80;
const MODELS: [TopicMethod, number][] = [
  ["local-lda", 8],
  ["local-lda", 50],
  ["lda", 15],
  ["mg-lda", 8],
  ["stm", 8],
];

interface PeerRun {
  seconds: number;
  topics: number[];
  windows: number[];
}

async function collect(data: string): Promise<Collection> {
  const collector = new Collector("en");
  let count = 0;
  for await (const batch of (await openReviews(join(data, "en/tripadvisor/train.jsonl.gz"))).batches) {
    for (const { text } of batch.slice(0, REVIEWS - count)) collector.add(splitText(text, "en"));
    count += batch.length;
    if (count >= REVIEWS) break;
  }
  return collector.finish();
}

/** Without the empty sentences and documents, which tomotopy drops. */
function documentsOf({ words, sentenceStarts, documentStarts }: Corpus): number[][][] {
  const cut = <Item>(items: Item[], starts: Uint32Array): Item[][] =>
    Array.from(starts.subarray(1), (end, index) => items.slice(starts[index], end));
  return cut(cut([...words], sentenceStarts), documentStarts)
    .map((sentences) => sentences.filter(({ length }) => length > 0))
    .filter(({ length }) => length > 0);
}

async function compare(
  documents: number[][][],
  words: number,
  method: TopicMethod,
  topics: number,
): Promise<(string | number)[]> {
  const settings = topicSettings({ method, topics });
  const corpus = corpusOf(documents);
  const tokens = corpus.words.length;
  const sampler = new Sampler(settings, new Float32Array(words * allTopics(settings)));
  const sweep = (times: number): void => {
    for (let time = 0; time < times; time++) sampler.sweep();
  };
  const logLikelihood = (): string => (sampler.logLikelihood() / tokens).toFixed(3);
  const rate = (seconds: number): number => (SWEEPS * tokens) / seconds / 1e6;
  sampler.start(corpus, 1, startFromSeeds([], allTopics(settings)));
  sweep(WARM_UP);
  const seconds = await secondsFor(() => sweep(SWEEPS));
  const name = `${method}, ${topics}`;
  const ours = logLikelihood();
  if (method === "stm") return [name, rate(seconds), "", "", ours, "", ""];

  const peer = runPeer<PeerRun>("topics", { documents, settings, warmUp: WARM_UP, sweeps: SWEEPS });
  const ratio = peer.seconds / seconds;
  sweep((WARM_UP + SWEEPS) * (ratio - 1));
  const oursInTheSameTime = logLikelihood();
  // The peer's state is scored by our formula.
  let next = 0;
  sampler.start(corpus, 1, () => () => peer.topics[next++]);
  const state = sampler.state().tokens;
  for (const [token, window] of peer.windows.entries()) {
    state[token] = (corpus.words[token] << WORD_SHIFT) | (window << MARK_SHIFT) | peer.topics[token];
  }
  return [name, rate(seconds), rate(peer.seconds), ratio, ours, oursInTheSameTime, logLikelihood()];
}

export async function run(data: string): Promise<void> {
  const collection = await collect(data);
  const documents = documentsOf(collection.corpus);
  const rows = [];
  for (const [method, topics] of MODELS) rows.push(await compare(documents, collection.terms.length, method, topics));
  const likelihoods = [`Log-likelihood a token, ${WARM_UP + SWEEPS} sweeps`, "In tomotopy's time", "tomotopy's"];
  printTable(["Model, topics", "Million tokens/s", "tomotopy", "Times", ...likelihoods], rows);

  const settings = topicSettings({ topics: 8 });
  const one = await secondsFor(() => fitCollection(collection, settings, { threads: 1 }));
  const two = await secondsFor(() => fitCollection(collection, settings, { threads: 2 }));
  const fit = `local-lda, 8 topics, ${settings.chains} chains of ${settings.iterations} sweeps`;
  printTable(["Fit", "One thread, s", "Two threads, s", "Times"], [[fit, one, two, one / two]]);
}
