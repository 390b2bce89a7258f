import { seededRandom } from "../../random.js";

export const THEMES = {
  bath: "shower towel soap tap sink".split(" "),
  food: "bread cheese soup salad cake".split(" "),
  transport: "tram taxi station airport ferry".split(" "),
};

export const SEEDS = { bath: ["shower", "hot tub", "sauna"], food: ["bread"], transport: ["tram"] };

/** Reviews whose every sentence keeps to one theme. Those with five stars say "zorpy", and the others "blurgy". */
export function plantedReviews(count: number) {
  const random = seededRandom(1);
  const pick = <Item>(items: Item[]) => items[Math.floor(random() * items.length)];
  return Array.from({ length: count }, (_, index) => {
    const [rating, verdict] = index % 2 ? [5, "zorpy"] : [1, "blurgy"];
    const theme = Object.values(THEMES)[index % 3];
    const sentence = () => `The ${pick(theme)} and the ${pick(theme)} were with the ${pick(theme)}.`;
    return { id: String(index), rating, text: `${sentence()} ${sentence()} It was ${verdict}.` };
  });
}
