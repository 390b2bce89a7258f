/** Turkish suffix chains, on folded words: `i` stands for i and ı, `u` for u and ü. */
import { type Stem, wordSet } from "../language-data.js";

const I = "[iu]";
const A = "[ae]";
const AFTER_VOWEL = "(?<=[aeiou])";
const AFTER_CONSONANT = "(?<![aeiou])";
const D = "(?:d|(?<=[cfhkpst])t)";
/** A sound that is there only to keep two vowels, or two consonants, apart. */
const buffer = (consonant: string): string => `(?:${AFTER_VOWEL}${consonant}|${AFTER_CONSONANT})`;
const LINK = `(?:${AFTER_CONSONANT}${I}|${AFTER_VOWEL})`;
const Y = buffer("y");

const PLURAL = `l${A}r`;
const CASE = `(?:${Y}(?:${I}|${A}|l${A})|${D}${A}n?|${buffer("n")}${I}n)`;
const OWNED = `(?:${LINK}(?:m|[mn]${I}z)${CASE}?|${buffer("s")}${I}(?:n(?:${I}n?|${A}|d${A}n?)|yl${A})?)`;
const RELATIVE = `(?:(?<=[dt]${A}|n)ki(?:${PLURAL}${CASE}?|n${I}n?|n${A}|nd${A}n?)?)`;
const PAST_PERSON = `(?:[mnk]|n${I}z|${PLURAL})?`;
const PERSON = `(?:${Y}${I}[mz]|s${I}n(?:${I}z)?|${PLURAL})`;
const COPULA = `(?:${Y}(?:(?:${D}${I}|s${A})${PAST_PERSON}|m${I}s${PERSON}?|ken)|${PERSON}?(?:${D}${I}r)?)`;
const NOUN_ENDING = `(?:${PLURAL})?(?:${OWNED}|${CASE})?${RELATIVE}?${COPULA}`;

const TENSE = `(?:${LINK}yor|m${I}s|${Y}${A}c${A}[kg]|(?:${AFTER_CONSONANT}[aeiu])?r|m${A}l${I}|m${A}kt${A})`;
const PARTICIPLE = `(?:${D}${I}[kg]|${Y}${A}n|${Y}${A}c${A}[kg]|m${A}k?)`;
const CONVERB = `${Y}(?:${I}p|${A}r${A}k|${I}nc${A}|${I}n(?:${I}z)?)`;
const VERB_ENDING = `(?:${Y}${A}bil)?(?:(?:${D}${I}|s${A})${PAST_PERSON}(?:yd${I}${PAST_PERSON})?|${TENSE}(?:${PLURAL})?${COPULA}|${PARTICIPLE}${NOUN_ENDING}|${CONVERB})`;
const NEGATIVE_ENDING = `(?:${Y}${A})?m(?:${I}yor(?:${PLURAL})?${COPULA}|${A}(?:z(?:${PLURAL})?${COPULA}|m|y${I}z|d${A}n|(?!y${I}$)${VERB_ENDING}))`;
const PASSIVE = `(?:${LINK}n|${I}l|n${I}l)?`;

const ending = (pattern: string): RegExp => new RegExp(`${pattern}$`, "y");
const NOUN = ending(NOUN_ENDING);
const HAVING = ending(`l${I}[kg]?${NOUN_ENDING}`);
const LACKING = ending(`s${I}z(?:l${I}[kg]|c${A})?${NOUN_ENDING}`);
const VERB = ending(PASSIVE + VERB_ENDING);
const NEGATIVE_VERB = ending(PASSIVE + NEGATIVE_ENDING);

/** Longer than any real word; it keeps the work for one word bounded. */
const LONGEST_WORD = 40;
const HARD: Record<string, string> = { g: "k", b: "p", d: "t" };

function endsWith(word: string, cut: number, pattern: RegExp): boolean {
  pattern.lastIndex = cut;
  return pattern.test(word);
}

/** The word up to `cut` and, where a vowel has softened its last sound (`yatağı`), the hard form too. */
function rootsAt(word: string, cut: number): string[] {
  const hard = /[aeiu]/.test(word[cut]) && HARD[word[cut - 1]];
  return hard ? [word.slice(0, cut), word.slice(0, cut - 1) + hard] : [word.slice(0, cut)];
}

export function infinitives(root: string): string[] {
  return [`${root}mak`, `${root}mek`];
}

export function stems(word: string): Stem[] {
  const found: Stem[] = [{ text: word }];
  const add = (texts: string[], negated = false): number => found.push(...texts.map((text) => ({ text, negated })));
  for (let cut = word.length > LONGEST_WORD ? 0 : word.length - 1; cut >= 2; cut--) {
    const roots = rootsAt(word, cut);
    if (endsWith(word, cut, NEGATIVE_VERB)) add(roots.flatMap(infinitives), true);
    else if (endsWith(word, cut, VERB)) add(roots.flatMap(infinitives));
    if (endsWith(word, cut, NOUN) || endsWith(word, cut, HAVING)) add(roots);
    if (endsWith(word, cut, LACKING)) add([`${roots[0]}li`, `${roots[0]}lu`, roots[0]], true);
    // `-iyor` swallows the last vowel of its verb: bekle, bekliyor.
    if (/^[iu]yor/.test(word.slice(cut)) && word[cut - 1] !== "m") add([`${roots[0]}amak`, `${roots[0]}emek`]);
  }
  return found;
}

/** Frequent words that are shorter than `SHORTEST_STEM`, or whose end looks like a suffix. */
const ROOTS = wordSet(`
  abla adana aile akraba aksam aksi alaka alan alisveris animasyon anne araba arkadas asci ayakkabi bahce bakim balkon
  banyo bar bardak batarya beden bey bilgi bina bolge bufe cadde calisan canta cay cesit ceza cocuk corba deneyim
  deniz disari donanim dondurma durum dus duzen eglence ekran eski esya ev fatura fayda fiyat garanti garson gece
  gorevli gun guncelleme gurultu hafta hamam hanim harika hata hatira hava havlu havuz hediye hiz icecek icerik ilgi
  ilgili imkan insan iptal iskele isletme iyi kahvalti kahve kalite kamera kapi kargo kisi klima klozet kofte koku
  konaklama konum kotu kullanici kullanim kum kurulum kurye kutu lahmacun lavabo lobi lokasyon maalesef makarna makine
  malzeme manzara marka masa mekan memnun menu mesafe meyve meze minibar misafir musteri mutfak nokta oda odeme ortam
  oyun pahali para parca pencere perde performans personel pide pil pizza porsiyon reklam resepsiyon restoran
  rezervasyon sahane sahip salata salon samimi satici sauna sebep sehir servis ses sifre sigara sikinti sistem sorun
  sos sunum super sure surum tasarim tat tatli tavsiye taze temiz tesis teslimat ulasim urun uygulama uygun uyku yakin
  yardim yardimci yeni yer yil yol yorum yuz zaman zayif zengin
`);
/** Frequent verbs. Others are cut as if they were nouns. */
const VERBS = wordSet(`
  acilmak almak aramak bayilmak begenmek beklemek bulmak bulunmak calismak cikmak demek dusunmek etmek gecirmek gelmek
  getirmek girmek gitmek gondermek gormek ilgilenmek istemek kalmak kokmak konaklamak kullanmak olmak sevmek soylemek
  vermek yapmak yasamak
`);
const SHORTEST_STEM = 4;

export function lightStem(word: string): string {
  if (ROOTS.has(word) || word.length > LONGEST_WORD) return word;
  const verb = stems(word).find(({ text }) => VERBS.has(text));
  let stem = word;
  for (let cut = word.length - 1; cut >= 2; cut--) {
    if (!endsWith(word, cut, NOUN)) continue;
    const roots = rootsAt(word, cut);
    const known = roots.find((root) => ROOTS.has(root));
    if (known) return known;
    const splitsAdjective = /[^aeiou]l$/.test(roots[0]);
    if (cut >= SHORTEST_STEM && !splitsAdjective) stem = roots[0];
  }
  // `beğenmedik` must not meet `beğendik`.
  if (verb) return verb.negated ? verb.text.replace(/m([ae])k$/, "m$1m$1k") : verb.text;
  // A stem that looks inflected is cut again, or `perde` and `perdesi` would not meet.
  if (stem !== word) return lightStem(stem);
  return word.replace(/(?<=...)[gbd]$/, (soft) => HARD[soft]);
}
