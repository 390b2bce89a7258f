/** Model-written reviews whose aspect stars follow from their words. */
import { seededRandom } from "../../random.js";

export const SEEDS = { food: ["soup", "bread"], service: ["waiter", "manager"] };
const JUDGEMENTS = {
  food: ["stale and bland", "tasty and fresh"],
  service: ["rude and slow", "kind and attentive"],
};

export function scoredReviews(count: number, entities = 15) {
  const random = seededRandom(2);
  return Array.from({ length: count }, (_, index) => {
    const entity = index % entities;
    const chances = { food: entity / entities, service: ((7 * entity) % entities) / entities };
    const [food, service] = Object.entries(chances).map(([aspect, chance]) => {
      const liked = Number(random() < chance);
      return { stars: 1 + 4 * liked, text: `The ${SEEDS[aspect][index % 2]} was ${JUDGEMENTS[aspect][liked]}.` };
    });
    return {
      id: `r${index}`,
      entity: `Place ${entity}`,
      rating: (food.stars + service.stars) / 2,
      aspect_ratings: { food: food.stars, service: service.stars },
      text: `${food.text} ${service.text}`,
    };
  });
}

/** Aspects whose names say nothing, so that only the labels can teach them. */
export function labelledSentences() {
  const subjects = { k1: ["soup", "bread", "steak", "salad"], k2: ["waiter", "manager", "staff", "waitress"] };
  return Object.entries(subjects).flatMap(([aspect, words]) =>
    words.flatMap((word) =>
      ["great", "awful", "excellent", "terrible", "lovely", "horrible"].map((judgement, place) => ({
        text: `The ${word} was ${judgement}.`,
        aspect,
        polarity: place % 2 ? "negative" : "positive",
      })),
    ),
  );
}
