import { axisX, dot, line, type PlotOptions, plot, rectY, ruleY } from "@observablehq/plot";
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Trend } from "../../records.js";
import { addMonths, dateOf } from "../dates.js";
import type { Filters } from "../filters.js";
import type { Stretch, Timeline } from "../report-data.js";
import { stretchFilters } from "../timeline.js";
import { reviewsLink, useReport } from "./context.js";

/** One figure that is followed over time. */
export interface Series {
  name: string;
  value(stretch: Stretch): number | null;
  format(value: number): string;
  filters: Filters;
}

interface Props {
  series: Series;
  timeline: Timeline;
  height: number;
  /** Bars rise from nothing; a line keeps to the range of its values. */
  shape: "bars" | "line";
  /** The top of the axis, for charts that are read side by side. */
  top?: number;
  trend?: Trend;
}

const PIXELS_PER_TICK = 90;

/** The table beside the charts has the same figures and links for keyboards and screen readers. */
export function Chart({ series, timeline, height, shape, top, trend }: Props): VNode {
  const report = useReport();
  const { words } = report;
  const holder = useRef<HTMLDivElement>(null);

  const optionsFor = (width: number): PlotOptions => {
    const { stretches, months } = timeline;
    const points = stretches.flatMap((stretch) => {
      const y = series.value(stretch);
      if (y === null) return [];
      const [x1, x2] = [dateOf(stretch.start), dateOf(addMonths(stretch.start, months))];
      const label = words.stretch(stretch.start, months);
      const href = reviewsLink(report, { ...series.filters, ...stretchFilters(stretch, timeline) });
      return [
        {
          x1,
          x2,
          x: new Date((+x1 + +x2) / 2),
          y,
          label,
          href,
          title: `${label}: ${series.format(y)} (${words.reviews(stretch.reviews)})`,
        },
      ];
    });
    const [first, last] = [
      dateOf(stretches[0].start),
      dateOf(addMonths(stretches[stretches.length - 1].start, months)),
    ];
    const ticks: typeof points = [];
    for (const point of points.toReversed()) {
      const gap = ticks.length === 0 ? Infinity : (+ticks[0].x - +point.x) / (+last - +first);
      if (gap * width >= PIXELS_PER_TICK) ticks.unshift(point);
    }
    const linked = { href: "href", title: "title" };
    const values = points.map(({ y }) => y);
    const span = [
      Math.min(Math.floor(Math.min(...values)), Math.ceil(Math.max(...values)) - 1),
      Math.ceil(Math.max(...values)),
    ];
    const levels = trend && [
      [first, trend.before],
      [dateOf(trend.since), trend.before],
      [dateOf(trend.since), trend.after],
      [last, trend.after],
    ];
    return {
      width,
      height,
      marginTop: 10,
      marginRight: 14,
      marginBottom: 22,
      marginLeft: 44,
      x: { domain: [first, last], axis: null },
      y: {
        domain: shape === "line" ? span : [0, top ?? Math.max(...values)],
        nice: 2,
        ticks: 2,
        grid: true,
        tickSize: 0,
        tickFormat: series.format,
        label: null,
      },
      marks: [
        axisX(ticks, { x: "x", text: "label", tickSize: 0, tickPadding: 7, label: null }),
        shape === "line"
          ? [
              line(points, { x: "x", y: "y", className: "ink", strokeWidth: 2 }),
              dot(points, { x: "x", y: "y", r: 4, fill: "currentColor", className: "ink", ...linked }),
            ]
          : [
              rectY(points, { x1: "x1", x2: "x2", y: "y", insetLeft: 1, insetRight: 1, className: "bars", ...linked }),
              ruleY([0], { strokeOpacity: 0.4 }),
            ],
        levels && line(levels, { className: "ink", strokeWidth: 1.5, strokeDasharray: "4 3" }),
      ],
    };
  };

  useLayoutEffect(() => {
    const element = holder.current as HTMLDivElement;
    const observer = new ResizeObserver(() => {
      if (element.clientWidth === 0) return;
      const chart = plot(optionsFor(element.clientWidth));
      for (const link of chart.querySelectorAll("a")) link.tabIndex = -1;
      element.replaceChildren(chart);
    });
    observer.observe(element);
    return () => observer.disconnect();
  });
  return <div ref={holder} class="chart" style={{ height: `${height}px` }} aria-hidden="true" />;
}
