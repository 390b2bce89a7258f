import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { domainAspects } from "../../domains/domain-aspects.js";
import { readAspects } from "../../domains/read-aspects.js";
import { lexiconCsv } from "../../domains/shipped-lexicon.js";
import { fileOf } from "../../input/testing/files.js";
import { LANGUAGES } from "../../languages/language.js";
import { splitText } from "../../text/sentences.js";
import { tokenize } from "../../text/tokens.js";
import { lexiconData, openLexicons, seededAspects } from "./lexicon-data.js";
import { lexiconOpinions, lexiconSentiment } from "./lexicon-opinions.js";
import { brief } from "./testing/brief.js";

const hotel = openLexicons(await lexiconData(domainAspects("hotel")));

function read(text, lexicon) {
  return splitText(text, lexicon.language).sentences.flatMap((sentence) => lexiconOpinions(text, sentence, lexicon));
}

describe("lookup", () => {
  const found = (text, language) =>
    hotel[language].match(tokenize(text)).map(({ entries, negated }) => (negated ? "not " : "") + entries[0].term);

  test.each([
    ["tr", "odalarımızdaki ODASI yatağı", ["oda", "oda", "yatak"]],
    ["tr", "odak odaklı odun etiket barış", []],
    ["tr", "çalışanlar çalışıyor calismiyordu", ["çalışan", "çalışmak", "not çalışmak"]],
    ["tr", "beğenmedik lezzetsizdi sorunsuz", ["not beğenmek", "not lezzetli", "not sorun"]],
    ["tr", "tavsiye ediyorum tavsiye etmem", ["tavsiye etmek", "not tavsiye etmek"]],
    ["tr", "duş dus düş", ["duş", "duş", "düş"]],
    ["tr", "güzelll", ["güzel"]],
    ["en", "dirtier rudely loved facilities", ["dirty", "rude", "love", "facility"]],
    ["en", "hardly barely bedlam rated", ["rate"]],
    ["en", "check-in room service", ["check in", "room service"]],
  ])("%s: %s", (language, text, terms) => {
    expect(found(text, language)).toEqual(terms);
  });

  test("a lemma reaches what endings cannot", () => {
    expect(hotel.en.match([{ text: "stunk", lemmas: [{ text: "stink" }] }])[0].entries[0].term).toBe("stink");
  });
});

test.each([
  ["en", "The staff weren’t very polite.", "service- staff/weren’t very polite"],
  ["en", "Dirty room but a lovely pool", "cleanliness- room/Dirty; swim+ pool/lovely"],
  ["en", "great location friendly staff", "location+ location/great; service+ staff/friendly"],
  ["en", "The pool and the gym were great.", "facilities+ gym/great; swim+ pool/great"],
  ["en", "The bed was not soft or comfortable.", "room- bed/not soft; room- bed/not soft or comfortable"],
  ["en", "We never had a problem with the wifi.", "facilities+ wifi/never had a problem"],
  ["en", "The lift hardly worked.", "facilities- lift/hardly worked"],
  ["en", "The porter couldn't have been nicer.", "service+ porter/couldn't have been nicer"],
  ["en", "The buffet was not only fresh", "food+ buffet/not only fresh"],
  ["en", "The sheets could be softer.", "room- sheets/softer"],
  ["en", "Cold coffee, warm pool.", "food- coffee/Cold; swim+ pool/warm"],
  ["en", "There were no towels.", "room- towels/no towels"],
  ["en", "The blinds were awful.", "null- blinds/awful"],
  ["en", "We had breakfast.", "food= breakfast/"],
  ["en", "constructor __proto__ toString", ""],
  ["tr", "odalar temiz personel ilgili", "cleanliness+ odalar/temiz; service+ personel/ilgili"],
  ["tr", "Yatak hiç rahat değildi.", "room- Yatak/hiç rahat değildi"],
  ["tr", "Yemekleri begenmedik", "food- Yemekleri/begenmedik"],
  ["tr", "İnternette sorun yaşamadık.", "facilities+ İnternette/sorun yaşamadık"],
  ["tr", "Oda ne temiz ne rahat", "cleanliness- Oda/ne temiz; room- Oda/ne rahat"],
  ["tr", "Ne güzel havuz", "swim+ havuz/Ne güzel"],
  ["tr", "Havuz güzel klima yok", "swim+ Havuz/güzel; room- klima/yok"],
  ["tr", "Kahvaltı daha iyi olabilirdi.", "food- Kahvaltı/daha iyi"],
])("%s: %s", (language, text, opinions) => {
  expect(brief(read(text, hotel[language]))).toBe(opinions);
});

test("a user's seeds become targets, and those that judge go on judging", async () => {
  const aspects = await readAspects({ power: ["battery life"], hygiene: ["dirty"] }, "hotel");
  const { en } = openLexicons(await lexiconData(aspects));
  expect(brief(read("Poor battery life. A dirty room. Nice pool.", en))).toBe(
    "power- battery life/Poor; hygiene- room/dirty; null+ pool/Nice",
  );
});

function saved(csv) {
  return fileOf("words.csv", csv);
}

test("seeds come from the lexicons, or from the user's aspects alone", async () => {
  const seeded = async (aspects, file) => seededAspects(aspects, await lexiconData(aspects, file));
  const builtIn = domainAspects("hotel");
  const own = await readAspects({ room: ["bunk"] }, "hotel");
  expect(await seeded(builtIn)).toEqual(builtIn.aspects);
  expect(await seeded(builtIn, { path: saved(lexiconCsv("hotel", LANGUAGES)), replace: true })).toEqual(
    builtIn.aspects,
  );
  expect(await seeded(own)).toEqual(own.aspects);
  const [room] = await seeded(own, { path: saved("term,aspect,seed,language\nyurt,room,yes,en"), replace: false });
  expect(room.seeds).toEqual({ en: ["yurt", "bunk"], tr: ["bunk"] });
});

test("a user's lexicon extends, overrides or replaces the domain's", async () => {
  const path = saved("term,aspect,polarity\nyurt,room,\nbasic,,negative\n");
  const reading = async (replace) => {
    const { en } = openLexicons(await lexiconData(domainAspects("hotel"), { path, replace }));
    return brief(read("A basic yurt. Nice pool.", en));
  };
  expect(await reading(false)).toBe("room- yurt/basic; swim+ pool/Nice");
  expect(await reading(true)).toBe("room- yurt/basic");
});

test("sentiment follows the balance of opinions", () => {
  expect(lexiconSentiment(read("We had breakfast.", hotel.en))).toBeNull();
  expect(lexiconSentiment(read("Great pool, rude staff, dirty room.", hotel.en))).toBeLessThan(0.5);
});

test("spans slice to their text, whatever the words", () => {
  const word = fc.constantFrom(
    ..."room oda not değil no yok ne great temiz and ve , - but too check in 🙂 x".split(" "),
  );
  const property = fc.property(fc.array(word, { maxLength: 30 }), fc.constantFrom(...LANGUAGES), (words, language) => {
    const text = words.join(" ");
    for (const span of read(text, hotel[language]).flatMap(({ target, opinion }) => [target, opinion])) {
      if (span) expect([text.slice(span.start, span.end), span.start < span.end]).toEqual([span.text, true]);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});
