import { expect, test } from "vitest";
import { domainAspects } from "../../domains/domain-aspects.js";
import { decodeModel, encodeModel } from "../../models/model-file.js";
import { splitText } from "../../text/sentences.js";
import { brief } from "../lexicon/testing/brief.js";
import { rules } from "./method.js";

const model = await rules.fit({ aspects: domainAspects("hotel") });
const finder = rules.load(decodeModel(encodeModel(model), "the model"));
const documentOf = (text, language) => ({ ...splitText(text, language), language });
const opinionsOf = ({ sentences }) => sentences.flatMap(({ opinions }) => opinions);

test("a batch of both languages comes back in order", () => {
  const readings = finder.read([
    documentOf("Kahvaltı lezzetsizdi.", "tr"),
    documentOf("The staff weren't polite, but the pool was lovely.", "en"),
    documentOf("", "tr"),
  ]);
  expect(readings.map((reading) => brief(opinionsOf(reading)))).toEqual([
    "food- Kahvaltı/lezzetsizdi",
    "service- staff/weren't polite; swim+ pool/lovely",
    "",
  ]);
  expect(readings[1].sentences[0].scores).toEqual({ service: 0.5, swim: 0.5 });
});

test("a bare mention takes the side of the column that it was written in", () => {
  const hints = [
    { start: 0, end: 8, polarity: "positive" },
    { start: 9, end: 17, polarity: "negative" },
  ];
  const [reading] = finder.read([{ ...documentOf("The pool\nThe lift", "en"), hints }]);
  expect(brief(opinionsOf(reading))).toBe("swim+ pool/; facilities- lift/");
});
