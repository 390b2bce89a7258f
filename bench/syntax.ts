/** Words a second on one thread, from raw text to CoNLL-U, beside UDPipe 1. The first run also trains UDPipe. */
import type { Language } from "../src/languages/language.js";
import { packageFile } from "../src/package-files.js";
import { loadParser } from "../src/syntax/parser.js";
import { readConllu } from "../src/syntax/read-conllu.js";
import { writeConllu } from "../src/syntax/write-conllu.js";
import { readLines, readRows } from "../training/corpora.js";
import { printTable, runPeer } from "./measure.js";

/** No model learned from the text that is timed. A row's corpora are treebanks, or else reviews. */
const TEXTS: { name: string; language: Language; corpora: string[] }[] = [
  { name: "English treebank", language: "en", corpora: ["ud-ewt"] },
  {
    name: "Turkish treebanks",
    language: "tr",
    corpora: ["ud-kenet", "ud-tourism", "ud-boun", "ud-penn", "ud-framenet"],
  },
  { name: "Turkish hotel reviews", language: "tr", corpora: ["humir-hotels"] },
];
const PEER_TREEBANKS = { en: "en/ud-ewt", tr: "tr/ud-kenet" };
const PEER_TRAINING_SENTENCES = 1300;

function sampleForTraining(data: string, corpus: string): string {
  const sentences = readLines(data, corpus, "train.conllu").join("\n").trim().split("\n\n");
  const step = Math.ceil(sentences.length / PEER_TRAINING_SENTENCES);
  return `${sentences.filter((_, index) => index % step === 0).join("\n\n")}\n\n`;
}

function devTexts(data: string, corpus: string): string[] {
  const { trees } = readConllu(readLines(data, corpus, "dev.conllu").join("\n"));
  return [...trees, ...readRows<{ text: string }>(data, corpus, "dev")].map(({ text }) => text);
}

/** Processor time, as the peer reports it. There is one pass, since a second would find every lemma remembered. */
function timeParsing(text: string, language: Language): { words: number; seconds: number } {
  const parser = loadParser(language);
  const before = process.cpuUsage();
  const trees = parser.parse(text);
  writeConllu(trees);
  const { user, system } = process.cpuUsage(before);
  return { words: trees.reduce((sum, tree) => sum + tree.words.length, 0), seconds: (user + system) / 1e6 };
}

export async function run(data: string): Promise<void> {
  const rows = TEXTS.map(({ name, language, corpora }) => {
    const text = corpora.flatMap((corpus) => devTexts(data, `${language}/${corpus}`)).join("\n\n");
    const train = sampleForTraining(data, PEER_TREEBANKS[language]);
    // Lets V8 compile the code, on other text.
    timeParsing(readConllu(train).text, language);
    const { words, seconds } = timeParsing(text, language);
    const model = packageFile(`build/bench/udpipe-${language}.model`);
    const peer = runPeer<{ seconds: number }>("udpipe", { model, train, text });
    return [name, words, words / seconds, words / peer.seconds, peer.seconds / seconds];
  });
  printTable(["Parsing", "Words", "Starsift, words/s", "UDPipe 1, words/s", "Ratio"], rows);
}
