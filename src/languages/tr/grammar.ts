import { type Grammar, wordSet } from "../language-data.js";

// In `falseNegation` and `wish`, `_` stands for the judging words.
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
  negatesNext: /^ne$/,
  negatesPrevious:
    /^(?:degil|yok(?:tu|mus|tur)?$|.{2,}m(?:[iu]yor|[ae](?:di|z|mis|mesi|masi|y[ae]c[ae][kg]|yin$|y[ae]n|d[ae]n$))|(?:et|diye|soyleye)mem$|uzak$)/,
  absences:
    /^(?:yok|(?:bulun|ol|veril|yapil|degis(?:tiril)?|gel|kal|koyul|konul|gonderil)[ae]?m(?:[iu]yor|[ae](?:di|mis|m[ae]si)))/,
  falseNegation:
    /^(?!(?:.* )?ne .*\bne\b)(?:.* )?ne (?:\w+ )*_|\b(?:sadece|yalnizca) _ degil|\b(?:bu kadar|boyle|daha) _(?: \w+){0,2} (?:gor|ye|olam)/,
  wish: /\bkeske\b.* _|_(?: \w+){0,2} (?:olabilirdi|olmali\w*|olsa\w*|olmasi (?:gerek|lazim)\w*|bekler(?:di|ken)\w*|bekliyordu\w*)|\bdaha _(?: \w+)? \w+(?:[ae]bilir|m[ae]li)/,
};
