import { StarsiftError } from "../errors.js";
import { LANGUAGES, type Language } from "../languages/language.js";
import { readModel, type StoredModel } from "../models/model-file.js";
import { Network } from "../network/network.js";
import { packageFile } from "../package-files.js";
import type { SplitText } from "../text/sentences.js";
import { type Decoded, Decoder, type ParserFields } from "./decoder.js";
import type { LemmaModel } from "./lemmatizer.js";
import { createMorphology } from "./morphology.js";
import { networkView } from "./network-view.js";
import { type Segment, segmentSentence, segmentText } from "./segments.js";
import { NO_HEAD, type Tree, type Word } from "./tree.js";

/** The network's outputs for this many sentences are held at once. */
const SENTENCES_AT_ONCE = 512;
const SHIPPED_CONVENTION = 0;
const EMOJI = /^\p{Extended_Pictographic}/u;
const SYMBOL = { upos: "SYM", features: "_" };
const PUNCTUATION = { upos: "PUNCT", features: "_" };

/** A segment, and the text that its offsets index. */
interface Sentence {
  segment: Segment;
  source: string;
}

/** Tags, lemmas and dependency trees for one language. A sentence's tree never depends on the other sentences. */
export class Parser {
  readonly #network: Network;
  readonly #decoder: Decoder;
  readonly #morphology: ReturnType<typeof createMorphology>;

  constructor(readonly language: Language) {
    const path = (suffix: string): string => packageFile(`models/parser-${language}${suffix}.starsift`);
    const model = readModel<StoredModel<ParserFields>>(path(""), "parser");
    this.#network = new Network(model);
    this.#decoder = new Decoder(model.fields, this.#network.outputs);
    this.#morphology = createMorphology(readModel<LemmaModel>(path("-lemmas"), "lemmas"));
  }

  /** A tree for each sentence of raw text. A line break always ends a sentence. */
  parse(text: string): Tree[] {
    return this.#parseSentences(segmentText(text, this.language).map((segment) => ({ segment, source: text })));
  }

  /** For each text that is already split, exactly one tree for each of its sentences. */
  parseSplit(texts: SplitText[]): Tree[][] {
    const trees = this.#parseSentences(
      texts.flatMap(({ text, sentences }) =>
        sentences.map(({ tokens }) => ({ segment: segmentSentence(text, tokens, this.language), source: text })),
      ),
    );
    let next = 0;
    return texts.map(({ sentences }) => sentences.map(() => trees[next++]));
  }

  #parseSentences(sentences: Sentence[]): Tree[] {
    const { language } = this;
    const trees: Tree[] = [];
    for (let first = 0; first < sentences.length; first += SENTENCES_AT_ONCE) {
      const batch = sentences.slice(first, first + SENTENCES_AT_ONCE);
      const inputs = batch.map(({ segment }) => {
        const forms = segment.words.map(({ text }) => text);
        return { language, tokens: networkView(forms, language).map((text) => ({ text })) };
      });
      for (const [index, outputs] of this.#network.run(inputs, SHIPPED_CONVENTION).entries()) {
        trees.push(this.#assemble(batch[index], this.#decoder.decode(outputs)));
      }
    }
    return trees;
  }

  #assemble({ segment, source }: Sentence, decoded: Decoded[]): Tree {
    const { words: spans, multiwordTokens } = segment;
    const root = decoded.findIndex(({ head }) => head === NO_HEAD);
    const words = spans.map(({ start, end, text }, index): Word => {
      const isEmoji = EMOJI.test(text);
      // The network did not see the closing marks.
      const { head, relation } = decoded.at(index) ?? { head: root, relation: isEmoji ? "discourse" : "punct" };
      const tags = isEmoji ? SYMBOL : (decoded.at(index) ?? PUNCTUATION);
      const { upos } = tags;
      const { lemma, features, derivation } = this.#morphology(text, upos, tags.features);
      const word: Word = { start, end, text, lemma, upos, features, head, relation };
      if (derivation) word.derivation = derivation;
      return word;
    });
    const [start, end] = [words[0].start, words[words.length - 1].end];
    return { start, end, text: source.slice(start, end), words, multiwordTokens };
  }
}

const loaded = new Map<Language, Parser>();

/**
 * The shipped parser of a language, which is loaded once.
 *
 * @example
 * loadParser("tr").parse("Odalarımızdaki klima çalışmıyordu.")[0].words[0].lemma; // "oda"
 */
export function loadParser(language: Language): Parser {
  if (!LANGUAGES.includes(language)) {
    throw new StarsiftError(
      "LANGUAGE_UNSUPPORTED",
      `There is no parser for "${language}": use ${LANGUAGES.join(" or ")}.`,
    );
  }
  const parser = loaded.get(language) ?? new Parser(language);
  loaded.set(language, parser);
  return parser;
}
