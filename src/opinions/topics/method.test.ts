import { expect, test } from "vitest";
import { readAspects } from "../../domains/read-aspects.js";
import type { Language } from "../../languages/language.js";
import { decodeModel, encodeModel } from "../../models/model-file.js";
import { splitText } from "../../text/sentences.js";
import { TOPIC_METHODS, type TopicMethod } from "../../topics/settings.js";
import { plantedReviews, SEEDS } from "../../topics/testing/planted.js";
import { topicMethod } from "./method.js";

const documentOf = (text: string, language: Language = "en") => ({ ...splitText(text, language), language });

async function fitted(name: TopicMethod, reviews: number) {
  const notes: string[] = [];
  const method = topicMethod(name);
  const model = await method.fit({
    aspects: await readAspects({ ...SEEDS, food: ["bread", "kahvaltı"] }, "hotel"),
    sample: plantedReviews(reviews).map(({ text, rating }) => ({ ...documentOf(text), stars: rating })),
    seed: 1,
    threads: 1,
    note: (message) => notes.push(message),
  });
  const finder = method.load(decodeModel(encodeModel(model), "the model"));
  const verdicts = (text: string, language?: Language) =>
    finder
      .read([documentOf(text, language)])[0]
      .sentences.flatMap(({ opinions }) => opinions.map(({ aspect, polarity }) => `${aspect} ${polarity}`));
  return { finder, notes, verdicts };
}

test.each(TOPIC_METHODS)("%s takes polarity from the lexicon where stars are few", async (name) => {
  const { finder, notes, verdicts } = await fitted(name, 30);
  expect(notes.join()).toContain("comes from the lexicon");
  expect(verdicts("The shower was not clean. The bread was delicious.")).toEqual(["bath negative", "food positive"]);
  expect(verdicts("Kahvaltı harikaydı.", "tr")).toEqual(["food positive"]);
  const [first, second] = ["Soup by the tram.", "A towel and a cake."].map((text) => documentOf(text));
  expect(finder.read([first, second])).toEqual(finder.read([second, first]).reverse());
  expect(finder.read([documentOf("")])).toEqual([{ sentiment: null, sentences: [] }]);
});

test("with enough stars it learns words that no lexicon has, and still splits a mixed sentence", async () => {
  const { finder, notes, verdicts } = await fitted("local-lda", 300);
  expect(notes.join()).not.toContain("lexicon");
  expect(verdicts("Zorpy soup, cheese. Blurgy taxi, ferry.")).toEqual(["food positive", "transport negative"]);
  expect(verdicts("Delicious bread but a dirty shower.")).toEqual(["food positive", "bath negative"]);
  expect(finder.read([documentOf("It was blurgy.")])[0].sentiment).toBeLessThan(0.3);
});
