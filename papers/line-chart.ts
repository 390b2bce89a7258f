import { count } from "./tables.js";

export interface Chart {
  title: string;
  across: string;
  up: string;
  /** Ascending, and drawn on a logarithmic axis. */
  steps: number[];
  /** A value from 0 to 1 for each step. */
  lines: Map<string, number[]>;
}

const [WIDTH, HEIGHT] = [640, 360];
const [LEFT, RIGHT, TOP, BOTTOM] = [60, 510, 20, 310];
/** Told apart by their dashes too, for print and for colour-blind readers. */
const STROKES = [
  'stroke="#d55e00" stroke-dasharray="2 4"',
  'stroke="#009e73" stroke-dasharray="8 4"',
  'stroke="#cc79a7" stroke-dasharray="8 4 2 4"',
  'stroke="#0072b2"',
];

function text(x: number, y: number, anchor: string, words: string): string {
  return `<text x="${x}" y="${y}" text-anchor="${anchor}">${words}</text>`;
}

/** A line chart as SVG. Observable Plot, which the report uses, would need a DOM here. */
export function lineChart({ title, across, up, steps, lines }: Chart): string {
  const values = [...lines.values()].flat();
  const [low, high] = [Math.floor(10 * Math.min(...values)), Math.floor(10 * Math.max(...values)) + 1];
  const span = Math.log(steps[steps.length - 1] / steps[0]);
  const x = (step: number): number => Math.round(LEFT + ((RIGHT - LEFT) * Math.log(step / steps[0])) / span);
  const y = (value: number): number => Math.round(BOTTOM - ((BOTTOM - TOP) * (10 * value - low)) / (high - low));
  const ticks = Array.from({ length: high - low + 1 }, (_, tick) => (low + tick) / 10);
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${WIDTH} ${HEIGHT}" width="${WIDTH}" font-family="sans-serif" font-size="13" role="img">`,
    `<title>${title}</title>`,
    `<rect width="${WIDTH}" height="${HEIGHT}" fill="#fff"/>`,
    ...ticks.map(
      (tick) =>
        `<path d="M${LEFT} ${y(tick)}H${RIGHT}" stroke="#ddd"/>${text(LEFT - 8, y(tick) + 4, "end", tick.toFixed(1))}`,
    ),
    ...steps.map((step) => text(x(step), BOTTOM + 20, "middle", count(step))),
    text((LEFT + RIGHT) / 2, HEIGHT - 8, "middle", across),
    `<g transform="rotate(-90)">${text(-(TOP + BOTTOM) / 2, 18, "middle", up)}</g>`,
    ...[...lines].map(([name, own], line) => {
      const points = own.map((value, place) => `${x(steps[place])} ${y(value)}`).join("L");
      const key = TOP + 10 + 22 * line;
      const path = `<path d="M${points}M${RIGHT + 14} ${key}h32" fill="none" stroke-width="2" ${STROKES[line]}/>`;
      return path + text(RIGHT + 52, key + 4, "start", name);
    }),
    "</svg>\n",
  ].join("\n");
}
