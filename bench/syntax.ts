/** Words a second on one thread, from raw text to CoNLL-U, beside UDPipe 1. The first run also trains UDPipe. */
import type { Language } from "../src/languages/language.js";
import { packageFile } from "../src/package-files.js";
import { loadParser } from "../src/syntax/parser.js";
import { readConllu } from "../src/syntax/read-conllu.js";
import { writeConllu } from "../src/syntax/write-conllu.js";
import { readLines } from "../training/corpora.js";
import { printTable, runPeer } from "./measure.js";

/** Neither parser learned from the text that it is timed on. */
const CORPORA: { language: Language; train: string; timed: string[] }[] = [
  { language: "en", train: "ud-ewt", timed: ["ud-ewt"] },
  { language: "tr", train: "ud-kenet", timed: ["ud-kenet", "ud-tourism", "ud-boun", "ud-penn", "ud-framenet"] },
];
const PEER_TRAINING_SENTENCES = 1300;

function sampleForTraining(data: string, corpus: string): string {
  const sentences = readLines(data, corpus, "train.conllu").join("\n").trim().split("\n\n");
  const step = Math.ceil(sentences.length / PEER_TRAINING_SENTENCES);
  return `${sentences.filter((_, index) => index % step === 0).join("\n\n")}\n\n`;
}

/** Processor time, as the peer reports it. There is one pass, since a second would find every lemma remembered. */
function secondsToParse(text: string, language: Language): number {
  const parser = loadParser(language);
  const before = process.cpuUsage();
  writeConllu(parser.parse(text));
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1e6;
}

export async function run(data: string): Promise<void> {
  const rows = CORPORA.map(({ language, train, timed }) => {
    const lines = timed.flatMap((corpus) => readLines(data, `${language}/${corpus}`, "dev.conllu"));
    const { trees } = readConllu(lines.join("\n"));
    const text = trees.map((tree) => tree.text).join("\n\n");
    const words = trees.reduce((sum, tree) => sum + tree.words.length, 0);
    const sample = sampleForTraining(data, `${language}/${train}`);
    // Lets V8 compile the code, on other text.
    secondsToParse(readConllu(sample).text, language);
    const ours = words / secondsToParse(text, language);
    const model = packageFile(`build/bench/udpipe-${language}.model`);
    const peer = words / runPeer<{ seconds: number }>("udpipe", { model, train: sample, text }).seconds;
    return [language, words, ours, peer, ours / peer];
  });
  printTable(["Parsing", "Words", "Starsift, words/s", "UDPipe 1, words/s", "Ratio"], rows);
}
