import type { LexiconEntry } from "../../domains/lexicon-entry.js";
import { termWords } from "../../domains/term-words.js";
import { languageData } from "../../languages/index.js";
import { type Language, perLanguage } from "../../languages/language.js";
import type { Stem } from "../../languages/language-data.js";
import { fold } from "../../text/fold.js";
import { rememberWords } from "../../text/remember-words.js";

/** A token, with its lemma where a parser has found one. */
export interface Word {
  text: string;
  lemmas?: Stem[];
}

/** The words from `first` to `last`, both included, and the entries that they stand for. */
export interface Match {
  first: number;
  last: number;
  /** The weightiest first. */
  entries: LexiconEntry[];
  /** Whether a suffix reverses it: `beğenmedik`. */
  negated: boolean;
}

interface Node {
  entries: LexiconEntry[];
  next: Map<string, Node>;
}

const STEM_READERS = perLanguage((language) =>
  rememberWords((word) => {
    const folded = fold(word);
    // "güzelll", "goood"
    const calmed = ["$1", "$1$1"].map((letters) => folded.replace(/(\p{L})\1{2,}/gu, letters));
    return [...new Set([folded, ...calmed])].flatMap(languageData[language].stems);
  }),
);

/** Where spellings fold alike (`duş`, shower; `düş`, dream), keeps the entries nearest to what was typed. */
function nearestSpelling(entries: LexiconEntry[], typed: string): LexiconEntry[] {
  if (entries.every(({ term }) => term === entries[0].term)) return entries;
  const lower = typed.toLowerCase().normalize("NFC");
  const gaps = entries.map(({ term }) => [...term.toLowerCase()].filter((letter, at) => letter !== lower[at]).length);
  const least = gaps.reduce((a, b) => Math.min(a, b));
  return entries.filter((_, index) => gaps[index] === least);
}

/** The entries of one language, ready for lookup. */
export class Lexicon {
  private readonly root: Node = { entries: [], next: new Map() };

  constructor(
    entries: readonly LexiconEntry[],
    readonly language: Language,
    /** The aspects that are looked for. Entries of any other aspect give opinions with no aspect. */
    readonly aspects: ReadonlySet<string>,
  ) {
    for (const entry of entries) {
      let node = this.root;
      for (const word of termWords(entry.term)) {
        const next = node.next.get(word) ?? { entries: [], next: new Map() };
        node.next.set(word, next);
        node = next;
      }
      node.entries.push(entry);
    }
  }

  /** Finds the entries in a sentence, left to right. The longest phrase wins, then the longest subword. */
  match(words: readonly Word[]): Match[] {
    const matches: Match[] = [];
    for (let first = 0; first < words.length; first++) {
      const match = this.longest(this.root, words, first, first);
      if (!match) continue;
      matches.push(match);
      first = match.last;
    }
    return matches;
  }

  /**
   * A subword counts only if the rest of the word is a chain of endings, which is why `odak` is not `oda`.
   * The lemma comes before the shorter subwords but after the longer: `çalışanlar` are staff, not "to work".
   */
  private readings({ text, lemmas }: Word): Stem[] {
    const stems = STEM_READERS[this.language](text);
    if (!lemmas) return stems;
    const isLonger = (stem: Stem): boolean => stem.text.length >= lemmas[0].text.length || stem.negated === true;
    return [stems[0], ...stems.filter(isLonger), ...lemmas, ...stems];
  }

  private longest(from: Node, words: readonly Word[], first: number, at: number): Match | null {
    let best: Match | null = null;
    let tried: Node[] | undefined;
    for (const { text, negated = false, graded } of this.readings(words[at])) {
      const node = from.next.get(text);
      if (!node || tried?.includes(node)) continue;
      tried = [...(tried ?? []), node];
      const next = words[at + 1]?.text === "-" ? at + 2 : at + 1;
      const longer = node.next.size > 0 && next < words.length ? this.longest(node, words, first, next) : null;
      if (longer && longer.last > (best?.last ?? at)) best = { ...longer, negated: longer.negated !== negated };
      if (best) continue;
      const entries = graded ? node.entries.filter(({ role }) => role !== "target") : node.entries;
      if (entries.length === 0) continue;
      best = { first, last: at, entries: at === first ? nearestSpelling(entries, words[at].text) : entries, negated };
    }
    return best;
  }
}
