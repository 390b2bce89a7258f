import { detectDomain } from "../../domains/detect-domain.js";
import { domainAspects } from "../../domains/domain-aspects.js";
import { readAspects } from "../../domains/read-aspects.js";
import { StarsiftError } from "../../errors.js";
import { checkOptions, type ReaderOptions } from "../../pipeline/options.js";
import type { PolarityCounts } from "../../records.js";
import type { ParsedText } from "../../syntax/read-conllu.js";
import { majorityLanguage } from "../../text/detect-language.js";
import { lexiconData, openLexicons } from "../lexicon/lexicon-data.js";
import type { Opinion } from "../opinion.js";
import { polarityScores, treeOpinions } from "./relations.js";

export type RulesOptions = Pick<ReaderOptions, "domain" | "language" | "aspects" | "lexicon" | "replaceLexicon">;

/** What the rules make of one tree. Spans index its `text`. */
export interface RuledSentence {
  id: string | null;
  text: string;
  opinions: Opinion[];
  /** Equation 1 of the paper, for each aspect that is mentioned. */
  scores: Record<string, PolarityCounts>;
}

const LONGEST_TREE = 1000;

/**
 * Finds opinions in dependency trees from any parser.
 *
 * @example
 * await applyRules(readConllu(conllu), { domain: "hotel", language: "tr" });
 */
export async function applyRules({ trees }: ParsedText, options: RulesOptions = {}): Promise<RuledSentence[]> {
  checkOptions(options);
  const overlong = trees.findIndex(({ words }) => words.length > LONGEST_TREE);
  if (overlong >= 0) {
    throw new StarsiftError("TREE_TOO_LONG", `Sentence ${overlong + 1} has over ${LONGEST_TREE} words: split it.`);
  }
  const language = options.language ?? majorityLanguage(trees.map(({ text }) => text));
  if (language === "other") {
    throw new StarsiftError(
      "LANGUAGE_UNSUPPORTED",
      "The trees seem to be neither English nor Turkish: give --language.",
    );
  }
  const domain =
    options.domain ??
    detectDomain(trees.map((tree) => ({ text: tree.text, language, sentences: [{ ...tree, tokens: tree.words }] })));
  const aspects = options.aspects ? await readAspects(options.aspects, domain) : domainAspects(domain);
  const file = options.lexicon ? { path: options.lexicon, replace: options.replaceLexicon ?? false } : undefined;
  const lexicon = openLexicons(await lexiconData(aspects, file))[language];
  return trees.map((tree) => {
    const shift = <Span extends { start: number; end: number }>(span: Span): Span => ({
      ...span,
      start: span.start - tree.start,
      end: span.end - tree.start,
    });
    const alone = { ...shift(tree), words: tree.words.map(shift), multiwordTokens: tree.multiwordTokens.map(shift) };
    const opinions = treeOpinions(tree.text, alone, lexicon);
    return { id: tree.id ?? null, text: tree.text, opinions, scores: polarityScores(opinions) };
  });
}
