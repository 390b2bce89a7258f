/** Folded words whose full stop does not end a sentence. */
export const abbreviations: string[] = "dr prof doc av sn bkz orn mah cad sok apt yrd uzm ltd sti yy hz".split(" ");
