import type { Span } from "../text/tokens.js";
import { formatFeatures, type Tree, type Word } from "./tree.js";

const DERIVATION_NAMES = { with: "With", without: "Without" };

// The parser's words share a few maps of features.
const featureColumns = new WeakMap<Word["features"], string>();

function featureColumn({ features }: Word): string {
  let column = featureColumns.get(features);
  if (column === undefined) {
    column = formatFeatures(features);
    featureColumns.set(features, column);
  }
  return column;
}

function miscColumn(isJoined: boolean, { derivation }: Partial<Word> = {}): string {
  if (!derivation) return isJoined ? "SpaceAfter=No" : "_";
  const notes = `Derivation=${DERIVATION_NAMES[derivation.kind]}|DerivedFrom=${derivation.stem}`;
  return isJoined ? `${notes}|SpaceAfter=No` : notes;
}

function writeSentence({ words, multiwordTokens }: Tree, id: string | number): string {
  let text = "";
  let rows = "";
  let nextRange = 0;
  let coveredUntil = -1;
  /** Adds a token to the text, and tells whether the next follows it with no space. */
  const spell = (token: Span, last: number): boolean => {
    const next: Word | undefined = words[last + 1];
    const isJoined = next?.start === token.end;
    text += next && !isJoined ? `${token.text} ` : token.text;
    return isJoined;
  };
  for (const [index, word] of words.entries()) {
    const range = multiwordTokens.at(nextRange);
    if (range?.first === index) {
      const misc = miscColumn(spell(range, range.last));
      rows += `${index + 1}-${range.last + 1}\t${range.text}\t_\t_\t_\t_\t_\t_\t_\t${misc}\n`;
      coveredUntil = range.last;
      nextRange++;
    }
    const misc = miscColumn(index > coveredUntil && spell(word, index), word);
    const tags = `${word.upos}\t${word.xpos ?? "_"}\t${featureColumn(word)}`;
    rows += `${index + 1}\t${word.text}\t${word.lemma}\t${tags}\t${word.head + 1}\t${word.relation}\t_\t${misc}\n`;
  }
  return `# sent_id = ${id}\n# text = ${text}\n${rows}\n`;
}

/** Writes trees in CoNLL-U. Those with no `id` are numbered by their place, counting from `firstNumber`. */
export function writeConllu(trees: Tree[], firstNumber = 1): string {
  return trees.map((tree, index) => writeSentence(tree, tree.id ?? firstNumber + index)).join("");
}
