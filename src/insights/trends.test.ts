import { expect, it } from "vitest";
import { type Random, seededRandom } from "../random.js";
import { type Day, findTrends } from "./trends.js";

/** One review a day, which complains of each aspect with the chance that `shares` gives for that day. */
function history(length: number, shares: (day: number) => number[], random: Random): Day[] {
  return Array.from({ length }, (_, day) => ({
    day: String(day).padStart(4, "0"),
    reviews: 1,
    complaints: new Map(shares(day).map((share, aspect) => [`a${aspect}`, Number(random() < share)])),
  }));
}

it("rarely marks a change where there is none", () => {
  const random = seededRandom(1);
  const steady = () =>
    findTrends(
      history(150, () => [0.02, 0.1, 0.3, 0.5], random),
      ["a0", "a1", "a2", "a3"],
    );
  expect(Array.from({ length: 300 }, steady).filter((trends) => trends.length > 0).length).toBeLessThan(12);
});

it("dates a real change", () => {
  const days = history(400, (day) => [day < 300 ? 0.1 : 0.45, 0.2], seededRandom(2));
  const trends = findTrends(days, ["a0", "a1"]);
  expect(trends).toMatchObject([{ aspect: "a0", direction: "down" }]);
  expect(Math.abs(Number(trends[0].since) - 300)).toBeLessThan(20);
});

it("reports the mending of a fault, not the fault", () => {
  const days = history(600, (day) => [day >= 300 && day < 520 ? 0.6 : 0.05], seededRandom(3));
  expect(findTrends(days, ["a0"])).toMatchObject([{ direction: "up" }]);
});

it("passes over a change too small to act on", () => {
  const days = [300, 310].map((share) => ({
    day: `${share}`,
    reviews: 1e6,
    complaints: new Map([["a", share * 1000]]),
  }));
  expect(findTrends(days, ["a"])).toEqual([]);
});
