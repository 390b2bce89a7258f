import { openUndated } from "../input/open.js";
import type { ReviewInput } from "../input/options.js";
import { Draft } from "../output/draft.js";
import { TOPIC_FILES } from "../output/result-files.js";
import { checkDestinations } from "../pipeline/destinations.js";
import { Preview } from "../pipeline/preview.js";
import { detectLanguage } from "../text/detect-language.js";
import { fitTopics, type TopicOptions } from "./fit-topics.js";
import { languageName } from "./notes.js";
import type { TopicModel } from "./topic-model.js";

/** An aspect a line, which is easy to rename, merge or delete. */
function aspectsText(model: TopicModel): string {
  const lines = Object.entries(model.suggestAspects()).map(
    ([name, seeds]) => `  ${JSON.stringify(name)}: [${seeds.map((seed) => JSON.stringify(seed)).join(", ")}]`,
  );
  return `{\n${lines.join(",\n")}\n}\n`;
}

/** Fits a model and writes its topics, with suggested aspects if it is unseeded. */
export async function writeTopics(
  input: ReviewInput,
  folder: string,
  options: TopicOptions & { saveModel?: string },
): Promise<TopicModel> {
  const isSeeded = options.aspects !== undefined || options.domain !== undefined;
  const names = isSeeded ? [TOPIC_FILES.topics] : [TOPIC_FILES.topics, TOPIC_FILES.aspects];
  await checkDestinations(input, names, { ...options, out: folder });
  const draft = new Draft(folder, names);
  try {
    const model = await fitTopics(input, options);
    draft.append(TOPIC_FILES.topics, `${JSON.stringify(model.summary, null, 2)}\n`);
    if (!isSeeded) draft.append(TOPIC_FILES.aspects, aspectsText(model));
    if (options.saveModel) await model.save(options.saveModel);
    draft.publish();
    return model;
  } finally {
    draft.close();
  }
}

/** Writes a line for each review, in order, and gives their number. One in another language has no sentences. */
export async function writeLabels(
  model: TopicModel,
  input: ReviewInput,
  folder: string,
  options: TopicOptions,
): Promise<number> {
  const { language } = model.summary;
  await checkDestinations(input, [TOPIC_FILES.labels], { out: folder });
  const source = await openUndated(input, options);
  const draft = new Draft(folder, [TOPIC_FILES.labels]);
  const reviews = new Preview(source.batches, undefined, options.signal);
  let foreign = 0;
  try {
    for await (const batch of reviews.all()) {
      const lines = batch.map(({ id, text }) => {
        const isReadable = detectLanguage(text, language) === language;
        if (!isReadable) foreign++;
        return `${JSON.stringify({ id, sentences: isReadable ? model.label(text) : [] })}\n`;
      });
      draft.append(TOPIC_FILES.labels, lines.join(""));
      options.onProgress?.({ stage: "reading", reviews: reviews.taken, share: source.progress() });
    }
    draft.publish();
  } finally {
    reviews.close();
    draft.close();
  }
  if (foreign > 0)
    options.onNote?.(`Not labelled, being in a language other than ${languageName(language)}: ${foreign}.`);
  return reviews.taken;
}
