/** Writes each language's train text as word keys, and the words that the table will hold. */
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { LANGUAGES, type Language } from "../../src/languages/language.js";
import { wordKey } from "../../src/network/word-key.js";
import { hashWord } from "../../src/network/word-table.js";
import { tokenize } from "../../src/text/tokens.js";
import { readLines, readRows, rejoinDottedI, restoreSpelling, usableCorpora } from "../corpora.js";
import { writtenSentences } from "../reader/written.js";

const STEMMED = new Set(["en/citysearch-stemmed", "en/yelpchi-sample"]);
const FEWEST_USES = { en: 3, tr: 2 };
const [data = "data", out = "build/words"] = process.argv.slice(2);

function* texts(language: Language): Generator<string> {
  for (const corpus of usableCorpora(data, language).filter((name) => !STEMMED.has(name))) {
    for (const { title = "", text } of readRows<{ title?: string; text?: string }>(data, corpus, "train")) {
      if (text) yield (language === "en" ? restoreSpelling : rejoinDottedI)(`${title} ${text}`);
    }
    for (const block of readLines(data, corpus, "train.conllu").join("\n").split("\n\n")) {
      yield Array.from(block.matchAll(/^\d+\t([^\t]+)/gm), (word) => word[1]).join(" ");
    }
  }
  for (const sentence of writtenSentences()) {
    // Often enough for each of their words to be kept.
    if (sentence.language === language) yield* Array(FEWEST_USES[language]).fill(sentence.text);
  }
}

mkdirSync(out, { recursive: true });
for (const language of LANGUAGES) {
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
  const kept = [...words]
    .filter(([, { count }]) => count >= FEWEST_USES[language])
    .sort((a, b) => b[1].count - a[1].count)
    .map(([key, { spelling }]) => ({ key, spelling, hash: hashWord(key, language) }));
  writeFileSync(join(out, `${language}.json`), JSON.stringify(kept));
}
