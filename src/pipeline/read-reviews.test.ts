import fc from "fast-check";
import { expect, test } from "vitest";
import { readReviews } from "./read-reviews.js";

test("batches that finish in any order come back in order, and only a few are held", async () => {
  const lengths = fc.array(fc.constantFrom(0, 10, 5000, 20_000), { maxLength: 80, size: "max" });
  const holds = async (sizes, width) => {
    const reviews = sizes.map((size, index) => ({ text: size ? `${index}`.padEnd(size, ".") : "", hints: [] }));
    let sent = 0;
    let received = 0;
    const reader = {
      width: () => width,
      async read(texts) {
        expect(++sent - received).toBeLessThanOrEqual(4 * width + 1);
        for (let turn = (sent * 7) % 5; turn > 0; turn--) await new Promise(setImmediate);
        return texts.map(({ text }) => text);
      },
    };
    const readings = [];
    for await (const batch of readReviews([reviews], reader, undefined)) {
      received++;
      readings.push(...batch.readings);
    }
    expect(readings).toEqual(reviews.map(({ text }) => text || null));
  };
  await fc.assert(fc.asyncProperty(lengths, fc.integer({ min: 1, max: 3 }), holds), { seed: 1, numRuns: 40 });
});
