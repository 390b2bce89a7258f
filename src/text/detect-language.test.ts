import { expect, test } from "vitest";
import { LANGUAGES } from "../languages/language.js";
import { detectLanguage, majorityLanguage } from "./detect-language.js";

test.each([
  ["en", "The staff were rude."],
  ["en", "Superb breakfast"],
  ["en", "We loved the İskender kebap and the şiş köfte in Kuşadası."],
  ["en", "The café’s crème brûlée was superb."],
  ["tr", "Personel çok ilgiliydi."],
  ["tr", "Harika"],
  ["tr", "odalar cok kucuktu, klima calismiyordu"],
  ["tr", "YEMEKLER BERBATTI"],
  ["tr", "Check-in hızlıydı, beach club da güzel"],
  ["other", "Das Zimmer war sauber und das Personal freundlich."],
  ["other", "Sehr schönes Hotel"],
  ["other", "Frühstück war lecker, Lage top"],
  ["other", "La habitación estaba sucia y el desayuno era caro."],
  ["other", "Muy buena ubicación"],
  ["other", "Ottima posizione, camere pulite"],
  ["other", "Kamer was schoon en het ontbijt was heerlijk."],
  ["other", "Très bon séjour, personnel agréable."],
  ["other", "Quarto limpo e muito confortável."],
  ["other", "Bardzo czysty pokój, polecam."],
  ["other", "Chakula kilikuwa kitamu sana lakini chumba kilikuwa kichafu kabisa leo"],
  ["other", "Hər şey çox yaxşı idi, təşəkkürlər"],
  ["other", "Отличный отель"],
  ["other", "Wi-Fi в номере не работал"],
  ["other", "فندق رائع"],
  ["other", "房间很干净"],
])("%s, whatever the fallback: %s", (language, text) => {
  for (const fallback of LANGUAGES) expect(detectLanguage(text, fallback)).toBe(language);
});

test.each(["", "👍👍", "10/10", "Super", "ok", "Hotel Adler", "https://example.com/the/best"])(
  "%j is too short to tell",
  (text) => {
    for (const fallback of [...LANGUAGES, "other"]) expect(detectLanguage(text, fallback)).toBe(fallback);
  },
);

test("the majority is taken over the texts that show their language", () => {
  expect(majorityLanguage(["ok", "ok", "ok", "Çok güzel", "Odalar temiz", "Very nice"])).toBe("tr");
  expect(majorityLanguage(["Sehr gut", "Nie wieder", "Very nice"])).toBe("other");
  expect(majorityLanguage([])).toBe("en");
});
