import { expect, it } from "vitest";
import { csv, fileOf, readAll } from "../testing/files.js";

const TEXT = "The room was clean.";
const REPLY = "SECRET thanks for staying with us";
const table = (record) => csv([Object.keys(record), Object.values(record)]);
const json = JSON.stringify;
const DAY = "2026-03-04";
const TIME = `${DAY}T10:00:00Z`;

// biome-ignore format: a line for each export
const EXPORTS = [
  ["Google Business Profile", json({ reviews: [{ name: "accounts/1/locations/2/reviews/R", reviewer: { displayName: "Al" }, starRating: "FOUR", comment: `(Translated by Google) Oda temizdi.\n\n(Original)\n${TEXT}`, createTime: TIME, reviewReply: { comment: REPLY } }], averageRating: 3 }), { id: "R", entity: "inn" }],
  ["Google Places", json({ result: { name: "Pine", rating: 3.2, reviews: [{ author_name: "Al", rating: 4, text: TEXT, time: 1772618400 }] } }), { entity: "Pine" }],
  ["Google Places", json({ displayName: { text: "Pine" }, reviews: [{ rating: 4, text: { text: "Oda" }, originalText: { text: TEXT }, authorAttribution: { displayName: "Al" }, publishTime: TIME }] }), { entity: "Pine" }],
  ["Booking.com", table({ "Review date": "04/03/2026", "Guest name": "Al", "Reservation number": "SECRET", "Review title": "", "Positive review": TEXT, "Negative review": "Nothing", "Review score": 4, Staff: "7,5", "Value for money": 5, "Property reply": REPLY }), { aspectRatings: { service: 7.5, value: 5 }, hints: [{ start: 0, end: TEXT.length, polarity: "positive" }] }],
  ["Booking.com", table({ "Değerlendirme tarihi": DAY, "Rezervasyon numarası": "SECRET", "Olumlu değerlendirme": "", "Olumsuz değerlendirme": TEXT, "Değerlendirme puanı": 4, Temizlik: 5, "Tesis cevabı": REPLY }), { aspectRatings: { cleanliness: 5 } }],
  ["Booking.com (515K data set)", table({ Hotel_Address: "1 Long Road in Old Town", Review_Date: "3/4/2026", Average_Score: 7.7, Hotel_Name: "Pine", Reviewer_Nationality: " Ireland ", Negative_Review: "No Negative", Positive_Review: TEXT, Reviewer_Score: 4 }), { entity: "Pine", groups: { Reviewer_Nationality: "Ireland" } }],
  ["Trustpilot", table({ "Review Id": "R", "Review Created (UTC)": `${DAY} 23:29:00`, "Review Username": "al", "Review Title": "The room was…", "Review Content": TEXT, "Review Stars": 4, "Reference Id": "SECRET", "Location Name": "", "Domain URL": "pine.example", "Company Response": REPLY }), { id: "R", entity: "pine.example" }],
  ["Trustpilot products", table({ review_id: "R", stars: 4, product_name: "", product_sku: "007", content: TEXT, consumer_name: "Al", created_at: TIME }), { entity: "007" }],
  ["Google Play Console", table({ "Package Name": "com.pine", "Review Submit Date and Time": TIME, "Star Rating": 4, "Review Text": TEXT, "Developer Reply Text": REPLY, "Review Link": "https://play.example/?reviewId=R&x=1" }), { id: "R", entity: "com.pine" }],
  ["App Store Connect", json({ data: [{ type: "customerReviews", id: "R", attributes: { rating: 4, title: "", body: TEXT, createdDate: `${DAY}T20:00:00-07:00`, territory: "TUR" } }], included: [{ attributes: { responseBody: REPLY } }] }), { id: "R" }],
  ["Yelp", `${json({ review_id: "R", user_id: "U-1", business_id: "B", stars: 4, text: TEXT, date: `${DAY} 22:09:11` })}\n`, { entity: "B", user: "U-1" }],
  ["Amazon", json({ rating: 4, title: "", text: `[[VIDEOID:ab12]] ${TEXT}`, images: [], asin: "A", parent_asin: "P", user_id: "U1", timestamp: 1772618400000 }), { entity: "P", user: "U1" }],
  ["Amazon", json({ reviewerID: "U1", asin: "A", overall: 4, reviewText: TEXT, unixReviewTime: 1772618400 }), { entity: "A", user: "U1" }],
  ["TripAdvisor (Apify)", json([{ id: "R", text: TEXT, rating: 4, publishedDate: DAY, locationId: 1, user: { userId: "U1" }, ownerResponse: { text: REPLY }, subratings: [{ name: "Rooms", value: 3 }], placeInfo: { name: "Pine", rating: 2.5 } }]), { entity: "Pine", user: "U1", aspectRatings: { room: 3 } }],
  ["TripAdvisor (Apify)", table({ text: TEXT, rating: 4, publishedDate: DAY, "subratings/0/name": "Rooms", "subratings/0/value": 3, "placeInfo/name": "Pine" }), { entity: "Pine", aspectRatings: { room: 3 } }],
  ["Inside Airbnb", `${table({ listing_id: 7, id: "9007199254740993", date: DAY, reviewer_id: 5, reviewer_name: "Al", comments: TEXT })}7,2,${DAY},6,Bo,This is an automated posting.`, { id: "9007199254740993", entity: "7", user: "5", rating: null }],
  ["Google Maps (Apify)", table({ reviewId: "R", name: "Al", reviewerId: "5", text: TEXT, stars: 4, rating: "", publishAt: "2 years ago", publishedAtDate: TIME, responseFromOwnerText: REPLY, "reviewDetailedRating/Cuisine": 5, title: "Pine", totalScore: 3.1 }), { entity: "Pine", user: "5", aspectRatings: { food: 5 } }],
  ["Google Maps (Apify)", json([{ title: "Pine", totalScore: 3.1, reviews: [{ name: "Al", text: TEXT, stars: 4, publishedAtDate: TIME }] }, { title: "Oak", reviews: [] }]), { entity: "Pine" }],
  ["Booking.com (Apify)", json([{ id: "R", hotelId: "H", userName: "Al", rating: 4, reviewDate: DAY, dislikedText: TEXT }]), { entity: "H", hints: [{ polarity: "negative" }] }],
  ["Outscraper", table({ name: "Pine", rating: 3.1, reviews: 812, author_title: "Al", author_id: "5", review_text: TEXT, review_rating: 4, review_datetime_utc: "03/04/2026 10:30:00", owner_answer: REPLY }), { entity: "Pine", user: "5" }],
  ["Outscraper", json({ data: [{ name: "Pine", rating: 3.1, reviews: 812, reviews_data: [{ author_title: "Al", review_text: TEXT, review_rating: 4, review_timestamp: 1772618400 }] }] }), { entity: "Pine" }],
  ["Judge.me", `${table({ body: TEXT, rating: 4, review_date: `${DAY} 10:12:00 UTC`, curated: "ok", reviewer_email: "SECRET@example.com", product_handle: "mug", reply: REPLY, ip_address: "SECRET" })}Buy now,5,${DAY},spam`, { entity: "mug", user: expect.stringMatching(/^[\da-f]{16}$/) }],
  ["Shopify Product Reviews", `${table({ product_handle: "mug", state: "published", rating: 4, author: "Al", body: TEXT, reply: REPLY, created_at: `${DAY} 10:00:00 -0400` })}mug,unpublished,1,Bo,Bad`, { entity: "mug" }],
  ["Yotpo", table({ "Review ID": 1, "Review Creation Date": DAY, "Review Status": "Published", "Review Score": 4, "Review Content": TEXT, "Product Handle": "", "Product SKU": "yotpo_site_reviews" }), { entity: "yotpo_site_reviews" }],
];

it.each(EXPORTS)("reads %s (%#)", async (platform, content, expected) => {
  const found = await readAll(fileOf(/^[[{]/.test(content) ? "inn.json" : "inn.csv", content));
  expect(found.sources[0].platform).toBe(platform);
  expect(found.reviews).toMatchObject([{ text: TEXT, rating: 4, date: DAY, user: null, ...expected }]);
  expect(found.scale.max).toBe(platform.startsWith("Booking") ? 10 : 5);
  expect(JSON.stringify(found)).not.toMatch(/secret/i);
});
