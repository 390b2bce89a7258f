import { LANGUAGES } from "../../languages/language.js";
import { loadParser } from "../../syntax/parser.js";
import type { Tree } from "../../syntax/tree.js";
import type { Lexicon } from "../lexicon/lexicon.js";
import { type LexiconData, lexiconData, openLexicons } from "../lexicon/lexicon-data.js";
import { lexiconSentiment } from "../lexicon/lexicon-opinions.js";
import type { Document, Method } from "../method.js";
import type { Opinion, Reading, Sentence } from "../opinion.js";
import { polarityScores, treeOpinions } from "./relations.js";

/** A bare "the breakfast" is praise under "liked", and a complaint under "disliked". */
function hinted(opinion: Opinion, { hints = [] }: Document): Opinion {
  const mentioned = opinion.opinion ? null : opinion.target;
  const hint = mentioned && hints.find(({ start, end }) => start <= mentioned.start && mentioned.end <= end);
  return hint ? { ...opinion, polarity: hint.polarity } : opinion;
}

/** Each aspect's share of the terms in a sentence. */
function aspectShares(opinions: Opinion[]): Pick<Sentence, "aspect" | "scores"> {
  const terms = Object.entries(polarityScores(opinions))
    .map(([aspect, { positive, negative, neutral }]) => ({ aspect, count: positive + negative + neutral }))
    .sort((a, b) => b.count - a.count);
  const total = terms.reduce((sum, { count }) => sum + count, 0);
  const scores = Object.fromEntries(terms.map(({ aspect, count }) => [aspect, count / total]));
  return { aspect: terms[0]?.aspect ?? null, scores };
}

function readDocument(document: Document, trees: Tree[], lexicon: Lexicon): Reading {
  const sentences = document.sentences.map(({ start, end }, index): Sentence => {
    const opinions = treeOpinions(document.text, trees[index], lexicon).map((opinion) => hinted(opinion, document));
    return { start, end, ...aspectShares(opinions), opinions };
  });
  return { sentiment: lexiconSentiment(sentences.flatMap(({ opinions }) => opinions)), sentences };
}

/** Lexicon rules over dependency trees (Özdemir 2023, section 3). Nothing is learned: the model is the lexicon. */
export const rules: Method = {
  sampleSize: () => 0,
  fit: async ({ aspects, lexicon }) => ({ kind: "rules", fields: await lexiconData(aspects, lexicon), arrays: {} }),
  load(model) {
    const lexicons = openLexicons(model.fields as LexiconData);
    return {
      read(documents) {
        const readings = new Map<Document, Reading>();
        for (const language of LANGUAGES) {
          const own = documents.filter((document) => document.language === language);
          if (own.length === 0) continue;
          for (const [index, trees] of loadParser(language).parseSplit(own).entries()) {
            readings.set(own[index], readDocument(own[index], trees, lexicons[language]));
          }
        }
        return documents.flatMap((document) => readings.get(document) ?? []);
      },
    };
  },
};
