/** What a worker thread does for the service's text requests. */
import type { Polarity } from "../opinions/opinion.js";
import { loadReader, type Reader } from "../pipeline/load-reader.js";
import { loadSentimentModel, type SentimentModel } from "../sentiment/sentiment-model.js";
import { round } from "../statistics.js";
import { parseText } from "../syntax/parse-file.js";
import type { ModelFile } from "./models.js";
import type { OpinionsRequest } from "./schemas.js";

type ReaderChoice = Omit<OpinionsRequest, "text" | "texts">;

export type TextWork =
  | { kind: "opinions" | "sentiment"; reader: ReaderChoice }
  | { kind: "saved-sentiment"; model: ModelFile }
  | { kind: "parse"; language: ReaderChoice["language"] };

interface Sentiment {
  polarity: Polarity | null;
  probability: number | null;
}

const MOST_KEPT = 16;
const kept = new Map<string, Reader | SentimentModel>();

async function keep<Loaded extends Reader | SentimentModel>(
  choice: object,
  load: () => Loaded | Promise<Loaded>,
): Promise<Loaded> {
  const key = JSON.stringify(choice);
  const loaded = (kept.get(key) as Loaded | undefined) ?? (await load());
  // Put back last, so that the first is the one that has gone longest unused.
  kept.delete(key);
  kept.set(key, loaded);
  if (kept.size > MOST_KEPT) kept.delete(kept.keys().next().value as string);
  return loaded;
}

function asSentiment(favourable: number | null): Sentiment {
  if (favourable === null) return { polarity: null, probability: null };
  const probability = round(Math.max(favourable, 1 - favourable), 3);
  return { polarity: favourable >= 0.5 ? "positive" : "negative", probability };
}

/** One answer for each text. */
export async function answerTexts({ work, texts }: { work: TextWork; texts: string[] }): Promise<object[]> {
  if (work.kind === "parse") return texts.map((text) => ({ conllu: [...parseText(text, work)].join("") }));
  if (work.kind === "saved-sentiment") {
    const model = await keep(work.model, () => loadSentimentModel(work.model.path));
    return model.predict(texts).map(({ polarity, probability }) => ({ polarity, probability }));
  }
  const readings = (await keep(work.reader, () => loadReader(work.reader))).read(texts);
  return work.kind === "opinions" ? readings : readings.map(({ sentiment }) => asSentiment(sentiment));
}
