import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { GENERAL } from "../../domains/domain.js";
import type { PageAspect } from "../report-data.js";
import { aspectFilters } from "../scope.js";
import { type Report, useReport } from "./context.js";
import { Bar, Heading, Open, Quotation, Side } from "./parts.js";
import { type Column, Table } from "./table.js";

type AspectColumn = Column<PageAspect>;

const MOST_TICKS = 5;

/** Each rating with its interval, on an axis of whole points that spans them all. */
function intervalColumn({ archive, page, words }: Report): AspectColumn {
  const { max } = archive.overview.summary.scale;
  const min = Math.min(max - 1, Math.floor(Math.min(...page.aspects.map(({ low }) => low))));
  const step = Math.ceil((max - min) / MOST_TICKS);
  const ticks = Array.from({ length: Math.floor((max - min) / step) + 1 }, (_, at) => max - at * step);
  const place = (rating: number): string => `${(100 * (rating - min)) / (max - min)}%`;
  const axis = (): VNode[] =>
    ticks.map((tick) => <span key={tick} class="tick" data-tick={tick} style={{ left: place(tick) }} />);
  const name = words.text("interval");
  return {
    name,
    class: "interval",
    heading: (
      <span class="axis" role="img" aria-label={name}>
        {axis()}
      </span>
    ),
    cell({ rating, low, high }) {
      const label = `${name}: ${words.rating(low)}–${words.rating(high)}`;
      return (
        <span class="axis" role="img" aria-label={label} title={label}>
          {axis()}
          <span class="range" style={{ left: place(low), width: place(min + high - low) }} />
          <span class="dot" style={{ left: place(rating) }} />
        </span>
      );
    },
  };
}

function volumeColumn({ page, words }: Report): AspectColumn {
  const most = Math.max(1, ...page.aspects.flatMap(({ positive, negative }) => [positive, negative]));
  const half = (aspect: PageAspect, polarity: "positive" | "negative"): VNode => (
    <span>
      <Bar tone={polarity} share={aspect[polarity] / most} />
      <Open filters={{ aspect: aspect.name, polarity }} title={words.text(polarity)}>
        {words.number(aspect[polarity])}
      </Open>
    </span>
  );
  return {
    name: words.text("volume"),
    class: "volume",
    value: ({ negative }) => negative,
    cell: (aspect) => (
      <span class="both-ways" style={{ "--digits": `${words.number(most).length + 1}ch` }}>
        {half(aspect, "negative")}
        {half(aspect, "positive")}
      </span>
    ),
  };
}

/** The columns that only some inputs can fill. */
function optionalColumns({ page, words }: Report): AspectColumn[] {
  const given: AspectColumn = {
    name: words.text("given"),
    class: "extra",
    value: (aspect) => aspect.given?.rating ?? null,
    cell: ({ name, given }) =>
      given ? (
        <Open filters={{ scored: name }} title={words.reviews(given.reviews)}>
          {words.rating(given.rating)}
        </Open>
      ) : (
        "–"
      ),
  };
  const versus: AspectColumn = {
    name: words.text("versus"),
    class: "extra",
    value: (aspect) => aspect.versus?.difference ?? null,
    cell(aspect) {
      if (!aspect.versus) return "–";
      const { difference, significant } = aspect.versus;
      return (
        <>
          <Side side={significant ? Math.sign(difference) : 0} />
          <Open filters={aspectFilters(aspect)}>{words.difference(difference)}</Open>
        </>
      );
    },
  };
  return [given, versus].filter(({ value }) => page.aspects.some((aspect) => value?.(aspect) !== null));
}

function Quotes({ aspect }: { aspect: PageAspect }): VNode {
  const { words } = useReport();
  return (
    <div class="pair">
      {(["negative", "positive"] as const).map((polarity) => {
        const quotes = aspect.quotes.filter((quote) => quote.polarity === polarity);
        return (
          <div key={polarity} class={polarity}>
            <p class="label">{words.text(polarity === "negative" ? "complaints" : "praise")}</p>
            {quotes.map((quote) => (
              <Quotation key={quote.text} quote={quote} />
            ))}
            {quotes.length === 0 && <p class="note">{words.text("noQuotes")}</p>}
          </div>
        );
      })}
    </div>
  );
}

export function Aspects(): VNode {
  const report = useReport();
  const { page, words } = report;
  const [opened, setOpened] = useState<string[]>([]);
  const toggle = (name: string): void =>
    setOpened(opened.includes(name) ? opened.filter((own) => own !== name) : [...opened, name]);
  const columns: AspectColumn[] = [
    {
      name: words.text("aspect"),
      value: ({ name }) => words.aspect(name),
      cell: ({ name, quotes }) => (
        <button
          type="button"
          class="disclosure"
          disabled={quotes.length === 0}
          aria-expanded={opened.includes(name)}
          onClick={() => toggle(name)}
        >
          {words.aspect(name)}
        </button>
      ),
    },
    {
      name: words.text("rating"),
      class: "score",
      value: ({ rating }) => rating,
      cell: (aspect) => <Open filters={aspectFilters(aspect)}>{words.rating(aspect.rating)}</Open>,
    },
    intervalColumn(report),
    volumeColumn(report),
    {
      name: words.text("mentions"),
      class: "extra",
      value: ({ mentions }) => mentions,
      cell: ({ name, mentions }) => <Open filters={{ aspect: name }}>{words.number(mentions)}</Open>,
    },
    {
      name: words.text("costs"),
      class: "extra",
      value: ({ name, lost }) => (name === GENERAL ? null : lost),
      cell: ({ name, lost }) =>
        lost > 0 ? <Open filters={{ aspect: name, polarity: "negative" }}>{words.stars(lost)}</Open> : "–",
    },
  ];
  return (
    <>
      <Heading title="aspectsTitle">{words.text("aspectsNote")}</Heading>
      <Table
        label={words.text("aspects")}
        class="aspects"
        columns={[...columns, ...optionalColumns(report)]}
        rows={page.aspects}
        sortBy={columns.length - 1}
        below={(aspect) => opened.includes(aspect.name) && <Quotes aspect={aspect} />}
      />
    </>
  );
}
