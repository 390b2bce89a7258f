const MOST_WORDS = 100_000;
const LONGEST_WORD = 64;
/** V8 keeps a whole text alive for the sake of a slice of it that is this long or longer. */
const SHARED_SLICE = 13;

/** Caches a function of one word. The cache starts afresh when full, so memory does not grow with the input. */
export function rememberWords<Value extends NonNullable<unknown> | null>(
  compute: (word: string) => Value,
): (word: string) => Value {
  const known = new Map<string, Value>();
  return (word) => {
    if (word.length > LONGEST_WORD) return compute(word);
    let value = known.get(word);
    if (value === undefined) {
      if (known.size === MOST_WORDS) known.clear();
      const copy = word.length < SHARED_SLICE ? word : structuredClone(word);
      value = compute(copy);
      known.set(copy, value);
    }
    return value;
  };
}
