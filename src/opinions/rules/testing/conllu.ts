/** CoNLL-U for a sentence written as `form/UPOS/head/relation`, with an optional `/lemma`. */
export function conllu(sentence: string): string {
  const lines = sentence
    .trim()
    .split(/\s+/)
    .map((word, index) => {
      const [form, upos, head, relation, lemma = "_"] = word.split("/");
      return [index + 1, form, lemma, upos, "_", "_", head, relation, "_", "_"].join("\t");
    });
  return `${lines.join("\n")}\n\n`;
}
