import { Fragment, type VNode } from "preact";
import { useState } from "preact/hooks";
import { type Highlight, highlightsOf, joined, type Run, runsOf, widened } from "../highlights.js";
import type { Mark, Range, ShownReview } from "../report-data.js";
import { useReport } from "./context.js";

interface Props {
  review: ShownReview;
  /** Picks the opinions to highlight; all are, without it. */
  focus: ((mark: Mark) => boolean) | null;
  terms: string[];
}

/** Longer reviews show only the parts that were asked for, until they are opened. */
const SHORT_TEXT = 400;

function excerpts(text: string, focused: Mark[], highlights: Highlight[]): Range[] {
  const found = highlights.filter(({ role }) => role === "found").map(({ range }) => widened(text, range));
  const wanted = [...found, ...focused.map(([, , , sentence]) => sentence)].filter(([start]) => start < text.length);
  return wanted.length > 0 ? joined(wanted) : [widened(text, [0, SHORT_TEXT / 2])];
}

export function Marked({ run: { text, highlight } }: { run: Run }): VNode {
  const { words } = useReport();
  if (!highlight) return <>{text}</>;
  const { role, polarity, aspect } = highlight;
  const title = polarity && `${words.text(polarity)}${aspect ? `: ${words.aspect(aspect)}` : ""}`;
  return (
    <mark class={`${role} ${polarity ?? ""}`} title={title}>
      {text}
    </mark>
  );
}

function Text({ review: { text, marks, language, isCut }, focus, terms }: Props): VNode {
  const { words } = useReport();
  const [isOpen, setOpen] = useState(false);
  if (text.trim() === "") return <p class="note">{words.text("noText")}</p>;
  const focused = focus ? marks.filter(focus) : [];
  const highlights = highlightsOf(text, focus ? focused : marks, terms);
  const ranges: Range[] =
    isOpen || text.length <= SHORT_TEXT ? [[0, text.length]] : excerpts(text, focused, highlights);
  const isPart = ranges[0][0] > 0 || ranges[0][1] < text.length;
  return (
    <>
      <p class="text" dir="auto" lang={language === "other" ? "" : language}>
        {ranges.map((range) => (
          <Fragment key={range[0]}>
            {range[0] > 0 && " … "}
            {runsOf(text, highlights, range).map((run, at) => (
              <Marked key={at} run={run} />
            ))}
          </Fragment>
        ))}
        {ranges[ranges.length - 1][1] < text.length && " …"}
      </p>
      {isPart && (
        <button type="button" class="plain" onClick={() => setOpen(true)}>
          {words.text("wholeReview")}
        </button>
      )}
      {isCut && !isPart && <p class="note">{words.text("cut")}</p>}
    </>
  );
}

export function ReviewCard(props: Props): VNode {
  const { archive, words } = useReport();
  const { entities, scale } = archive.overview.summary;
  const { entity, day, rating, groups, given, trust, reasons } = props.review;
  const score = (value: number): string => words.number(value, Number.isInteger(value) ? 0 : 1);
  const facts = [entities > 1 && entity, day && words.day(day), ...groups.map(([, value]) => value)];
  return (
    <article class="review">
      <p class="note">
        {rating !== null && <strong class="given">{`★ ${score(rating)}/${scale.max}`}</strong>}
        {facts.filter(Boolean).join(" · ")}
      </p>
      <Text {...props} />
      {given.length > 0 && (
        <p class="note">{given.map(([name, value]) => `${words.aspect(name)} ${score(value)}`).join(" · ")}</p>
      )}
      {reasons.length > 0 && (
        <p class="notice">
          <strong>{words.text("countsFor", { share: words.percent(trust) })}.</strong>{" "}
          {reasons
            .map(({ signal, text }) => (words.language === "en" ? text : words.messages.signals[signal].text))
            .join(" ")}
        </p>
      )}
    </article>
  );
}
