/** What gives away a language that Starsift does not read. Words are folded. */
import { wordSet } from "../language-data.js";

const WORDS_BY_LANGUAGE = {
  german: `aber alles als auch auf aus bei das dem den der die ein eine einem einen es essen freundlich freundliches
    fruhstuck fur gab gerne gut gute guter gutes haben hat hatten ich im immer ist kann kein keine lage lecker leider mit
    nach nicht nie noch nur sauber schlecht schon schone schones sehr sich sind toll tolle tolles und uns vom von waren wieder
    wir wird wurde zimmer zu zum zur`,
  spanish: `al amable atencion bastante bien buen buena bueno comida como con de del desayuno el en es esta estaba este
    estuvo excelente fue gracias habitacion habitaciones hay la las limpieza limpio lo los lugar malo mas me mi mucho muy nada
    no nos para pero por que se servicio sin su tambien todo trato ubicacion un una`,
  italian: `abbiamo alla anche bella bellissimo bello bene buon buona buono camere che ci cibo colazione consiglio da dei
    della di disponibile gentile gli grazie ha ho il in le ma molto nel non ottima ottimo per personale pessimo piu posizione
    posto pulita pulito servizio si siamo sono stato struttura tutto`,
  french: `accueil agreable au aux avec avons beau belle bon bonne ce cest chambre chambres dans dejeuner des du elle est
    et etait je les mais merci ne nous on ou parfait pas petit pour propre qui sejour sont sur tout tres trop une vous`,
  dutch: `aan bij dat deze dit een erg eten geen goed goede hebben heel heerlijk het ik is kamer kamers lekker leuk ligging
    locatie maar mooi mooie naar niet ontbijt ook op personeel prima slecht te uit van veel voor vriendelijk was we wel werd
    wij zeer zijn`,
  portuguese: `ao as atendimento bem boa bom do dos ela em foi funcionarios limpo localizacao manha muito na nao os otima
    otimo pessimo quarto recomendo tem tudo uma`,
  nordic: `att av bra det er ett frokost frukost god har hyggelig ikke inte jag jeg med meget men mycket och og pa som til
    trevlig var veldig vi`,
  finnish: `aamiainen ei erittain hotelli huone hyva ja kaikki mutta oli ovat sijainti siisti`,
  slavic: `ale bardzo byl byla bylo czysto dobra dobre dobro dobry hotelu jako jest jsme lokalizacja nebo obsluga od odlicno
    osoblje pokoj pokoje polecam sie smo sniadanie sve velmi vrlo vse wszystko za ze`,
  romanian: `bun buna care cu curat foarte fost frumos mancare nu pe pentru recomand sunt`,
  hungarian: `az csak egy es finom hogy jo kedves minden nagyon nem reggeli szalloda szep szoba tiszta volt`,
  malay: `ada bagus banget bersih dan dengan enak ini juga kamar nyaman ramah sangat saya sekali tapi tidak untuk yang`,
  tagalog: `ako ang hindi lang maganda mga naman ng sa`,
  azerbaijani: `amma cox deyil hamiya otaq otaqlar ucun yaxsi`,
};

export const foreignWords = wordSet(Object.values(WORDS_BY_LANGUAGE).join(" "));

/** Latin letters and spellings that English and Turkish do without. `é` is left out for the sake of "café". */
export const foreignSpelling =
  /[ßäåæøœñãõáàíìóòúùèêëôąęłńśźżćčďěňřšťůžőűășțəđāēīūėįųơư\u1ea0-\u1ef9]|sch[lmnrw]|ij[kn]|(?:ung|keit|lich|zione|mente|issim[aoie]|cion)$/;
