/** Small pieces that several sections share. */
import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import type { Quote, Trend } from "../../records.js";
import type { Filters } from "../filters.js";
import { fragmentOf } from "../view.js";
import type { MessageName, Part } from "../wording.js";
import { reviewsLink, useReport } from "./context.js";

/** A number that opens the reviews behind it. */
export function Open({
  filters = {},
  title,
  children,
}: {
  filters?: Filters;
  title?: string;
  children: ComponentChildren;
}): VNode {
  return (
    <a class="open" href={reviewsLink(useReport(), filters)} title={title}>
      {children}
    </a>
  );
}

export function EntityLink({ name }: { name: string }): VNode {
  return (
    <a class="entity" href={fragmentOf({ ...useReport().view, page: name })}>
      {name}
    </a>
  );
}

export function Sentence({ parts }: { parts: Part[] }): VNode {
  const pieces = parts.map((part, at) => {
    if (typeof part === "string") return part;
    if ("page" in part) return <EntityLink key={at} name={part.page} />;
    return (
      <Open key={at} filters={part.filters}>
        {part.text}
      </Open>
    );
  });
  return <>{pieces}</>;
}

export function Heading({ title, children }: { title: MessageName; children?: ComponentChildren }): VNode {
  return (
    <header>
      <h2>{useReport().words.text(title)}</h2>
      {children && <p class="note">{children}</p>}
    </header>
  );
}

/** A quote opens its review, unless that may be missing from a sample. */
export function Quotation({ quote }: { quote: Quote }): VNode {
  const report = useReport();
  const { sampled, summary } = report.archive.overview;
  const text = `“${quote.text}”`;
  return (
    <blockquote>
      {sampled < summary.reviews ? text : <a href={reviewsLink(report, { id: quote.review })}>{text}</a>}
    </blockquote>
  );
}

export function Bar({ share, tone }: { share: number; tone: "positive" | "negative" }): VNode {
  return <span class={`bar ${tone}`} style={{ width: `${100 * (share || 0)}%`, minWidth: share > 0 ? "2px" : 0 }} />;
}

/** The mark of a rating that is above or below the rest, beyond chance. */
export function Side({ side }: { side: number }): VNode | null {
  const label = useReport().words.text(side > 0 ? "above" : "below");
  if (side === 0) return null;
  return (
    <span class={`side ${side > 0 ? "positive" : "negative"}`} role="img" aria-label={label} title={label}>
      {side > 0 ? "▲" : "▼"}
    </span>
  );
}

export function Direction({ trend }: { trend: Trend }): VNode {
  const isWorse = trend.direction === "down";
  return (
    <span class={`label direction ${isWorse ? "negative" : "positive"}`}>
      {useReport().words.text(isWorse ? "worse" : "better")}
    </span>
  );
}

export function SampleNote(): VNode | null {
  const { archive, words } = useReport();
  const { sampled, summary } = archive.overview;
  if (sampled === summary.reviews) return null;
  return (
    <p class="notice">
      {words.text("sampleNote", { sampled: words.number(sampled), all: words.reviews(summary.reviews) })}
    </p>
  );
}

/** The first `step` items, and a button that adds as many again. */
export function useMore<Item>(items: Item[], step: number): [shown: Item[], button: VNode | null] {
  const { words } = useReport();
  const [count, setCount] = useState(step);
  const button = (
    <button type="button" class="more" onClick={() => setCount(count + step)}>
      {words.text("showMore", { count: words.number(items.length - count) })}
    </button>
  );
  return [items.slice(0, count), items.length > count ? button : null];
}
