import { type Language, perLanguage } from "../languages/language.js";
import { contentTerms } from "../text/terms.js";
import { tokenize } from "../text/tokens.js";

/** Model-written. */
const WORDS: Record<Language, Record<"wholes" | "targets" | "verdicts", string>> = {
  en: {
    wholes: "hotel resort property place stay experience restaurant product item app application thing everything",
    targets: "room food meal dish service staff people quality location area feature",
    verdicts: `good great excellent wonderful fantastic amazing awesome superb outstanding perfect best better nice fine
      lovely love loved like liked enjoy enjoyed terrific fabulous exceptional incredible brilliant decent ok okay top
      bad worse worst poor terrible horrible awful dreadful lousy disappointing disappointed disappointment hate hated
      mediocre average problem issue complaint happy unhappy impressed really extremely absolutely pretty quite bit little`,
  },
  tr: {
    wholes: "otel tesis mekan yer tatil deneyim restoran lokanta işletme ürün uygulama şey herşey",
    targets: "oda yemek hizmet servis personel çalışan kalite konum alan özellik",
    verdicts: `iyi iyiydi güzel güzeldi harika harikaydı mükemmel mükemmeldi muhteşem muhteşemdi süper süperdi şahane
      başarılı başarılıydı beğendim beğendik memnun kötü kötüydü berbat berbattı rezalet rezaletti vasat vasattı felaket
      beğenmedim beğenmedik sorun sıkıntı gerçekten gayet oldukça aşırı biraz`,
  },
};

export const vagueTerms = perLanguage((language) => {
  const termsOf = (words: string): Set<string> => new Set(contentTerms(tokenize(words), language));
  const { wholes, targets, verdicts } = WORDS[language];
  return {
    /** Names for the thing under review as a whole. */
    wholes: termsOf(wholes),
    /** Targets so broad that only what is said of them tells what to mend. */
    targets: termsOf(`${wholes} ${targets}`),
    /** Words that judge without describing. */
    verdicts: termsOf(verdicts),
  };
});
