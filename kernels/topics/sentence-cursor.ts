import { Cursor } from "./gibbs";
import { documentCount, firstSentence, firstToken } from "./tables";

/** A cursor for models that tell a document's sentences apart. Its `end` is that of the sentence. */
@unmanaged
export class SentenceCursor extends Cursor {
  nextSentence: u32;
  nextDocument: u32;
  endDocument: u32;

  walk(from: u32, to: u32): void {
    this.nextDocument = from;
    this.endDocument = to;
    this.nextSentence = firstSentence(from);
    this.token = this.end = 0;
  }
}

/** Moves to the next sentence that has a token, calling the model's `enterDocument` and `enterSentence`. */
export function findSentence<Place>(place: Place): bool {
  do {
    while (place.nextSentence === firstSentence(place.nextDocument)) {
      if (place.nextDocument === place.endDocument) return false;
      place.enterDocument(place.nextDocument++);
    }
    place.token = firstToken(place.nextSentence);
    place.end = firstToken(++place.nextSentence);
  } while (place.token === place.end);
  place.enterSentence(place.nextSentence - 1);
  return true;
}

/** Gives each cursor the documents of about half the tokens. */
export function halveCorpus(a: SentenceCursor, b: SentenceCursor): void {
  const half = (firstToken(firstSentence(documentCount)) - firstToken(0)) >> 1;
  let middle: u32 = 0;
  while (firstToken(firstSentence(middle)) - firstToken(0) < half) middle++;
  a.walk(0, middle);
  b.walk(middle, documentCount);
}
