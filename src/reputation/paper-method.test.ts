import { describe, expect, it } from "vitest";
import { weigh } from "./testing/market.js";

describe("the paper's method", () => {
  it("matches an example worked by hand", () => {
    // A has 5, 5 and 2 from three one-off raters, so s = √3 and each activity is ½. Its reputation R is a fixed point:
    // with R = 4.881 the deviations are 0.069, 0.069 and 1.663, and their mean is 0.600;
    // the objectivities are σ(2.5 × 0.531) = 0.790 and σ(-2.5 × 1.063) = 0.066, and the trusts half of that;
    // and (5 × 0.395 × 2 + 2 × 0.033) / (0.395 × 2 + 0.033) = 4.88 again.
    // A is the only entity, so its activity is ½ too, and the result is half-way from the mean of 4: 4.44.
    const trust = weigh(
      [5, 5, 2].map((rating, user) => ({ entity: "A", user: `u${user}`, rating })),
      "paper",
    );
    expect(trust.entity("A").reputation).toBeCloseTo(4.44, 2);
    expect([0, 1, 2].map((row) => trust.review(row).trust)).toEqual([0.395, 0.395, 0.033]);
    expect([...trust.reviewers()][2]).toMatchObject({
      activity: 0.5,
      objectivity: 0.066,
      consistency: 1,
      reputation: 0.033,
    });
    expect(trust.review(2).reasons).toMatchObject([{ signal: "outlier" }]);
  });

  it("scores a rating by its z-score among texts that read alike", () => {
    // 5, 5, 5 and 1 have a mean of 4 and s = 2, so z is 0.5 or -1.5. Each rating is its entity's only one.
    const rows = [5, 5, 5, 1].map((rating, at) => ({ entity: `e${at}`, user: `u${at}`, rating, sentiment: 0.95 }));
    const reviewers = [...weigh(rows, "paper").reviewers()];
    expect(reviewers[0].consistency).toBeCloseTo(Math.exp(-0.125), 3);
    expect(reviewers[3].consistency).toBeCloseTo(Math.exp(-1.125), 3);
    expect(reviewers[3].trust).toBeCloseTo(0.5 * 0.5 * Math.exp(-1.125), 3);
  });

  it("gives nothing to a rating far outside its author's own record", () => {
    const others = ["a", "b", "c", "d", "e"].flatMap((entity) => [4, 4, 4].map((rating) => ({ entity, rating })));
    const own = ["a", "b", "c", "d", "e"].map((entity) => ({ entity, user: "x", rating: entity === "e" ? 1 : 4 }));
    const trust = weigh([...own, ...others], "paper");
    expect(trust.review(4).trust).toBe(0);
    expect(trust.review(0).trust).toBeGreaterThan(0);
  });
});
