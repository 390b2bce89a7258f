import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { StarsiftError } from "../errors.js";
import { readConllu } from "./read-conllu.js";
import { expectTree } from "./testing/expect-tree.js";
import { writeConllu } from "./write-conllu.js";

const SAMPLE = `# sent_id = a
# text = It wasn't clean.
1 It it PRON PRP Case=Nom|Number=Sing 4 nsubj _ _
2-3 wasn't _ _ _ _ _ _ _ _
2 was be AUX _ _ 4 cop _ _
3 n't not PART _ Polarity=Neg 4 advmod _ _
4 clean clean ADJ _ _ 0 root _ SpaceAfter=No
5 . . PUNCT _ _ 4 punct _ _

# sent_id = b
# text = Çorba lezzetsiz
1 Çorba çorba NOUN _ _ 2 nsubj _ _
2 lezzetsiz lezzetsiz ADJ _ _ 0 root _ Derivation=Without|DerivedFrom=lezzet

`.replace(/^\d.*/gm, (row) => row.replaceAll(" ", "\t"));

describe("CoNLL-U", () => {
  test("words carry offsets into the text", () => {
    const { text, trees } = readConllu(SAMPLE);
    expect(text).toBe("It wasn't clean.\nÇorba lezzetsiz");
    for (const span of trees.flatMap((tree) => [tree, ...tree.words, ...tree.multiwordTokens])) {
      expect(text.slice(span.start, span.end)).toBe(span.text);
    }
    expect(trees[0].words.map(({ head }) => head)).toEqual([3, 3, 3, -1, 3]);
    expect(trees[1].words[1].derivation).toEqual({ kind: "without", stem: "lezzet" });
  });

  test("writes what it read", () => {
    expect(writeConllu(readConllu(SAMPLE).trees)).toBe(SAMPLE);
  });

  test("takes a BOM, Windows line ends, empty nodes and a missing last line", () => {
    const source = `\uFEFF${SAMPLE.replace("5\t.", "4.1\tbe\t_\t_\t_\t_\t_\t_\t4:cop\t_\n5\t.").trim()}`;
    expect(readConllu(source.replaceAll("\n", "\r\n"))).toEqual(readConllu(SAMPLE));
  });

  test("words that do not spell their token span all of it", () => {
    const { words } = readConllu(SAMPLE.replace("3\tn't", "3\tnot")).trees[0];
    expect(words.slice(1, 3)).toMatchObject(Array(2).fill({ start: 3, end: 9 }));
  });

  test.each([
    ["\tcop\t", " cop ", "line 5: expected 10 columns"],
    ["\tbe\t", "\t\t", "line 5: column 3 is empty"],
    ["4\tclean", "7\tclean", "line 7: expected ID 4"],
    ["4\tcop", "_\tcop", "line 5: HEAD must be"],
    ["4\tcop", "6\tcop", "line 5: HEAD is past"],
    ["4\tpunct", "0\tpunct", "line 8: a sentence has one root"],
    ["0\troot", "1\troot", "line 3: following HEAD"],
    ["Polarity=Neg", "Neg", "line 6: FEATS must be"],
    ["2-3", "2-2", "line 4: the range"],
    ["2-3", "2-9", "line 4: the range runs past"],
    ["\n\n#", "\n#", "line 9: a blank line"],
  ])("refuses %j changed to %j", (from, to, message) => {
    expect(() => readConllu(SAMPLE.replace(from, to), "trees.conllu")).toThrow(`trees.conllu, ${message}`);
  });

  test("a damaged file gives valid trees that survive writing, or an error with its line", () => {
    const insertion = fc.oneof(fc.constantFrom(..."\t\n\r -.#_|=012359"), fc.string({ unit: "binary", maxLength: 3 }));
    const edits = fc.array(fc.tuple(fc.nat(SAMPLE.length), fc.nat(2), insertion), { minLength: 1, maxLength: 3 });
    fc.assert(
      fc.property(edits, (changes) => {
        const source = changes.reduce(
          (text, [at, cut, added]) => text.slice(0, at) + added + text.slice(at + cut),
          SAMPLE,
        );
        try {
          const { trees } = readConllu(source);
          trees.forEach(expectTree);
          expect(readConllu(writeConllu(trees)).trees).toMatchObject(trees);
        } catch (error) {
          if (!(error instanceof StarsiftError)) throw error;
          expect(() => readConllu(source)).toThrow(/^CoNLL-U, line \d+: [^\n]+$/);
        }
      }),
      { seed: 1, numRuns: 600 },
    );
  });
});
