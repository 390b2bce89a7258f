/** One way of reading a word as a dictionary form and its endings. */
export interface Stem {
  /** Folded. Turkish verbs are infinitives. */
  text: string;
  /** Whether an ending reverses the meaning: `beğenmedik`, `sorunsuz`. */
  negated?: boolean;
  /** Whether the ending is one that only a judging word takes: `nicer`, `rudely`. */
  graded?: boolean;
}

/** The words that bound, strengthen or reverse an opinion. */
export interface Grammar {
  /** "and", "or" */
  joiners: ReadonlySet<string>;
  /** The joiners that a negation reaches across: "not clean or quiet". */
  alternatives: ReadonlySet<string>;
  /** Words that open a new clause: "but", "because". */
  clauseOpeners: ReadonlySet<string>;
  /** "very" */
  degrees: ReadonlySet<string>;
  /** Degrees that make any quality a fault: "too". */
  excesses: ReadonlySet<string>;
  /** Negations that stand before what they deny. */
  negatesNext: RegExp;
  /** Negations that stand after it. */
  negatesPrevious: RegExp | null;
  /** Negations that, next to a thing, say that it is missing: "no", "yok". */
  absences: RegExp;
  /** Matches the words around a negation that denies nothing: "not only", "could not be better". */
  falseNegation: RegExp;
  /** Matches the words around a quality that was only wished for: "could be cleaner". */
  wish: RegExp;
}

/** All that Starsift knows of a language, apart from its lexicons and models. Words are folded. */
export interface LanguageData {
  abbreviations: ReadonlySet<string>;
  /** Whether `3.` is how the language writes "third". */
  ordinalsTakeStop: boolean;
  stopWords: ReadonlySet<string>;
  /** Frequent words of reviews which, with the stop words, give the language away. */
  commonWords: ReadonlySet<string>;
  /** Matches a lower-case word whose letters or ending are typical of the language. */
  typicalSpelling: RegExp;
  /** Every reading of a word, the longest stem first. */
  stems(word: string): Stem[];
  /** One form for all the inflections of a word, found without a lexicon. */
  lightStem(word: string): string;
  grammar: Grammar;
}

/** The set of the words in a text, for writing word lists compactly. */
export function wordSet(words: string): ReadonlySet<string> {
  return new Set(words.trim().split(/\s+/));
}
