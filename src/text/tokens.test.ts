import fc from "fast-check";
import { expect, test } from "vitest";
import { fold } from "./fold.js";
import { tokenize } from "./tokens.js";

test.each([
  ["We weren’t told.", ["We", "weren’t", "told", "."]],
  ["İzmir'de 4,5 puan", ["İzmir'de", "4,5", "puan"]],
  ["ok.staff at 10:30!!", ["ok", ".", "staff", "at", "10:30", "!!"]],
  ["<b>Great</b><br/>view 🙂🙂 :)", ["Great", "view", "🙂", "🙂", ":)"]],
  ["see https://example.com/a?b=1.", ["see", "https://example.com/a?b=1", "."]],
  ["3 < 5", ["3", "<", "5"]],
])("tokenises %s", (text, tokens) => {
  expect(tokenize(text).map((token) => token.text)).toEqual(tokens);
});

test("tokens are in order and slice to their text", () => {
  const property = fc.property(fc.string({ unit: "grapheme" }), (text) => {
    let end = 0;
    for (const token of tokenize(text)) {
      expect(token.start).toBeGreaterThanOrEqual(end);
      expect(text.slice(token.start, token.end)).toBe(token.text);
      end = token.end;
    }
  });
  fc.assert(property, { seed: 1 });
});

test.each([
  ["ÇALIŞMIYOR", "calismiyor"],
  ["çalışmıyor", "calismiyor"],
  ["İLGİLİ", "ilgili"],
  ["şikâyet", "sikayet"],
  ["Weren’t", "werent"],
])("folds %s", (word, folded) => {
  expect(fold(word)).toBe(folded);
});
