/** The reader, from raw text to opinions, beside BERT-base's forward pass on the same cores. */
import { availableParallelism } from "node:os";
import { splitText } from "../src/text/sentences.js";
import { readRows } from "../training/corpora.js";
import { printTable, runPeer, secondsFor } from "./measure.js";

const REVIEWS = 1500;
const PEER_SENTENCES = 256;

export async function run(data: string): Promise<void> {
  const { analyze, loadReader } = await import("../src/index.js");
  const options = { domain: "hotel", language: "en" } as const;
  const loading = await secondsFor(() => loadReader(options));

  const reviews = readRows<{ text: string }>(data, "en/tripadvisor", "dev")
    .slice(0, REVIEWS)
    .map(({ text }) => ({ text }));
  const sentences = reviews.flatMap(({ text }) =>
    splitText(text, "en").sentences.map(({ start, end }) => text.slice(start, end)),
  );
  const step = Math.floor(sentences.length / PEER_SENTENCES);
  const threads = [...new Set([1, availableParallelism()])];
  const peer = runPeer<number[]>("bert", { sentences: sentences.filter((_, i) => i % step === 0), threads });

  const rows: number[][] = [];
  for (const [index, count] of threads.entries()) {
    const ours = sentences.length / (await secondsFor(() => analyze(reviews, { ...options, threads: count })));
    rows.push([count, ours, peer[index], ours / peer[index]]);
  }
  printTable(["Threads", "Reader, sentences/s", "BERT-base, sentences/s", "Times"], rows);
  console.log(`The model loads in ${Math.round(loading * 1000)} ms.\n`);
}
