import { LANGUAGES, type Language, perLanguage } from "../../languages/language.js";
import type { StoredModel } from "../../models/model-file.js";
import { Collector } from "../../topics/collector.js";
import { fitCollection, TOPIC_MODEL_KIND, type TopicFields } from "../../topics/fit.js";
import { Labeller } from "../../topics/labeller.js";
import { corpusNotes, languageName } from "../../topics/notes.js";
import { type TopicMethod, topicSettings } from "../../topics/settings.js";
import { type LexiconData, lexiconData, openLexicons, seededAspects } from "../lexicon/lexicon-data.js";
import type { FitContext, Method, OpinionFinder } from "../method.js";
import { readDocument, type TopicReader } from "./finder.js";
import { FEWEST_OF_A_SIDE, fitStarModel } from "./star-model.js";

const SAMPLE_SIZE = 10_000;
/** Chains that start from the seeds settle long before the 1,000 sweeps of Lu et al. */
const ITERATIONS = 200;

/** Each language has its own topics and stars; one that the sample lacks is left with its seeds and lexicon. */
type Fitted = StoredModel<
  { lexicons: LexiconData; languages: Record<Language, { topics: TopicFields; bias: number | null }> },
  Partial<
    Record<`${Language}.${"counts" | "scales" | "weights"}`, Float32Array> & Record<`${Language}.keys`, Int32Array>
  >
>;

async function fit(method: TopicMethod, context: FitContext): Promise<StoredModel> {
  const { aspects, custom } = context.aspects;
  const { seed, note } = context;
  const settings = topicSettings({ method, iterations: ITERATIONS, seed }, aspects.length);
  const lexicons = await lexiconData(context.aspects, context.lexicon);
  const languages = {} as Fitted["fields"]["languages"];
  const arrays: Fitted["arrays"] = {};
  for (const language of LANGUAGES) {
    const sample = context.sample.filter((document) => document.language === language);
    const collector = new Collector(language, seededAspects(context.aspects, lexicons));
    for (const document of sample) collector.add(document);
    const collection = collector.finish();
    const topics = await fitCollection(collection, settings, context);
    const stars = fitStarModel(sample, seed);
    languages[language] = { topics: topics.fields, bias: stars?.bias ?? null };
    arrays[`${language}.counts`] = topics.arrays.counts;
    if (stars) {
      arrays[`${language}.keys`] = stars.keys;
      arrays[`${language}.scales`] = stars.scales;
      arrays[`${language}.weights`] = stars.weights;
    }
    if (sample.length === 0) continue;
    for (const message of corpusNotes(collection, custom)) note(message);
    if (!stars) {
      const needed = `${FEWEST_OF_A_SIDE} favourable ratings and ${FEWEST_OF_A_SIDE} others`;
      note(`Polarity in ${languageName(language)} comes from the lexicon: learning it from stars takes ${needed}.`);
    }
  }
  return { kind: method, fields: { lexicons, languages }, arrays };
}

function load(model: StoredModel): OpinionFinder {
  const { fields, arrays } = model as StoredModel<Fitted["fields"], Required<Fitted["arrays"]>>;
  const lexicons = openLexicons(fields.lexicons);
  const readers = perLanguage((language): TopicReader => {
    const { topics, bias } = fields.languages[language];
    const counts = arrays[`${language}.counts`];
    const [keys, scales, weights] = [
      arrays[`${language}.keys`],
      arrays[`${language}.scales`],
      arrays[`${language}.weights`],
    ];
    return {
      labeller: new Labeller({ kind: TOPIC_MODEL_KIND, fields: topics, arrays: { counts } }),
      lexicon: lexicons[language],
      stars: bias === null ? null : { keys, scales, weights, bias },
    };
  });
  const { aspects } = fields.lexicons;
  return {
    read: (documents) => documents.map((document) => readDocument(document, aspects, readers[document.language])),
  };
}

/** A seeded topic model as a way of finding opinions (Lu et al., sections III-A, III-B and VI-D). */
export function topicMethod(method: TopicMethod): Method {
  return { sampleSize: () => SAMPLE_SIZE, fit: (context) => fit(method, context), load };
}
