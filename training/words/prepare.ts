/** Writes each language's train text as word keys, and every key with its count and usual spelling. */
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { wordKey } from "../../src/network/word-key.js";
import { tokenize } from "../../src/text/tokens.js";
import { readLines, readRows, rejoinDottedI, restoreSpelling, usableCorpora } from "../corpora.js";

const STEMMED = new Set(["en/citysearch-stemmed", "en/yelpchi-sample"]);
const [data = "data", out = "build/words"] = process.argv.slice(2);

function* texts(language: string): Generator<string> {
  for (const corpus of usableCorpora(data, language).filter((name) => !STEMMED.has(name))) {
    for (const { title = "", text } of readRows<{ title?: string; text?: string }>(data, corpus, "train")) {
      if (text) yield (language === "en" ? restoreSpelling : rejoinDottedI)(`${title} ${text}`);
    }
    for (const block of readLines(data, corpus, "train.conllu").join("\n").split("\n\n")) {
      yield Array.from(block.matchAll(/^\d+\t([^\t]+)/gm), (word) => word[1]).join(" ");
    }
  }
}

mkdirSync(out, { recursive: true });
for (const language of ["en", "tr"]) {
  const seen = new Map<string, { key: string; count: number }>();
  const lines: string[] = [];
  for (const text of texts(language)) {
    const keys = tokenize(text).map((token) => {
      const entry = seen.get(token.text) ?? { key: wordKey(token.text), count: 0 };
      seen.set(token.text, entry);
      entry.count++;
      return entry.key;
    });
    lines.push(keys.join(" "));
  }
  const words = new Map<string, { spelling: string; count: number }>();
  for (const [spelling, { key, count }] of [...seen].sort((a, b) => b[1].count - a[1].count)) {
    const word = words.get(key) ?? { spelling: spelling.toLocaleLowerCase(language).toWellFormed(), count: 0 };
    word.count += count;
    if (key) words.set(key, word);
  }
  writeFileSync(join(out, `${language}.txt`), lines.join("\n"));
  writeFileSync(join(out, `${language}.json`), JSON.stringify([...words].sort((a, b) => b[1].count - a[1].count)));
}
