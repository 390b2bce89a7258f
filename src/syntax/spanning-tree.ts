import { NO_HEAD } from "./tree.js";

/**
 * Cell `head * length + end` is the span that `head` governs out to `end`, on either side of it. A span is open
 * while `end` is a dependent that may still take dependents of its own further out.
 */
type Chart = Record<"closed" | "open", Float32Array> & Record<"closedCuts" | "openCuts", Uint16Array>;

function createChart(cells: number): Chart {
  const [closed, open] = [new Float32Array(cells), new Float32Array(cells)];
  return { closed, open, closedCuts: new Uint16Array(cells), openCuts: new Uint16Array(cells) };
}

// Reused, because making typed arrays costs more than parsing a short sentence.
let chart = createChart(0);

/**
 * The best projective tree with one root (Eisner 1996), as each word's head. `scores[dependent * length + head]`
 * scores an arc, and the diagonal scores being the root. Time is cubic in `length`, which callers bound.
 */
export function bestTree(scores: Float32Array, length: number): number[] {
  if (chart.open.length < length * length) chart = createChart(length * length);
  const { closed, open, closedCuts, openCuts } = chart;
  for (let word = 0; word < length; word++) closed[word * length + word] = 0;

  const close = (head: number, end: number, from: number, to: number): void => {
    let best = -Infinity;
    let bestCut = from;
    for (let cut = from; cut <= to; cut++) {
      const score = open[head * length + cut] + closed[cut * length + end];
      if (score > best) {
        best = score;
        bestCut = cut;
      }
    }
    closed[head * length + end] = best;
    closedCuts[head * length + end] = bestCut;
  };

  for (let width = 1; width < length; width++) {
    for (let left = 0, right = width; right < length; left++, right++) {
      let best = -Infinity;
      let bestCut = left;
      for (let cut = left; cut < right; cut++) {
        const score = closed[left * length + cut] + closed[right * length + cut + 1];
        if (score > best) {
          best = score;
          bestCut = cut;
        }
      }
      open[left * length + right] = best + scores[right * length + left];
      open[right * length + left] = best + scores[left * length + right];
      openCuts[left * length + right] = bestCut;
      close(left, right, left + 1, right);
      close(right, left, left, right - 1);
    }
  }

  const heads = new Array<number>(length).fill(NO_HEAD);
  const trace = (head: number, end: number): void => {
    if (head === end) return;
    const dependent = closedCuts[head * length + end];
    const [left, right] = head < dependent ? [head, dependent] : [dependent, head];
    const cut = openCuts[left * length + right];
    heads[dependent] = head;
    trace(left, cut);
    trace(right, cut + 1);
    trace(dependent, end);
  };
  const asRoot = (word: number): number =>
    scores[word * length + word] + closed[word * length] + closed[word * length + length - 1];
  let root = 0;
  for (let word = 1; word < length; word++) if (asRoot(word) > asRoot(root)) root = word;
  trace(root, 0);
  trace(root, length - 1);
  return heads;
}
