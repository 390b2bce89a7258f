/** The reader reads sentence by sentence, so labels of whole reviews are handed to the sentences that they fit best. */
import { type Language, loadReader, type Sentence } from "../../src/index.js";
import { indexOfLargest } from "../../src/statistics.js";
import { type Example, labelledExamples } from "./examples.js";
import type { CorpusLabel, LabelledRow, LabelledSource } from "./sources.js";

/** A sentence's score for an aspect of its review: below the first it is not about it, and above the second it is. */
const [UNLIKELY, LIKELY] = [0.1, 0.6];
const OTHER_POLARITY = 0.3;

/** The shipped reader finds the sentences. The labels alone say which aspects and polarities there are. */
export async function examplesBySentence(rows: LabelledRow[], source: LabelledSource): Promise<Example[]> {
  const reader = await loadReader({ domain: source.domain, language: source.corpus.slice(0, 2) as Language });
  const aspectsOf = (label: CorpusLabel): string[] => source.aspectsOf?.(label) ?? [];
  const scoreOf = ({ scores }: Sentence, label: CorpusLabel): number =>
    Math.max(0, ...aspectsOf(label).map((aspect) => scores[aspect] ?? 0));
  const fitOf = (sentence: Sentence, label: CorpusLabel): number => {
    const agrees = sentence.opinions.some(
      ({ aspect, polarity }) => polarity === label.polarity && aspectsOf(label).includes(aspect ?? ""),
    );
    return scoreOf(sentence, label) * (agrees ? 1 : OTHER_POLARITY);
  };

  return rows.flatMap(({ text, labels }) => {
    const [{ sentences }] = reader.read([text]);
    const best = labels.map((label) => indexOfLargest(sentences.map((sentence) => fitOf(sentence, label))));
    return sentences.flatMap((sentence, index) => {
      const own = labels.filter((label, i) => best[i] === index || fitOf(sentence, label) > LIKELY);
      const possible = labels.filter((label) => scoreOf(sentence, label) > UNLIKELY).flatMap(aspectsOf);
      const covers = source.covers?.filter((aspect) => !possible.includes(aspect));
      return labelledExamples([{ text: text.slice(sentence.start, sentence.end), labels: own }], { ...source, covers });
    });
  });
}
