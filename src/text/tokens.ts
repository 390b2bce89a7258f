/** A piece of text. Offsets are UTF-16 code units. */
export interface Span {
  start: number;
  end: number;
  text: string;
}

const MARKUP = /<\/?[a-zA-Z][^<>]{0,200}>/u;
const ADDRESS = /(?:https?:\/\/|www\.)[^\s<>]*[^\s<>.,;:!?)"']/u;
const NUMBER = /\d+(?:[.,:]\d+)+/u;
const WORD = /[\p{L}\p{N}][\p{L}\p{N}\p{M}]*(?:['’‘`´]\p{L}[\p{L}\p{M}]*)*/u;
const EMOTICON = /[:;]-?[()]+|:D\b/u;
const PUNCTUATION_RUN = /[!?]+|\.+|-+|\*+/u;
const SYMBOL = /[^\s\p{M}\p{Cf}\p{Cc}]/u;

const TOKEN = new RegExp(
  [MARKUP, ADDRESS, NUMBER, WORD, EMOTICON, PUNCTUATION_RUN, SYMBOL].map((part) => part.source).join("|"),
  "gu",
);

/** Words, numbers and marks, in any language. HTML tags are left out; `weren't` and `İzmir'de` stay whole. */
export function tokenize(text: string): Span[] {
  const tokens: Span[] = [];
  TOKEN.lastIndex = 0;
  for (let match = TOKEN.exec(text); match; match = TOKEN.exec(text)) {
    const token = match[0];
    const isMarkup = token.length > 1 && token.startsWith("<");
    if (!isMarkup) tokens.push({ start: match.index, end: TOKEN.lastIndex, text: token });
  }
  return tokens;
}

/** Whether a token is a word or a number, as opposed to punctuation or an emoji. */
export function isWord(token: string): boolean {
  return /^[\p{L}\p{N}]/u.test(token);
}
