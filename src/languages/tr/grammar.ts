import { anyOf, type Grammar, wordSet } from "../language-data.js";

/** `değil`, `yok`, and verbs with the suffix `-me`. */
const NEGATIVE = anyOf(
  /^(?:degil|deil|sifir(?:di)?$|yok(?:tu|mus|tur)?$|(?:et|diye|soyleye)mem$)/,
  /^.{2,}m(?:[iu]yor|[ae](?:di|z(?:$|d|l|s)|mis|m[ae]si|y[ae]c[ae][kg]|y[ae]n$|d[ae]n$))/,
);

export const grammar: Grammar = {
  joiners: wordSet("ve veya yada ile hem & /"),
  alternatives: wordSet("ve veya yada"),
  clauseOpeners: wordSet(
    "ama fakat ancak lakin yalniz cunku ragmen oysa halbuki ayrica ustelik disinda haric maalesef",
  ),
  degrees: wordSet(
    "cok cook coook gayet oldukca asiri biraz daha en son derece gercekten pek hic epey baya bayagi inanilmaz",
  ),
  excesses: wordSet("fazla"),
  articles: wordSet("bir bi"),
  copulas: null,
  // Only the second noun of a compound takes a possessive ending: `otel personeli`.
  compound: /(?<![iu]|d[ae]n?) \w+[iu](?:n[aeiu]n?|nd[ae]n?|yl[ae])?$/,
  negatesNext: /^(?:ne|sifir)$/,
  negatesPrevious: NEGATIVE,
  absences: /^sifir$/,
  negatesPredicate: NEGATIVE,
  falseNegation: anyOf(
    // One `ne` asks or exclaims; it takes two to deny.
    /^(?!.*\bne\b.*\bne\b).*\bne\b.*<(?!.* (?:degil|yok))/,
    /\b(?:sadece|yalnizca) <.*> degil/,
    /\b(?:bu kadar|boyle|daha) <.*>(?: \w+){0,2} (?:gor|ye|olam)/,
    /> (?:durulm|gecilm)/,
    // A word that ends its own clause is not denied by the next one.
    /(?:[dt][iu][kmr]?|yor\w*|er[iu][mz])> (?!degil)/,
  ),
  wish: anyOf(
    /\b(?:keske|sozde|guya|olsa(?:ydi)?(?! da))\b.*</,
    />(?: \w+)? (?:olabilirdi|olmali|olsa(?:ydi)?\b(?! da)|olmasi (?:gerek|lazim)|bekler(?:di|ken)|bekliyordu)/,
    /\bdaha <.*>(?: \w+)? \w+(?:[ae]bilir|m[ae]li)/,
    /m[ae]li(?:ydi|l[ae]r)?>/,
  ),
};
