import { readFileSync } from "node:fs";
import Papa from "papaparse";
import { workbook } from "../../src/input/testing/workbook.js";
import { conllu } from "../../src/opinions/rules/testing/conllu.js";
import { packageFile } from "../../src/package-files.js";
import { sampleReviews } from "../../src/sentiment/testing/reviews.js";

/** Small files under the names that the manual's examples use. */
export function exampleFiles() {
  const { data } = Papa.parse(readFileSync(packageFile("examples/hotels.csv"), "utf8"), { header: true });
  const reviews = data.slice(0, 30);
  const later = Papa.unparse(data.slice(30, 40));
  const scored = (rows) => rows.map((row, at) => ({ ...row, room: row.rating, service: 1 + (at % 5) }));
  const aspects = ["room", "service", "food", "swim", "location"];
  return {
    "reviews.csv": Papa.unparse(reviews),
    "new-reviews.csv": later,
    "exports/spring.csv": Papa.unparse(reviews),
    "exports/summer.csv": later,
    "reviews.txt": reviews[0].text,
    "scored.csv": Papa.unparse(scored(reviews)),
    "new-scored.csv": Papa.unparse(scored(data.slice(30, 40))),
    // A model of entities needs ten of them, with ten reviews each.
    "hotels.csv": Papa.unparse(data.slice(0, 120).map((row, at) => ({ ...row, hotel: `Hotel ${at % 10}` }))),
    "labelled.csv": Papa.unparse(
      sampleReviews(10).map(({ text, polarity }, at) => ({ text, aspect: aspects[at % aspects.length], polarity })),
    ),
    "survey.csv": Papa.unparse(reviews.map(({ text, rating }) => ({ Q1: text, rating: 2 * rating }))),
    "survey.xlsx": workbook({
      Answers: [["Anything else?", "Q3"], ...reviews.map(({ text, rating }) => [text, 2 * rating])],
    }),
    "words.csv": "term,aspect,polarity\nyurt,room,\n",
    "trees.conllu": conllu("Oda/NOUN/2/nsubj temizdi/ADJ/0/root"),
  };
}
