const PLAIN = /^[a-z]*$/;

/**
 * The form under which spellings of one word meet: lower case, without accents, Turkish letters or apostrophes.
 * `ÇALIŞMIYOR`, `çalışmıyor` and `calismiyor` fold alike, and so do `weren’t` and `werent`.
 */
export function fold(text: string): string {
  const lower = text.toLowerCase();
  if (PLAIN.test(lower)) return lower;
  return lower
    .normalize("NFKD")
    .replace(/\p{M}|(?<=\p{L})(?:['’‘`]| \u0301)(?=\p{L})/gu, "")
    .replaceAll("ı", "i");
}
