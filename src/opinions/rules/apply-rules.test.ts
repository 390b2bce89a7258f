import fc from "fast-check";
import { expect, test } from "vitest";
import { domainAspects } from "../../domains/domain-aspects.js";
import { readConllu } from "../../syntax/read-conllu.js";
import { lexiconData, openLexicons } from "../lexicon/lexicon-data.js";
import { brief } from "../lexicon/testing/brief.js";
import { applyRules } from "./apply-rules.js";
import { treeOpinions } from "./relations.js";
import { conllu } from "./testing/conllu.js";

const hotel = openLexicons(await lexiconData(domainAspects("hotel")));

function read(source, language) {
  const { text, trees } = readConllu(source);
  return treeOpinions(text, trees[0], hotel[language]);
}

test.each([
  [
    "the subject, not the nearest noun",
    "Rooms/NOUN/5/nsubj above/ADP/3/case reception/NOUN/1/nmod are/AUX/5/cop awful/ADJ/0/root",
    "room- Rooms/awful; service= reception/",
  ],
  [
    "each side of a contrast",
    "Pool/NOUN/2/nsubj nice/ADJ/0/root but/CCONJ/5/cc it/PRON/5/nsubj sucked/VERB/2/conj",
    "swim+ Pool/nice; general- /sucked",
  ],
  [
    "coordinated judgements",
    "Beds/NOUN/2/nsubj soft/ADJ/0/root but/CCONJ/5/cc never/ADV/5/advmod clean/ADJ/2/conj",
    "room+ Beds/soft; cleanliness- Beds/never clean",
  ],
  [
    "coordinated targets",
    "Loved/VERB/0/root pool/NOUN/1/obj and/CCONJ/4/cc spa/NOUN/2/conj",
    "swim+ pool/Loved; facilities+ spa/Loved",
  ],
  [
    "conjuncts with judgements of their own, once each",
    "Nice/ADJ/2/amod pool/NOUN/0/root and/CCONJ/5/cc awful/ADJ/5/amod spa/NOUN/2/conj",
    "swim+ pool/Nice; facilities- spa/awful",
  ],
  [
    "an aspect behind an unlisted noun",
    "Great/ADJ/2/amod range/NOUN/0/root of/ADP/4/case wines/NOUN/2/nmod",
    "food+ wines/Great",
  ],
  ["a noun that the lexicon lacks", "Awful/ADJ/2/amod blinds/NOUN/0/root", "null- blinds/Awful"],
  ["a word by its lemma", "Bathroom/NOUN/2/nsubj stunk/VERB/0/root/stink", "cleanliness- Bathroom/stunk"],
])("finds %s", (_, sentence, opinions) => {
  expect(brief(read(conllu(sentence), "en"))).toBe(opinions);
});

test("a token that a treebank splits is looked up whole", () => {
  const words = conllu("Çorba/NOUN/2/nsubj lezzet/NOUN/0/root siz/ADP/2/case di/AUX/2/cop").split("\n");
  const source = words.toSpliced(1, 0, `2-4\tlezzetsizdi${"\t_".repeat(8)}`).join("\n");
  expect(brief(read(source, "tr"))).toBe("food- Çorba/lezzetsizdi");
});

test("trees from another parser get opinions, their lexicon rows and the counts of equation 1", async () => {
  const first = conllu("Otel/NOUN/2/nsubj güzel/ADJ/0/root");
  const second = conllu("Odalar/NOUN/2/nsubj geniş/ADJ/0/root ama/CCONJ/4/cc gürültülü/ADJ/2/conj");
  const [, { opinions, scores }] = await applyRules(readConllu(first + second));
  expect(opinions[0].target).toEqual({ start: 0, end: 6, text: "Odalar" });
  expect(opinions[0].entries.opinion).toMatch(/^lexicons\/tr\/hotel\.csv:\d+$/);
  expect(scores).toEqual({ room: { positive: 1, negative: 1, neutral: 1 } });
});

test("any tree gives spans of its text, and no opinion twice", () => {
  const word = fc.tuple(
    fc.constantFrom("room", "service", "pool", "great", "dirty", "cold", "not", "and", "blinds", ","),
    fc.constantFrom("NOUN", "ADJ", "VERB"),
    fc.nat(),
    fc.constantFrom("nsubj", "amod", "conj", "obj", "nmod", "compound", "advcl"),
  );
  const property = fc.property(fc.array(word, { minLength: 1, maxLength: 15 }), (words) => {
    const sentence = words.map(([form, upos, head, relation], at) =>
      [form, upos, at && 1 + (head % at), at ? relation : "root"].join("/"),
    );
    const opinions = read(conllu(sentence.join(" ")), "en");
    const text = words.map(([form]) => form).join(" ");
    for (const span of opinions.flatMap(({ target, opinion }) => [target, opinion])) {
      if (span) expect(text.slice(span.start, span.end)).toBe(span.text);
    }
    expect(new Set(opinions.map((opinion) => JSON.stringify(opinion))).size).toBe(opinions.length);
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});
