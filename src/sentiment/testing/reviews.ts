const THINGS = ["room", "staff", "breakfast", "pool", "view"];
const WORDS = {
  positive: ["lovely", "excellent", "spotless", "great"],
  negative: ["awful", "filthy", "terrible", "poor"],
  neutral: ["average", "ordinary", "okay", "usual"],
};
const STARS = { positive: 5, negative: 1, neutral: 3 };

/** Model-written reviews, `each` of every polarity asked for. */
export function sampleReviews(each: number, polarities: (keyof typeof WORDS)[] = ["positive", "negative"]) {
  return polarities.flatMap((polarity) =>
    Array.from({ length: each }, (_, place) => ({
      id: `${polarity}-${place}`,
      text: `The ${THINGS[place % THINGS.length]} was ${WORDS[polarity][place % 4]} when we stayed there.`,
      polarity,
      rating: STARS[polarity],
    })),
  );
}
