import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { tokenize } from "../../text/tokens.js";
import { loadReaderNetwork } from "./network.js";

const network = loadReaderNetwork();
const probes = JSON.parse(readFileSync(new URL("testing/trainer-outputs.json", import.meta.url), "utf8"));

test.each(probes)("the runtime matches the trainer on: $text", ({ text, language, domain, step, outputs }) => {
  const [{ values }] = network.run([{ language, tokens: tokenize(text) }], domain);
  const errors = values.filter((_, index) => index % step === 0).map((value, i) => Math.abs(value - outputs[i]));
  expect(errors).toHaveLength(outputs.length);
  // The trainer's weights are floats and the runtime's have 8 bits; the logits span about ±10.
  expect(Math.max(...errors)).toBeLessThan(0.3);
  expect(errors.reduce((sum, error) => sum + error) / errors.length).toBeLessThan(0.06);
});

test("a sentence gives the same bits alone as in any batch", () => {
  const word = fc.constantFrom("the", "room", "was", "not", "clean", "oda", "güzeldi", ",", "xqzt", "🙂");
  const sentence = fc.record({
    language: fc.constantFrom("en", "tr"),
    tokens: fc.array(fc.record({ text: word }), { minLength: 1, maxLength: 20, size: "max" }),
  });
  fc.assert(
    fc.property(fc.array(sentence, { minLength: 1, maxLength: 90, size: "max" }), (sentences) => {
      const together = network.run(sentences, "hotel");
      for (let index = 0; index < sentences.length; index += 7) {
        expect(network.run([sentences[index]], "hotel")[0].values).toEqual(together[index].values);
      }
    }),
    { seed: 1, numRuns: 8 },
  );
});
