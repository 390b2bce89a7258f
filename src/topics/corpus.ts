/** Documents as word numbers. Every document and sentence keeps its place, even when it has no words. */
export interface Corpus {
  words: Uint32Array;
  /** Where each sentence starts in `words`, and where the last one ends. */
  sentenceStarts: Uint32Array;
  /** Where each document starts among the sentences, and where the last one ends. */
  documentStarts: Uint32Array;
}

const CHUNK = 2 ** 16;

/** A list that grows without copying, and ends up in memory that threads share. */
class NumberList {
  length = 0;
  readonly #chunks: Uint32Array[] = [];

  push(value: number): void {
    if (this.length % CHUNK === 0) this.#chunks.push(new Uint32Array(CHUNK));
    this.#chunks[Math.floor(this.length / CHUNK)][this.length++ % CHUNK] = value;
  }

  drain(): Uint32Array {
    const values = new Uint32Array(new SharedArrayBuffer(4 * this.length));
    this.#chunks.splice(0).forEach((chunk, index) => {
      values.set(chunk.subarray(0, this.length - index * CHUNK), index * CHUNK);
    });
    return values;
  }
}

export class CorpusBuilder {
  readonly #words = new NumberList();
  readonly #sentenceStarts = new NumberList();
  readonly #documentStarts = new NumberList();

  get tokens(): number {
    return this.#words.length;
  }

  add(sentences: number[][]): void {
    this.#documentStarts.push(this.#sentenceStarts.length);
    for (const sentence of sentences) {
      this.#sentenceStarts.push(this.#words.length);
      for (const word of sentence) this.#words.push(word);
    }
  }

  /** Ends the corpus. `renumbered` gives each word's final number, or -1 to leave it out. */
  finish(renumbered: Int32Array): Corpus {
    this.add([[]]);
    const words = this.#words.drain();
    const sentenceStarts = this.#sentenceStarts.drain();
    let kept = 0;
    let token = 0;
    for (let sentence = 1; sentence < sentenceStarts.length; sentence++) {
      for (; token < sentenceStarts[sentence]; token++) {
        if (renumbered[words[token]] >= 0) words[kept++] = renumbered[words[token]];
      }
      sentenceStarts[sentence] = kept;
    }
    return { words: words.subarray(0, kept), sentenceStarts, documentStarts: this.#documentStarts.drain() };
  }
}

function startsOf(lists: unknown[][]): Uint32Array {
  const starts = new Uint32Array(lists.length + 1);
  for (let index = 0; index < lists.length; index++) starts[index + 1] = starts[index] + lists[index].length;
  return starts;
}

/** A small corpus, from documents that are lists of sentences. */
export function corpusOf(documents: number[][][]): Corpus {
  const sentences = documents.flat();
  return {
    words: Uint32Array.from(sentences.flat()),
    sentenceStarts: startsOf(sentences),
    documentStarts: startsOf(documents),
  };
}
