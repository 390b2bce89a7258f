import { expect, test } from "vitest";
import { MOST_TOKENS, segmentText } from "./segments.js";

function cut(text: string, language: "en" | "tr"): string {
  return segmentText(text, language)
    .map(({ words }) => words.map((word) => word.text).join(" "))
    .join(" ‖ ");
}

test.each([
  ["I can’t say it's Anna's fault.", "I ca n’t say it 's Anna 's fault ."],
  ["dont go, its not worth it and its pool is shut", "do nt go , it s not worth it and its pool is shut"],
  ["A non-smoking, well-kept B&B", "A non-smoking , well - kept B&B"],
  ["Dr. Lee left at 5pm on 3/4/2020. We stayed.", "Dr. Lee left at 5 pm on 3/4/2020 . ‖ We stayed ."],
  ["The U.S. Army took towels, etc. We did not.", "The U.S. Army took towels , etc. ‖ We did not ."],
  ["towels, soap, etc.", "towels , soap , etc ."],
  ["Write to <a.lee@example.com> or see example.org!", "Write to < a.lee@example.com > or see example.org !"],
  ["Nice... but loud\nNever again", "Nice ... but loud ‖ Never again"],
  ["Great 👍🏽❤️", "Great 👍🏽 ❤️"],
])("English: %j", (text, words) => {
  expect(cut(text, "en")).toBe(words);
});

test.each([
  ["İzmir'deki otelin 3. katı güzeldi. Yine geliriz.", "İzmir'deki otelin 3. katı güzeldi . ‖ Yine geliriz ."],
  ["Havlu, sabun vb. eksikti", "Havlu , sabun vb. eksikti"],
  ["Puanım 10.", "Puanım 10 ."],
])("Turkish: %j", (text, words) => {
  expect(cut(text, "tr")).toBe(words);
});

test("a clitic and its host make a multiword token", () => {
  expect(segmentText("It wasn't", "en")[0].multiwordTokens).toEqual([
    { start: 3, end: 9, text: "wasn't", first: 1, last: 2 },
  ]);
});

test.each(["word ", "Inc. ", "so... ", "a.", "\u200b "])(
  "an endless run of %j is cut into bounded sentences",
  (unit) => {
    for (const { words } of segmentText(unit.repeat(2000), "en")) expect(words.length).toBeLessThanOrEqual(MOST_TOKENS);
  },
);
