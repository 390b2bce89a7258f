import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { LANGUAGES } from "../languages/language.js";
import { readModel } from "../models/model-file.js";
import { Network } from "../network/network.js";
import { packageFile } from "../package-files.js";
import { splitText } from "../text/sentences.js";
import { loadParser } from "./parser.js";
import { readConllu } from "./read-conllu.js";
import { expectTree } from "./testing/expect-tree.js";
import { formatFeatures, NO_HEAD } from "./tree.js";
import { writeConllu } from "./write-conllu.js";

const wordsOf = (text: string, language: "en" | "tr") => loadParser(language).parse(text)[0].words;

function arcs(text: string, language: "en" | "tr"): string[] {
  const words = wordsOf(text, language);
  return words.map(({ lemma, relation, head }) => `${relation}(${words[head]?.lemma ?? ""}, ${lemma})`);
}

describe("English", () => {
  test("a tree", () => {
    expect(arcs("The rooms weren't very clean.", "en")).toEqual([
      "det(room, the)",
      "nsubj(clean, room)",
      "cop(clean, be)",
      "advmod(clean, not)",
      "advmod(clean, very)",
      "root(, clean)",
      "punct(clean, .)",
    ]);
  });

  test("context settles the tag and the lemma", () => {
    expect(wordsOf("They are building a pool", "en")[2]).toMatchObject({ upos: "VERB", lemma: "build" });
    expect(wordsOf("The building was old", "en")[1]).toMatchObject({ upos: "NOUN", lemma: "building" });
  });
});

describe("Turkish", () => {
  test("a tree", () => {
    expect(arcs("Otelin yemekleri çok güzeldi.", "tr")).toEqual([
      "nmod(yemek, otel)",
      "nsubj(güzel, yemek)",
      "advmod(güzel, çok)",
      "root(, güzel)",
      "punct(güzel, .)",
    ]);
  });

  test.each([
    ["odalarımızdaki", "oda"],
    ["yatağımızın", "yatak"],
    ["şezlonglarından", "şezlong"],
    ["zımbırtılarımızdan", "zımbırtı"],
    ["bekliyorduk", "bekle"],
    ["İzmir'deki", "İzmir"],
  ])("%s comes from %s", (form, lemma) => {
    expect(wordsOf(form, "tr")[0].lemma).toBe(lemma);
  });

  test.each([
    ["klima çalışmıyordu", 1, true],
    ["klima çalışıyordu", 1, false],
    ["yemekleri beğenmedik", 1, true],
    ["çalışmayan klima", 0, true],
    ["klimanın çalışması güzeldi", 1, false],
    ["malzemeden çalmışlar", 0, false],
    ["oda temiz değildi", 2, true],
    ["havlu yoktu", 1, true],
  ])("in %j, word %i is negative: %s", (text, index, isNegative) => {
    expect(wordsOf(text, "tr")[index].features.get("Polarity") === "Neg").toBe(isNegative);
  });

  test.each([
    ["lezzetsiz", { kind: "without", stem: "lezzet" }],
    ["lezzetli", { kind: "with", stem: "lezzet" }],
    ["lezzetsizdi", { kind: "without", stem: "lezzet" }],
    ["sorunsuzdu", { kind: "without", stem: "sorun" }],
    ["temiz", undefined],
    ["temizlik", undefined],
    ["gitmeli", undefined],
    ["belli", undefined],
  ])("the derivation of %s", (form, derivation) => {
    expect(wordsOf(`çok ${form}`, "tr")[1].derivation).toEqual(derivation);
  });
});

describe.each(LANGUAGES)("%s", (language) => {
  const parser = loadParser(language);
  const sample = { en: "the staff were rude, and we didn't sleep", tr: "personel kabaydı ve odada hiç uyuyamadık" }[
    language
  ];

  test("capitals and closing marks change nothing", () => {
    const reading = (text: string) =>
      wordsOf(text, language).map((word) => [
        word.lemma,
        word.upos,
        formatFeatures(word.features),
        word.head,
        word.relation,
      ]);
    const plain = reading(sample);
    const titled = sample.replace(/(?<=^| )./g, (letter) => letter.toLocaleUpperCase(language));
    for (const text of [
      `${sample.toLocaleUpperCase(language)} .`,
      `${titled}!!!`,
      `${titled[0]}${sample.slice(1)}? 😡`,
    ]) {
      expect(reading(text).slice(0, plain.length)).toEqual(plain);
    }
  });

  test("the runtime agrees with the trainer", () => {
    const network = new Network(readModel(packageFile(`models/parser-${language}.starsift`)));
    const answers = JSON.parse(
      readFileSync(new URL(`testing/trainer-answers-${language}.json`, import.meta.url), "utf8"),
    );
    for (const { tokens, step, outputs, tags, heads, relations } of answers) {
      const [found] = network.run([{ language, tokens: tokens.map((text) => ({ text })) }], 0);
      const errors = outputs.map((value, index) => Math.abs(value - found[index * step]));
      // The runtime's weights have 8 bits; outputs run to about 10.
      expect(Math.max(...errors)).toBeLessThan(0.3);
      const [{ words }] = parser.parseSplit([
        { text: tokens.join(" "), sentences: splitText(tokens.join(" "), language).sentences },
      ])[0];
      expect(words.map(({ upos }) => upos)).toEqual(tags);
      expect(words.map(({ head }, index) => (head === NO_HEAD ? index : head))).toEqual(heads);
      expect(words.map(({ relation }) => relation)).toEqual(
        relations.map((name, i) => (heads[i] === i ? "root" : name)),
      );
    }
  });

  test("a sentence's tree does not depend on its neighbours", () => {
    const split = [sample, "", `ok. ${sample} ${sample}`].map((text) => splitText(text, language));
    const together = parser.parseSplit(split);
    expect(together.map((trees) => trees.length)).toEqual([1, 0, 2]);
    expect(together).toEqual(split.map((text) => parser.parseSplit([text])[0]));
  });

  test("any text gives valid trees that spell it, and CoNLL-U that reads back", () => {
    const pieces = [..." \n\t.!'-_#|<>\u200d\u0301😍İ", ..."don't 5pm e.g. odası lezzetsiz __proto__ <br>".split(" ")];
    const piece = fc.oneof(fc.constantFrom(...pieces), fc.constant(" "), fc.string({ unit: "binary", maxLength: 3 }));
    const visible = (text: string) => text.replace(/[\s\p{Cc}]/gu, "");
    const reading = ({ words }) => words.map(({ start, end, ...annotation }) => annotation);
    fc.assert(
      fc.property(fc.array(piece, { maxLength: 30, size: "max" }), (parts) => {
        const text = parts.join("");
        const trees = parser.parse(text);
        const words = trees.flatMap((tree) => tree.words);
        trees.forEach(expectTree);
        expect(words.map(({ start, end }) => text.slice(start, end))).toEqual(words.map((word) => word.text));
        expect(visible(words.map((word) => word.text).join(""))).toBe(visible(text));
        expect(readConllu(writeConllu(trees)).trees.map(reading)).toEqual(trees.map(reading));
      }),
      { seed: 1, numRuns: 150 },
    );
  });

  test("the longest sentences parse", () => {
    parser.parse(`${"don't... ".repeat(100)}\n${"don't ".repeat(200)}`).forEach(expectTree);
  });
});

test("an unknown language is refused", () => {
  expect(() => loadParser("de" as never)).toThrow("use en or tr");
});
