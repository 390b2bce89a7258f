import fc from "fast-check";
import { expect, test } from "vitest";
import { LANGUAGES } from "../languages/language.js";
import { LONGEST_SENTENCE, splitText } from "./sentences.js";
import { tokenize } from "./tokens.js";

const split = (text, language) => splitText(text, language).sentences.map(({ start, end }) => text.slice(start, end));

test.each([
  ["en", "Room was ok.staff were rude", ["Room was ok.", "staff were rude"]],
  ["en", "Dr. Lee was kind. We paid 4.50 each.", ["Dr. Lee was kind.", "We paid 4.50 each."]],
  ["en", "Left at 6 a.m. and slept, e.g. on the bus.", ["Left at 6 a.m. and slept, e.g. on the bus."]],
  ["en", "Booked on booking.com last week.", ["Booked on booking.com last week."]],
  ["en", "GREAT POOL!!! BAD FOOD", ["GREAT POOL!!!", "BAD FOOD"]],
  ["en", "He said “no.” We left.", ["He said “no.”", "We left."]],
  ["en", "Loved it! 😍 Will return", ["Loved it! 😍", "Will return"]],
  ["en", "Clean\nQuiet<br>Cheap", ["Clean", "Quiet", "Cheap"]],
  ["en", " \n ", []],
  ["tr", "3. katta kaldık. Oda güzeldi", ["3. katta kaldık.", "Oda güzeldi"]],
  ["tr", "Atatürk Cad. üzerinde.çok merkezi", ["Atatürk Cad. üzerinde.", "çok merkezi"]],
])("splits %s: %s", (language, text, sentences) => {
  expect(split(text, language)).toEqual(sentences);
});

test("text with no stops is cut at a comma, and none of it is lost", () => {
  const text = `${"very ".repeat(60)}good, ${"and ".repeat(200)}bad`;
  expect(split(text, "en")[0].endsWith("good,")).toBe(true);
  expect(split(text, "en").join(" ")).toBe(text);
});

test("every token lands in exactly one sentence of bounded length", () => {
  const piece = fc.constantFrom("oda", "Dr", "3", "a", ".", "!", ",", " ", " ", "\n", "<br>", '"', "🙂", "é");
  const text = fc.array(piece, { maxLength: 400, size: "max" }).map((pieces) => pieces.join(""));
  const property = fc.property(text, fc.constantFrom(...LANGUAGES), (text, language) => {
    const { sentences } = splitText(text, language);
    expect(sentences.flatMap(({ tokens }) => tokens)).toEqual(tokenize(text));
    expect(sentences.every(({ tokens }) => tokens.length > 0 && tokens.length <= LONGEST_SENTENCE)).toBe(true);
  });
  fc.assert(property, { seed: 1 });
});
