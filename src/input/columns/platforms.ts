/** The exports that are known by their columns. A field that an entry leaves out is found by its usual names. */
import { type Scale, STARS } from "../../ratings/scale.js";
import type { DateOrder } from "../options.js";
import { columnKey, type Field, keys } from "./names.js";

export interface Platform {
  name: string;
  /** It is recognised by any one of these sets of columns. */
  signatures: string[];
  /** The first of each list that the file has is used. An empty list means that the platform has no such column. */
  columns?: Partial<Record<Field, string>>;
  groups?: string;
  scale?: Scale;
  /** For dates that the file itself leaves ambiguous. */
  dateOrder?: DateOrder;
  /** The part of a cell that is the value, where the cell holds more. */
  extract?: { id?: RegExp; entity?: RegExp };
  /** Texts that the platform wrote itself. */
  notice?: RegExp;
  /** Where the names behind its entity ids are kept: in files beside the export, under these keys. */
  directory?: { files: string[]; id?: string; name: string[] };
  /** Set for a file that comes with an export and only looks like reviews: what it is. */
  notReviews?: string;
}

const TEN: Scale = { min: 1, max: 10 };

const PLATFORMS: Platform[] = [
  {
    name: "Google Business Profile",
    signatures: ["starRating, createTime", "starRating, reviewer.displayName"],
    columns: {
      id: "reviewId, name",
      entity: "name",
      text: "comment",
      date: "createTime, updateTime",
      updated: "updateTime",
    },
    scale: STARS,
    extract: { id: /([^/]+)$/, entity: /locations\/([^/]+)/ },
    directory: { files: ["additionalData.json", "data.json"], name: ["title", "locationName"] },
  },
  {
    name: "Google Places",
    signatures: ["author_name, rating, time", "authorAttribution.displayName, publishTime"],
    columns: { id: "name", text: "originalText.text, text.text, text", date: "publishTime, time" },
    scale: STARS,
  },
  {
    name: "Google Maps",
    signatures: ["geometry.type, type"],
    notReviews: "a map of one person's own places, not the reviews of a business",
  },
  {
    name: "Booking.com",
    signatures: [
      "Review score, Positive review, Negative review",
      "Değerlendirme puanı, Olumlu değerlendirme",
      "Rezervasyon numarası, Olumlu yorum",
    ],
    scale: TEN,
    dateOrder: "day-first",
  },
  {
    name: "Booking.com (515K data set)",
    signatures: ["Reviewer_Score, Positive_Review, Negative_Review"],
    groups: "Reviewer_Nationality",
    scale: TEN,
    dateOrder: "month-first",
  },
  {
    name: "Trustpilot",
    signatures: ["Review Stars, Review Content"],
    columns: { entity: "Location Name, Domain URL", user: "Review User Id, Reviewer Email, Consumer Email" },
    groups: "Source Of Review, Review Language",
    scale: STARS,
  },
  {
    name: "Trustpilot products",
    signatures: ["stars, product_sku, consumer_name"],
    scale: STARS,
  },
  {
    name: "Google Play Console",
    signatures: ["Package Name, Star Rating"],
    columns: {
      id: "Review Link",
      date: "Review Submit Date and Time, Review Submit Millis Since Epoch",
      updated: "Review Last Update Millis Since Epoch, Review Last Update Date and Time",
    },
    groups: "App Version Name, Device, Reviewer Language",
    scale: STARS,
    extract: { id: /reviewid=([^&]+)/i },
  },
  {
    name: "App Store Connect",
    signatures: ["attributes.rating, attributes.createdDate"],
    columns: {
      text: "attributes.body",
      title: "attributes.title",
      rating: "attributes.rating",
      date: "attributes.createdDate",
    },
    groups: "attributes.territory",
    scale: STARS,
  },
  {
    name: "Yelp",
    signatures: ["review_id, business_id, stars"],
    scale: STARS,
    directory: { files: ["yelp_academic_dataset_business.json"], id: "business_id", name: ["name", "address"] },
  },
  {
    name: "Yelp",
    signatures: ["business_id, review_count", "user_id, yelping_since", "business_id, compliment_count"],
    notReviews: "a Yelp file of businesses, users or tips; the reviews are in yelp_academic_dataset_review.json",
  },
  {
    name: "Amazon",
    signatures: ["parent_asin, user_id, rating", "reviewerID, asin, overall"],
    columns: { entity: "parent_asin, asin" },
    groups: "verified_purchase, verified",
    scale: STARS,
  },
  {
    name: "TripAdvisor (Apify)",
    signatures: ["publishedDate, locationId", "publishedDate, placeInfo.name"],
    columns: { entity: "placeInfo.name, locationId", user: "user.userId", rating: "rating", date: "publishedDate" },
    groups: "tripType",
    scale: STARS,
  },
  {
    name: "Inside Airbnb",
    signatures: ["listing_id, reviewer_id, comments"],
    notice: /automated posting/i,
  },
  {
    name: "Google Maps (Apify)",
    signatures: ["publishedAtDate, stars"],
    columns: {
      entity: "title, parent.title, placeId, parent.placeId",
      title: "",
      rating: "stars",
      date: "publishedAtDate",
    },
    groups: "isLocalGuide, reviewContext.Trip type, reviewContext.Travel group, reviewContext.Meal type",
    scale: STARS,
  },
  {
    name: "Booking.com (Apify)",
    signatures: ["likedText, rating", "dislikedText, rating"],
    groups: "travelerType",
    scale: TEN,
  },
  {
    name: "Outscraper",
    signatures: ["review_rating, author_title", "review_rating, review_datetime_utc"],
    columns: {
      entity: "name, parent.name, place_id",
      text: "review_text",
      title: "",
      rating: "review_rating",
      date: "review_timestamp, review_datetime_utc",
    },
    scale: STARS,
    dateOrder: "month-first",
  },
  {
    name: "Judge.me",
    signatures: ["body, rating, curated"],
    columns: { status: "curated" },
    scale: STARS,
  },
  {
    name: "Shopify Product Reviews",
    signatures: ["product_handle, state, rating, body"],
    scale: STARS,
  },
  {
    name: "Yotpo",
    signatures: ["Review Score, Review Content, Review Creation Date"],
    columns: { date: "Review Creation Date" },
    scale: STARS,
  },
];

export function recognise(columns: string[]): Platform | undefined {
  const present = new Set(columns.map(columnKey));
  return PLATFORMS.find(({ signatures }) => signatures.some((names) => keys(names).every((key) => present.has(key))));
}
