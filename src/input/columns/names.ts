/** The usual names of columns, in English and Turkish. Earlier names win. */
import { fold } from "../../text/fold.js";
import type { Role } from "../options.js";

/** Besides the roles: what tells versions and copies of a review apart, and whether it was published. */
export type Field = Role | "updated" | "booking" | "status";

/** Starts the names of the columns that a nested review takes from the place around it. */
export const PARENT = "parent.";

/** The form under which `Review Text`, `review_text` and `reviewText (en)` meet. */
export function columnKey(name: string): string {
  return fold(name)
    .replace(/(?<=.)(?:\([^()]*\)|\[[^[\]]*\])/g, "")
    .replace(/[^\p{L}\p{N}]/gu, "");
}

export function columnWords(name: string): string[] {
  return fold(name.replace(/(\p{Ll})(\p{Lu})/gu, "$1 $2")).match(/[\p{L}\p{N}]+/gu) ?? [];
}

export function keys(names: string): string[] {
  return [...new Set(names.split(",").map(columnKey))];
}

const ENTITIES = `entity, entity name, hotel name, hotel, restaurant name, restaurant, product name, product title, product,
  app name, app, business name, business, property name, property, place name, place, venue, listing name, listing,
  branch, branch name, store name, store, shop, location name, company, company name, item name, item, otel adı, otel,
  otel ismi, tesis adı, tesis, restoran adı, restoran, ürün adı, ürün, ürün ismi, uygulama adı, uygulama, işletme adı,
  işletme, mekan adı, mekan, şube, şube adı, mağaza, mağaza adı, firma, firma adı, entity id, product handle, package name,
  hotel id, restaurant id, business id, place id, listing id, location id, property id, offering id, parent asin, asin,
  product id, item id, app id, product sku, sku, ürün kodu`;
const PARENT_NAMES = `${ENTITIES}, name, title, display name, display name text, ad, isim, id`;

export const USUAL_NAMES: Record<Field, string[]> = {
  text: keys(`text, review text, review body, review content, reviews.text, body, content, comment, comments, comment text,
    review comment, review, reviews, full review, customer review, guest review, user review, feedback, customer feedback,
    guest comment, guest comments, customer comment, verbatim, yorum, yorum metni, yorumlar, yorumu, yorum içeriği,
    müşteri yorumu, misafir yorumu, kullanıcı yorumu, metin, içerik, görüş, görüşler, değerlendirme metni, değerlendirme,
    inceleme, geri bildirim, sentence, cümle, message, mesaj`),
  title: keys(`title, review title, reviews.title, review headline, headline, summary, review summary, subject, heading,
    başlık, yorum başlığı, değerlendirme başlığı, konu, özet`),
  liked:
    keys(`liked, liked text, positive review, review positive, positive comment, pros, positives, positive, olumlu, olumlu yorum,
    olumlu değerlendirme, beğenilenler, beğendikleri, artılar, artıları`),
  disliked:
    keys(`disliked, disliked text, negative review, review negative, negative comment, cons, negatives, negative, olumsuz,
    olumsuz yorum, olumsuz değerlendirme, beğenilmeyenler, beğenmedikleri, eksiler, eksileri`),
  rating:
    keys(`review rating, rating, star rating, stars, star, review stars, review score, reviewer score, reviews.rating,
    overall rating, overall, overall score, ratings.overall, user rating, guest rating, customer rating, score, ratings, rate,
    bubble rating, rating value, nps, puan, puanı, genel puan, değerlendirme puanı, yorum puanı, yıldız, yıldız sayısı, skor,
    derece, değerlendirme, not`),
  date: keys(`date, review date, reviews.date, created at, created, create time, created date, date created, creation date,
    published at, published date, published, publish date, date published, posted, posted at, date posted, submitted at,
    submitted, review created, timestamp, review timestamp, unix review time, review time, datetime, time, at, tarih, tarihi,
    yorum tarihi, değerlendirme tarihi, oluşturma tarihi, zaman, zaman damgası, stay date, date of stay, konaklama tarihi`),
  entity: [...keys(ENTITIES), ...keys(PARENT_NAMES).map((key) => columnKey(PARENT) + key)],
  user: keys(`user id, reviewer id, author id, customer id, guest id, member id, profile id, kullanıcı id, müşteri id,
    müşteri no, üye no, user, username, kullanıcı, kullanıcı adı, email, email address, reviewer email, customer email,
    user email, guest email, e-posta, e-posta adresi`),
  id: keys("review id, id, comment id, _id, uuid, yorum id, yorum no, değerlendirme no"),
  aspects: keys("aspect ratings, subratings, review detailed rating, category ratings, ratings, alt puanlar"),
  updated: [],
  booking: keys("reservation number, booking number, rezervasyon numarası, rezervasyon no"),
  status: keys("review status, status, state, curated, moderation status, durum"),
};

/** Words that give a column away when its whole name is unknown, as in "Your overall rating of us". */
export const TELLING_WORDS: Partial<Record<Field, RegExp>> = {
  text: /^(?:reviews?|comments?|feedback|text|yorum\w*|gorus\w*|metni)$/,
  rating: /^(?:rating|rate|stars?|score|puan\w*|yildiz\w*)$/,
  date: /^(?:date|tarih\w*)$/,
};

/** The names that platforms give to aspect scores, under the names of our aspects. */
const ASPECT_NAMES = {
  room: "rooms, oda, odalar",
  comfort: "konfor, rahatlık",
  cleanliness: "clean, temizlik",
  service: "staff, hizmet, servis, personel, çalışanlar",
  checkin: "check in front desk, front desk, resepsiyon",
  location: "konum",
  value: "value for money, fiyat performans, fiyat fayda dengesi, fiyat fayda",
  food: "cuisine, yemek, yiyecek, yemekler, lezzet",
  drinks: "içecek, içecekler",
  facilities: "amenities, olanaklar, imkanlar, özellikler",
  ambiance: "ambience, atmosphere, atmosfer, ortam",
  delivery: "shipping, teslimat, kargo",
  price: "fiyat",
  quality: "kalite",
  sleep: "sleep quality, uyku kalitesi",
};

function byKey<Name extends string>(lists: [Name, string[]][]): Map<string, Name> {
  return new Map(lists.flatMap(([name, list]) => list.map((key) => [key, name] as const)).reverse());
}

const FIELDS = byKey(Object.entries(USUAL_NAMES) as [Field, string[]][]);
const ASPECTS = byKey(Object.entries(ASPECT_NAMES).map(([name, others]) => [name, keys(`${name}, ${others}`)]));

export function usualRole(column: string): Field | undefined {
  return FIELDS.get(columnKey(column));
}

/** Our name for the aspect that a column such as "Staff rating" scores. */
export function usualAspect(column: string): string | undefined {
  return ASPECTS.get(columnKey(column).replace(/^(?:ratings?|scores?)|(?:rating|score|stars|puani?)$/g, ""));
}

const REPLY =
  /^(?:repl(?:y|ies|ied)|responses?|responded|answer|owner|developer|management|cevap\w*|cevab\w*|yanit\w*)$/;
const FIGURE_OF_PLACE =
  /^(?:average|avg|mean|total|count|counts|number|num|helpful|helpfulness|votes?|likes|ortalama\w*|toplam|parent)$/;

/** Whether a column holds what the business wrote back. */
export function isReply(column: string): boolean {
  return columnWords(column).some((word) => REPLY.test(word));
}

/** Whether a column describes the place or counts something, as "Average rating" and "Review count" do. */
export function isTally(column: string): boolean {
  return columnWords(column).some((word) => FIGURE_OF_PLACE.test(word));
}
