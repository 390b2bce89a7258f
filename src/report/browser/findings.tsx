import type { VNode } from "preact";
import { headlinesOf, ledeOf, titleOf } from "../headlines.js";
import { useReport } from "./context.js";
import { EntityLink, Quotation, SampleNote, Sentence } from "./parts.js";

export function Findings(): VNode {
  const report = useReport();
  const { page, words } = report;
  const months = page.timeline ? [...new Set([page.timeline.first, page.timeline.last])] : [];
  const headlines = headlinesOf(report);
  return (
    <>
      <p class="eyebrow">
        {words.text("report")}
        {months.length > 0 && ` · ${months.map((month) => words.month(month)).join(" – ")}`}
      </p>
      <h1>{titleOf(report)}</h1>
      <p class="lede">
        <Sentence parts={ledeOf(report)} />
      </p>
      <ul class="headlines" data-count={headlines.length}>
        {headlines.map(({ tone, label, title, entity, text, quote }) => (
          <li key={label} class={tone}>
            <h2>
              <span class="label">{label}</span> {title}
            </h2>
            {entity && (
              <p class="place">
                <EntityLink name={entity} />
              </p>
            )}
            <p>
              <Sentence parts={text} />
            </p>
            {quote && <Quotation quote={quote} />}
          </li>
        ))}
      </ul>
      <p class="note screen-only">{words.text("hint")}</p>
      <SampleNote />
      {page.isBrief && <p class="notice">{words.text("brief")}</p>}
    </>
  );
}
