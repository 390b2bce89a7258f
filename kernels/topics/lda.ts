// LDA (Griffiths and Steyvers 2004). Local LDA (Brody and Elhadad 2010) is the same with sentences for documents.
// Each document that has tokens has an f32 row of counts, and its last token has the mark 1.
import { Cursor, samplePair, sweep } from "./gibbs";
import { sampleInRegisters, stoppingBits } from "./lda-in-registers";
import { BLOCK, bump, documentCount, firstSentence, firstToken, markOf, rowBytes, TOPIC_MASK } from "./tables";

export const alphas = memory.data(16, 16);

@unmanaged
export class LdaCursor extends Cursor {
  counts: usize;

  // @inline
  take(): bool {
    const hasToken = this.token < this.end;
    if (hasToken) bump(this.counts, load<u32>(this.token) & TOPIC_MASK, -1);
    return hasToken;
  }

  // @inline
  mixture(at: usize): v128 {
    return f32x4.add(v128.load(this.counts + at), v128.load(alphas));
  }

  // @inline
  put(topic: u32): void {
    const state = load<u32>(this.token);
    bump(this.counts, topic, 1);
    store<u32>(this.token, (state & ~TOPIC_MASK) | topic);
    this.counts += rowBytes * markOf(state);
    this.token += 4;
  }
}

const FIRST = memory.data(offsetof<LdaCursor>(), 16);
const SECOND = memory.data(offsetof<LdaCursor>(), 16);

/** The second half of the corpus starts at sentence `middle`, and at row `middleRow` of the `table`. */
export function sweepLda(table: usize, middle: u32, middleRow: u32, alpha: f32): void {
  const a = changetype<LdaCursor>(FIRST);
  const b = changetype<LdaCursor>(SECOND);
  v128.store(alphas, f32x4.splat(alpha));
  a.token = firstToken(0);
  a.end = b.token = firstToken(middle);
  b.end = firstToken(firstSentence(documentCount));
  a.counts = table;
  b.counts = table + rowBytes * middleRow;
  while (rowBytes <= 4 * BLOCK && !sampleInRegisters(a, b)) {
    a.take();
    b.take();
    samplePair<LdaCursor>(a, b, stoppingBits);
  }
  sweep<LdaCursor>(a, b);
}
