/** Folded words whose full stop does not end a sentence. */
export const abbreviations: string[] =
  "mr mrs ms dr prof st mt ft vs approx appr apx incl excl esp sq jr sr ca cf dept".split(" ");
