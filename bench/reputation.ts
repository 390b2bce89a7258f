/** How long trust takes, from rows in memory to every entity's reputation, beside Oh et al.'s method in NumPy. */
import { type Random, seededRandom } from "../src/random.js";
import { type Rating, starsNear, weigh } from "../src/reputation/testing/market.js";
import { printTable, runPeer, secondsFor } from "./measure.js";

/** Who gives the rating at `row` of `size`, and to what. */
type Shape = (row: number, size: number, random: Random) => [user: number, entity: number];

const SIZES = [100_000, 1_000_000];

/** Most people rate once, and a few rate often. */
const usual: Shape = (row, size, random) => [
  random() < 0.7 ? row : Math.floor((size / 10) * random() ** 2),
  Math.floor((size / 200) * random() ** 2),
];

const SHAPES: [string, Shape][] = [
  ["200 ratings an entity", usual],
  [
    "a tenth on one entity",
    (row, size, random) => [usual(row, size, random)[0], row % 10 ? usual(row, size, random)[1] : -1],
  ],
  [
    "a tenth by one user",
    (row, size, random) => [row % 10 ? usual(row, size, random)[0] : -1, usual(row, size, random)[1]],
  ],
  ["100 ratings a user", (row, size, random) => [Math.floor(row / 100), usual(row, size, random)[1]]],
];

function ratingsOf(shape: Shape, size: number): Rating[] {
  const random = seededRandom(1);
  return Array.from({ length: size }, (_, row) => {
    const [user, entity] = shape(row, size, random);
    const rating = starsNear(3 + (entity % 17) / 10, 1.1, random);
    return { user: `u${user}`, entity: `e${entity}`, day: 18_000 + Math.floor(1800 * random()), rating };
  });
}

export async function run(): Promise<void> {
  const table: (string | number)[][] = [];
  for (const [name, shape] of SHAPES) {
    const seconds: number[] = [];
    let rows: Rating[] = [];
    for (const size of SIZES) {
      rows = ratingsOf(shape, size);
      const entities = new Set(rows.map(({ entity }) => entity));
      seconds.push(
        await secondsFor(() => {
          const trust = weigh(rows);
          for (const entity of entities) trust.entity(entity);
        }),
      );
    }
    const columns = (["user", "entity", "rating"] as const).map((column) => [column, rows.map((row) => row[column])]);
    const peer = runPeer<{ seconds: number }>("true-reputation", Object.fromEntries(columns));
    table.push([name, ...seconds, seconds[1] / seconds[0], peer.seconds]);
  }
  printTable(["Shape", "100,000 ratings, s", "A million, s", "Ratio", "A million, Oh et al. in NumPy, s"], table);
}
