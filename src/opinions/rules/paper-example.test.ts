/** Example 1 of Özdemir 2023, with the right reading where its printed output is wrong. */
import { expect, test } from "vitest";
import { analyze } from "../../pipeline/analyze.js";
import { readConllu } from "../../syntax/read-conllu.js";
import { brief } from "../lexicon/testing/brief.js";
import { applyRules } from "./apply-rules.js";
import { conllu } from "./testing/conllu.js";

const TEXT =
  "otel aileler için uygun değil,gürültülü bir otel. denizi çok temiz,dalgasız bence denizi çok güzel. " +
  "bardaki personel yetersiz. Yemekleri harika, çalışanlar çok kibar ama aktiviteleri çok az , fiyatına göre uygun , " +
  "şehir merkezine yakın , odalarda interneti çalışmıyordu ve temiz oteldi..";

const TREES = [
  `otel/NOUN/4/nsubj aileler/NOUN/4/obl için/ADP/2/case uygun/ADJ/0/root değil/AUX/4/aux ,/PUNCT/9/punct
   gürültülü/ADJ/9/amod bir/DET/9/det otel/NOUN/4/conj`,
  `denizi/NOUN/3/nsubj çok/ADV/3/advmod temiz/ADJ/0/root ,/PUNCT/5/punct dalgasız/ADJ/3/conj bence/ADV/9/advmod
   denizi/NOUN/9/nsubj çok/ADV/9/advmod güzel/ADJ/3/parataxis`,
  "bardaki/ADJ/2/amod personel/NOUN/3/nsubj yetersiz/ADJ/0/root",
  `Yemekleri/NOUN/2/nsubj harika/ADJ/0/root ,/PUNCT/6/punct çalışanlar/NOUN/6/nsubj çok/ADV/6/advmod kibar/ADJ/2/conj
   ama/CCONJ/10/cc aktiviteleri/NOUN/10/nsubj çok/ADV/10/advmod az/ADJ/2/conj ,/PUNCT/14/punct fiyatına/NOUN/14/obl
   göre/ADP/12/case uygun/ADJ/2/conj ,/PUNCT/18/punct şehir/NOUN/17/nmod merkezine/NOUN/18/obl yakın/ADJ/2/conj
   ,/PUNCT/22/punct odalarda/NOUN/22/obl interneti/NOUN/22/nsubj çalışmıyordu/VERB/2/conj ve/CCONJ/25/cc
   temiz/ADJ/25/amod oteldi/NOUN/2/conj`,
];

const READING = [
  "general- otel/uygun değil",
  "room- otel/gürültülü",
  "cleanliness+ denizi/çok temiz",
  "swim+ denizi/dalgasız",
  "swim+ denizi/çok güzel",
  "service- personel/yetersiz",
  // The paper prints "temiz" for the food.
  "food+ Yemekleri/harika",
  "service+ çalışanlar/çok kibar",
  "activity- aktiviteleri/çok az",
  "value+ fiyatına/uygun",
  // The paper prints "merkeze yakın değil".
  "location+ merkezine/yakın",
  "facilities- interneti/çalışmıyordu",
  "cleanliness+ oteldi/temiz",
];

const judgements = (sentences) =>
  brief(sentences.flatMap(({ opinions }) => opinions).filter(({ opinion }) => opinion)).split("; ");

test("from given trees", async () => {
  const sentences = await applyRules(readConllu(TREES.map(conllu).join("")));
  expect(judgements(sentences)).toEqual(READING);
  expect(sentences[1].scores.swim).toEqual({ positive: 2, negative: 0, neutral: 2 });
});

test("from raw text", async () => {
  const { reviews } = await analyze([{ text: TEXT }], { method: "rules", threads: 1 });
  const verdicts = (reading) => new Set(reading.map((line) => line.split(" ")[0]));
  expect(verdicts(judgements(reviews[0].sentences))).toEqual(verdicts(READING));
  expect(reviews[0].aspects.service).toMatchObject({ positive: 1, negative: 1 });
});
