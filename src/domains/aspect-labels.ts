import type { Language } from "../languages/language.js";
import type { DomainName } from "./domain.js";

const general = { en: "Overall", tr: "Genel" };
const value = { en: "Value for money", tr: "Fiyat-performans" };
const price = { en: "Price", tr: "Fiyat" };
const location = { en: "Location", tr: "Konum" };
const delivery = { en: "Delivery", tr: "Teslimat" };
const performance = { en: "Performance", tr: "Performans" };
const usability = { en: "Ease of use", tr: "Kullanım kolaylığı" };

/** Each domain's aspects, in the order in which they are shown, with their display names. */
export const ASPECT_LABELS: Record<DomainName, Record<string, Record<Language, string>>> = {
  hotel: {
    room: { en: "Room", tr: "Oda" },
    cleanliness: { en: "Cleanliness", tr: "Temizlik" },
    service: { en: "Staff and service", tr: "Personel ve hizmet" },
    checkin: { en: "Check-in and booking", tr: "Giriş ve rezervasyon" },
    location,
    value,
    food: { en: "Food and drink", tr: "Yeme-içme" },
    swim: { en: "Pool and beach", tr: "Havuz ve plaj" },
    activity: { en: "Activities", tr: "Aktiviteler" },
    facilities: { en: "Facilities", tr: "Olanaklar" },
    general,
  },
  restaurant: {
    food: { en: "Food", tr: "Yemek" },
    drinks: { en: "Drinks", tr: "İçecekler" },
    service: { en: "Service", tr: "Servis" },
    delivery,
    ambiance: { en: "Ambiance", tr: "Ortam" },
    price,
    location,
    general,
  },
  product: {
    quality: { en: "Quality", tr: "Kalite" },
    performance,
    usability,
    design: { en: "Design", tr: "Tasarım" },
    value,
    delivery,
    support: { en: "Seller and support", tr: "Satıcı ve destek" },
    general,
  },
  app: {
    reliability: { en: "Reliability", tr: "Kararlılık" },
    performance,
    usability,
    features: { en: "Features", tr: "Özellikler" },
    login: { en: "Login", tr: "Oturum açma" },
    ads: { en: "Ads", tr: "Reklamlar" },
    price,
    privacy: { en: "Privacy and security", tr: "Gizlilik ve güvenlik" },
    support: { en: "Support", tr: "Destek" },
    general,
  },
};

/** The display name of an aspect. One that the domain lacks is shown as the user wrote it. */
export function aspectLabel(domain: DomainName, aspect: string, language: Language): string {
  const labels = ASPECT_LABELS[domain];
  return Object.hasOwn(labels, aspect) ? labels[aspect][language] : aspect;
}
