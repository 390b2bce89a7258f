import type { Random } from "../../src/random.js";
import { isWord } from "../../src/text/tokens.js";
import type { Example, Label } from "./examples.js";
import type { Range } from "./written.js";

const LONGEST_PART = 24;
const JOINS = { en: [[], [","], [",", "and"], ["-"]], tr: [[], [], [","], ["ve"]] };
const CONTRASTS = { en: [["but"], [",", "but"], [",", "though"], [","]], tr: [["ama"], ["fakat"], ["ancak"], []] };

function moved(labels: Label[], place: (index: number) => number): Label[] {
  const move = (range?: Range): Range | undefined =>
    range && place(range[0]) < place(range[1]) ? [place(range[0]), place(range[1])] : undefined;
  return labels.map((label) => ({ ...label, target: move(label.target), opinion: move(label.opinion) }));
}

function keeping(example: Example, keep: (token: string, index: number) => boolean): Example {
  const place = (index: number): number => example.tokens.slice(0, index).filter(keep).length;
  return { ...example, tokens: example.tokens.filter(keep), labels: moved(example.labels, place) };
}

/** Two sentences run together, which teaches that a polarity stays with its own clause. */
function joined(first: Example, second: Example, random: Random): Example {
  const opening = keeping(first, (token, index) => isWord(token) || index < first.tokens.length - 1);
  const differ = first.labels.at(-1)?.polarity !== second.labels[0]?.polarity;
  const joins = (differ ? CONTRASTS : JOINS)[first.language];
  const tokens = [...opening.tokens, ...joins[Math.floor(random() * joins.length)]];
  return {
    ...first,
    targets: second.targets === "some" ? "some" : first.targets,
    opinions: first.opinions && second.opinions,
    topics: first.topics && second.topics,
    tokens: [...tokens, ...second.tokens],
    labels: [...opening.labels, ...moved(second.labels, (index) => index + tokens.length)],
    sentiment: undefined,
  };
}

/** Shares each example's weight with a copy that lacks punctuation and two that run on into another of its kind. */
export function augment(examples: Example[], random: Random): Example[] {
  const short = examples.filter(({ tokens }) => tokens.length <= LONGEST_PART);
  return examples.flatMap((example) => {
    const share = (variant: Example, part: number): Example => ({ ...variant, weight: example.weight * part });
    const partner = (): Example => short[Math.floor(random() * short.length)];
    const pairs = example.tokens.length <= LONGEST_PART && example.targets ? [partner(), partner()] : [];
    return [
      share(example, 0.88 - 0.05 * pairs.length),
      share(keeping(example, isWord), 0.12),
      ...pairs.map((other) => share(joined(example, other, random), 0.05)),
    ].filter(({ tokens }) => tokens.length > 0);
  });
}
