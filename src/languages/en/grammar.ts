import { anyOf, type Grammar, wordSet } from "../language-data.js";

// `t` and `nt` are what is left of "didn t" and "did n't".
const NOT =
  "not|never|hardly|barely|scarcely|rarely|seldom|cannot|n?t|(?:is|are|was|were|do|does|did|has|have|had|ca|could|wo|would|should|ai)nt";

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
  articles: wordSet("the a an our my their this little"),
  copulas: /^(?:is|are|was|were)(?:nt)?$/,
  compound: /./,
  negatesNext: new RegExp(`^(?:no|none|nowhere|nothing|nobody|neither|nor|without|zero|lack(?:s|ed|ing)?|${NOT})$`),
  negatesPrevious: null,
  absences: /^(?:no|zero|lack(?:s|ed|ing)?)$/,
  negatesPredicate: new RegExp(`^(?:${NOT})$`),
  falseNegation: anyOf(
    /\b(?:not (?:only|just|to mention)|nothing (?:but|short)|no (?:doubt|wonder|matter)|without (?:a )?(?:doubt|question))\b/,
    /\b(?:could|can?|never)(?: ?no?t| t)?\b.* (?:more <|(?:such|so)(?: an?)? <|<.*>(?: \w+){0,3} (?:enough|more)\b)/,
    /\b(?:(?:could|can?|does) ?(?:no?t|t|hardly)|never)\b.* <(?:\w+er|worse)>/,
    /\b(?:not|never|t|\w+nt) (?:believe|hesitate|wait)\b/,
  ),
  wish: anyOf(
    /\b(?:could|should|might)(?:ve| have| of)?(?: \w+)? (?:been|be|use|do with)(?: \w+){0,4} </,
    /\b(?:wish(?:ed)?|if only|so much for|hop(?:ed|ing)|expect(?:ed|ing)|(?:supposed|used|needs?) to be|needs? (?:an?|some))(?: (?!and )\w+){0,4} </,
    /\b(?:far from|less(?: than)?|anything but|supposedly|would(?:ve| have) been) </,
  ),
};
