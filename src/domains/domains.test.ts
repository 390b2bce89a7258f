import { describe, expect, test } from "vitest";
import { LANGUAGES } from "../languages/language.js";
import { splitText } from "../text/sentences.js";
import { aspectLabel } from "./aspect-labels.js";
import { detectDomain } from "./detect-domain.js";
import { DOMAINS } from "./domain.js";
import { domainAspects } from "./domain-aspects.js";
import { lexiconFile, shippedLexicon } from "./shipped-lexicon.js";

describe.each(LANGUAGES)("in %s", (language) => {
  test.each(DOMAINS)("every %s aspect has seeds of its own", (domain) => {
    const seeds = domainAspects(domain).aspects.map((aspect) => aspect.seeds[language]);
    for (const own of seeds) expect(own.length).toBeGreaterThanOrEqual(3);
    expect(new Set(seeds.flat()).size).toBe(seeds.flat().length);
  });

  test.each([...DOMAINS, "common"])("no row of %s hides another", (name) => {
    const keys = lexiconFile(name, language).map((row) =>
      row.role === "contextual" ? row.term + row.aspect : row.term,
    );
    expect(keys.filter((key, index) => keys.indexOf(key) !== index)).toEqual([]);
  });

  test("the tourism lexicon has at least 450 entries with an aspect", () => {
    expect(shippedLexicon("hotel", language).filter(({ aspect }) => aspect).length).toBeGreaterThanOrEqual(450);
  });
});

test.each([
  ["hotel", "en", "Lovely staff and a superb breakfast. The room was dirty."],
  ["hotel", "tr", "Yemekler harikaydı, odamız geniş ve tertemizdi."],
  ["restaurant", "en", "Our waiter was slow but the pasta was great."],
  ["restaurant", "tr", "Köfte soğuk geldi, porsiyon küçüktü."],
  ["product", "en", "Arrived in a torn box, and the plastic feels cheap."],
  ["product", "tr", "Ürün güzel, kargo hızlıydı."],
  ["app", "en", "Crashes since the last update. Too many ads."],
  ["app", "tr", "Uygulama sürekli reklam gösteriyor."],
  ["product", "en", "Nice."],
])("%s is detected in %s: %s", (domain, language, text) => {
  expect(detectDomain([{ ...splitText(text, language), language }])).toBe(domain);
});

test("an aspect is shown under its label, or as the user wrote it", () => {
  expect(aspectLabel("hotel", "swim", "tr")).toBe("Havuz ve plaj");
  expect(aspectLabel("hotel", "constructor", "en")).toBe("constructor");
});
