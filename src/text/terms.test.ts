import { expect, test } from "vitest";
import { contentTerms } from "./terms.js";
import { tokenize } from "./tokens.js";

const terms = (text, language) => contentTerms(tokenize(text), language);

test("stop words, numbers and marks are left out", () => {
  expect(terms("The hotel's 2 rooms weren’t clean!! 🙂", "en")).toEqual(["hotel", "room", "clean"]);
  expect(terms("Bizim odamız çok temiz olmuştu ama 3. kattaydı", "tr").slice(0, 2)).toEqual(["oda", "temiz"]);
});

test.each([
  ["en", "elevator Elevators ELEVATOR"],
  ["en", "facility facilities"],
  ["en", "beach beaches"],
  ["en", "glass glasses"],
  ["en", "cookie cookies"],
  ["en", "ad ads"],
  ["tr", "oda odalar odası ODALARIMIZDAKİ odasi"],
  ["tr", "kahvaltı kahvaltısı kahvaltida"],
  ["tr", "yatak yatağı yataklar"],
  ["tr", "asansör asansörü asansörler asansorde"],
  ["tr", "fiyat fiyatı fiyatlar"],
  ["tr", "İzmir İzmir'de"],
  ["tr", "beğendik beğendim beğeniyoruz"],
])("%s forms meet: %s", (language, forms) => {
  const found = terms(forms, language);
  expect(found).toEqual(forms.split(" ").map(() => found[0]));
});

test.each(["oda odak", "lezzetli lezzetsiz", "beğendik beğenmedik", "hava havuz"])("%s stay apart", (words) => {
  expect(new Set(terms(words, "tr")).size).toBe(2);
});
