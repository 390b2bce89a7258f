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
  /** What may stand between a judgement and the thing that follows it: "loved the", "güzel bir". */
  articles: ReadonlySet<string>;
  /** "was", or null where a subject needs no such word. */
  copulas: RegExp | null;
  /** Matches two nouns, with a space between, that make one name. */
  compound: RegExp;
  /** "very" */
  degrees: ReadonlySet<string>;
  /** Degrees that make any quality a fault: "too". */
  excesses: ReadonlySet<string>;
  /** Negations that stand before what they deny. */
  negatesNext: RegExp;
  /** Negations that stand after it. */
  negatesPrevious: RegExp | null;
  /** Negations that, before a thing, say that it is missing: "no". */
  absences: RegExp;
  /** Negations that, after a thing, say that it falls short: "didn't", "yok". */
  negatesPredicate: RegExp;
  /** Matches a clause whose negation denies nothing: `could not be <better>`. The judgement is in angle brackets. */
  falseNegation: RegExp;
  /** Matches a clause whose judgement was only wished for: `could be <cleaner>`. */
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
  /** The forms under which a lexicon may list the verb with this lemma. */
  verbEntries(lemma: string): string[];
  /** One form for all the inflections of a word, found without a lexicon. */
  lightStem(word: string): string;
  grammar: Grammar;
}

/** The set of the words in a text, for writing word lists compactly. */
export function wordSet(words: string): ReadonlySet<string> {
  return new Set(words.trim().split(/\s+/));
}

/** A pattern that matches wherever one of `patterns` does. */
export function anyOf(...patterns: RegExp[]): RegExp {
  return new RegExp(patterns.map(({ source }) => source).join("|"));
}
