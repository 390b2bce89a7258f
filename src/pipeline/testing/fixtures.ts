/** Model-written reviews, and folders for their results. */

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { scratchFolder } from "../../../tests/testing/scratch.js";
import { jsonLines } from "../../input/testing/files.js";
import { RESULT_FILES } from "../../output/result-files.js";
import { seededRandom } from "../../random.js";
import { digest } from "../reading-cache.js";

const PRAISE = ["The staff were friendly and helpful.", "Our room was spacious.", "Breakfast was delicious."];
const COMPLAINTS = ["The receptionist was rude.", "The bathroom was dirty.", "The pool was cold and crowded."];

export function hotelReviews(count: number) {
  const random = seededRandom(1);
  return Array.from({ length: count }, (_, index) => {
    const liked = [0, 1, 2, 3].map(() => random() < 0.6);
    const said = liked.map((good) => (good ? PRAISE : COMPLAINTS)[Math.floor(random() * 3)]);
    return {
      id: `r${index}`,
      entity: ["Harbour Inn", "Pine Lodge"][index % 2],
      user: `guest-${index}`,
      date: new Date(Date.UTC(2025, 0, 1 + index)).toISOString().slice(0, 10),
      rating: 1 + liked.filter(Boolean).length,
      text: `We stayed at this hotel for a few nights, with booking number ${index}. ${said.join(" ")}`,
    };
  });
}

/** Gives new paths in a folder that goes when the file's tests end. */
export function scratchPaths() {
  const root = scratchFolder();
  let count = 0;
  return (suffix = "") => join(root, `${count++}${suffix}`);
}

export function writeRows(path: string, rows: object[]) {
  writeFileSync(path, jsonLines(rows));
  return path;
}

/** The digest of each result file. */
export function resultsIn(folder: string) {
  return Object.fromEntries(RESULT_FILES.map((name) => [name, digest(readFileSync(join(folder, name)))]));
}
