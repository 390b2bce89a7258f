import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { domainAspects } from "../../domains/domain-aspects.js";
import { readAspects } from "../../domains/read-aspects.js";
import { decodeModel, encodeModel } from "../../models/model-file.js";
import { splitText } from "../../text/sentences.js";
import { KNOWN_ASPECTS } from "./layout.js";
import { reader } from "./method.js";

const document = (text, language = "en") => ({ ...splitText(text, language), language });

/** Goes through a saved model, as a later process would. */
async function load(aspects, context = {}) {
  const model = await reader.fit({ aspects, sample: [], seed: 1, threads: 1, note: () => {}, ...context });
  const finder = reader.load(decodeModel(encodeModel(model), "model"));
  return (text, language = "en") => finder.read([document(text, language)])[0];
}

const opinionsOf = (reading) => reading.sentences.flatMap((sentence) => sentence.opinions);
const said = (reading) => opinionsOf(reading).map((o) => [o.aspect, o.polarity, o.target?.text, o.opinion?.text]);

describe("a domain's aspects", async () => {
  const hotel = await load(domainAspects("hotel"));
  const restaurant = await load(domainAspects("restaurant"));

  test.each(Object.keys(KNOWN_ASPECTS))("the network knows every aspect of %s", (domain) => {
    expect(KNOWN_ASPECTS[domain].toSorted()).toEqual(
      domainAspects(domain)
        .aspects.map(({ name }) => name)
        .sort(),
    );
  });

  test("each clause keeps its own target and polarity", () => {
    expect(said(restaurant("The soup was delicious but the waitress was not very polite."))).toEqual([
      ["food", "positive", "soup", "delicious"],
      ["service", "negative", "waitress", "not very polite"],
    ]);
  });

  test("a plain mention is neutral, and narrative holds no opinion", () => {
    expect(said(restaurant("I ordered the risotto."))).toEqual([["food", "neutral", "risotto", undefined]]);
    expect(said(hotel("My sister lives in Leeds."))).toEqual([]);
  });

  test("Turkish reads alike in capitals and without its letters", () => {
    const verdicts = (text) =>
      opinionsOf(hotel(text, "tr")).map(({ aspect, polarity, score }) => [aspect, polarity, score]);
    const proper = verdicts("Kahvaltı çok güzeldi ama klima çalışmıyordu.");
    expect(proper.map((verdict) => verdict.slice(0, 2))).toEqual([
      ["food", "positive"],
      ["room", "negative"],
    ]);
    expect(verdicts("KAHVALTI ÇOK GÜZELDİ AMA KLİMA ÇALIŞMIYORDU.")).toEqual(proper);
    expect(verdicts("kahvalti cok guzeldi ama klima calismiyordu.")).toEqual(proper);
  });

  test("text with no stops is read to its end", () => {
    const found = said(hotel(`${"we went out ".repeat(300)}the mattress was awful`));
    expect(found).toContainEqual(["room", "negative", "mattress", "awful"]);
  });

  test("the review's sentiment follows its text", () => {
    expect(hotel("A wonderful stay. We will be back.").sentiment).toBeGreaterThan(0.8);
    expect(hotel("Berbat bir otel, asla gitmeyin.", "tr").sentiment).toBeLessThan(0.2);
    expect(hotel("").sentiment).toBeNull();
  });

  test("spans slice to their text and scores are probabilities, whatever the text", () => {
    const piece = fc.oneof(fc.string({ unit: "binary" }), fc.constantFrom("dirty room", "great staff.", "\n", "🍕"));
    fc.assert(
      fc.property(fc.array(piece), (pieces) => {
        const text = pieces.join(" ");
        for (const { target, opinion, score } of opinionsOf(hotel(text))) {
          expect(score >= 1 / 3 - 0.001 && score <= 1).toBe(true);
          for (const span of [target, opinion].filter(Boolean))
            expect(text.slice(span.start, span.end)).toBe(span.text);
        }
      }),
      { seed: 1, numRuns: 60 },
    );
  });
});

describe("a user's aspects", async () => {
  const aspects = await readAspects({ battery: ["battery"], screen: ["screen"], shipping: ["courier"] }, "product");
  const likeliest = (reading) => reading.sentences[0].aspect;

  test("seeds reach words that mean the same, and other text gets no aspect", async () => {
    const read = await load(aspects);
    expect(likeliest(read("The batteries are terrible."))).toBe("battery");
    expect(likeliest(read("The touchscreen is gorgeous."))).toBe("screen");
    expect(likeliest(read("Delivery was very late."))).toBe("shipping");
    expect(said(read("The screen is great but the manual is useless."))).toEqual([
      ["screen", "positive", "screen", "great"],
      [null, "negative", "manual", "useless"],
    ]);
  });

  test("a remark leans towards its aspect without naming it", async () => {
    const read = await load(aspects);
    const best = (text) => Object.entries(read(text).sentences[0].scores).sort((a, b) => b[1] - a[1])[0][0];
    expect(best("It arrived late.")).toBe("shipping");
    expect(best("It lasts all day unplugged.")).toBe("battery");
  });

  test("a seed that names one of the domain's aspects brings the remarks that the network knows for it", async () => {
    const read = await load(await readAspects({ screen: ["screen"], logistics: ["delivery"] }, "product"));
    expect(likeliest(read("Received it the very next day."))).toBe("logistics");
    expect(likeliest(read("My sister has the same one."))).toBeNull();
  });

  test("a word that keeps company with a seed in the corpus counts towards its aspect", async () => {
    const texts = ["The zorb battery is weak.", "I like the screen.", "It is blue and we use it at home."];
    const sample = texts.flatMap((text) => Array(40).fill({ ...document(text), stars: null }));
    const score = (read) => read("The zorb is weak.").sentences[0].scores.battery ?? 0;
    expect(score(await load(aspects, { sample }))).toBeGreaterThan(score(await load(aspects)) + 0.05);
  });

  test("labelled sentences teach what the seeds do not say", async () => {
    const label = (names) => (text) => ({ ...document(text), aspects: names });
    const labelled = [
      ...["The speaker is tinny.", "Great speaker.", "Its speakers crackle.", "I love the speaker."].map(
        label(["screen"]),
      ),
      ...["The manual is useless.", "Nice colour.", "We bought it in May."].map(label([])),
    ];
    const text = "The speaker is awful.";
    expect(likeliest((await load(aspects))(text))).toBeNull();
    expect(likeliest((await load(aspects, { labelled }))(text))).toBe("screen");
  });
});
