import { type Grammar, wordSet } from "../language-data.js";

// In `falseNegation` and `wish`, `_` stands for the judging words.
export const grammar: Grammar = {
  joiners: wordSet("and or nor & / plus"),
  alternatives: wordSet("or nor"),
  clauseOpeners: wordSet(`
    but however although though yet except whereas while because unless until when whenever despite apart otherwise
    unfortunately sadly if since
  `),
  degrees: wordSet(`
    absolutely amazingly awfully bit completely exceptionally extremely fairly highly incredibly little more most much
    particularly perfectly pretty quite rather really ridiculously slightly so somewhat spotlessly super terribly totally
    truly very wonderfully
  `),
  excesses: wordSet("too overly excessively"),
  negatesNext:
    /^(?:no|not|never|none|nothing|nobody|neither|nor|without|hardly|barely|scarcely|rarely|seldom|cannot|zero|non|lack|lacks|lacked|lacking|stopped|stops|t|nt|(?:is|are|was|were|do|does|did|has|have|had|ca|could|wo|would|should|ai)nt)$/,
  negatesPrevious: null,
  absences: /^(?:no|zero|lack|lacks|lacked|lacking)$/,
  falseNegation:
    /\b(?:not (?:only|just|to mention)|nothing (?:but|short)|no (?:doubt|wonder|matter)|without (?:a )?(?:doubt|question))\b|\b(?:could ?n[o ]?t|can ?n?o?t|never)\b.* (?:more _|(?:such|so)(?: an?)? _|_(?: \w+){0,3} enough)|\b(?:could ?n[o ]?t|can ?n?o?t|never|does ?n[o ]?t get)\b.* _er\b/,
  wish: /\b(?:(?:could|should|might|would)(?:ve| have| of)?(?: \w+)? (?:been|be)|(?:could|should) (?:use|do with)|wish(?:ed)?|hop(?:ed|ing)|expect(?:ed|ing)|supposed to|used to be|needs? (?:to be|an?|some)|(?:far from|less than|anything but))(?: \w+){0,4} _/,
};
