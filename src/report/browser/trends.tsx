import type { VNode } from "preact";
import { GENERAL } from "../../domains/domain.js";
import type { Trend } from "../../records.js";
import { changesOf, describeChange } from "../changes.js";
import type { Stretch, Timeline } from "../report-data.js";
import { stretchFilters } from "../timeline.js";
import { Chart, type Series } from "./charts.js";
import { type Report, useReport } from "./context.js";
import { Direction, EntityLink, Heading, Open, Sentence, useMore } from "./parts.js";
import { type Column, Table } from "./table.js";

const FIRST_CHANGES = 6;
const MOST_CHARTS = 8;
const FEWEST_COMPLAINTS = 3;
/** A share of fewer reviews than this would tower over the rest by chance. */
const FEWEST_READ = 4;
const MANY_ENTITIES = 25;

/** The share of complaints for each aspect that has any: those that changed first, then the most complained of. */
function complaintSeries({ page, words }: Report, { stretches }: Timeline): (Series & { trend?: Trend })[] {
  return page.aspects
    .map(({ name, negative }, at) => ({
      name: words.aspect(name),
      value: ({ complaints, read }: Stretch) => (read >= FEWEST_READ ? complaints[at] / read : null),
      format: (share: number) => words.percent(share),
      filters: { aspect: name, polarity: "negative" },
      trend: page.trends.find(({ aspect }) => aspect === name),
      negative,
    }))
    .filter(({ trend, negative, filters }) => trend || (negative >= FEWEST_COMPLAINTS && filters.aspect !== GENERAL))
    .filter(({ value }) => 2 * stretches.filter((stretch) => value(stretch) === null).length < stretches.length)
    .sort((a, b) => Number(!a.trend) - Number(!b.trend) || b.negative - a.negative)
    .slice(0, MOST_CHARTS);
}

function Charts({ timeline }: { timeline: Timeline }): VNode {
  const report = useReport();
  const { page, words } = report;
  const { stretches, months } = timeline;
  const volume: Series = {
    name: words.text("reviews"),
    value: ({ reviews }) => reviews,
    format: (count) => (Number.isInteger(count) ? words.number(count) : ""),
    filters: {},
  };
  const average: Series = {
    name: words.text("average"),
    value: ({ rating }) => rating,
    format: (rating) => words.rating(rating),
    filters: {},
  };
  const totals = page.rating === null ? [volume] : [average, volume];
  const shares = complaintSeries(report, timeline);
  const top = Math.max(
    ...shares.flatMap(({ value, trend }) => [
      trend?.before ?? 0,
      trend?.after ?? 0,
      ...stretches.map((stretch) => value(stretch) ?? 0),
    ]),
  );
  const columnOf = ({ name, value, format, filters }: Series): Column<Stretch> => ({
    name,
    cell(stretch) {
      const figure = value(stretch);
      return figure === null ? (
        "–"
      ) : (
        <Open filters={{ ...filters, ...stretchFilters(stretch, timeline) }}>{format(figure)}</Open>
      );
    },
  });
  return (
    <>
      <div class="pair">
        {totals.map((series) => (
          <figure key={series.name}>
            <figcaption>{series.name}</figcaption>
            <Chart series={series} timeline={timeline} height={170} shape={series === average ? "line" : "bars"} />
          </figure>
        ))}
      </div>
      {shares.length > 0 && <h3>{words.text("complaintShare")}</h3>}
      <div class="multiples">
        {shares.map(({ trend, ...series }) => (
          <figure key={series.name} class={trend?.direction}>
            <figcaption>
              {series.name} {trend && <Direction trend={trend} />}
            </figcaption>
            <Chart series={series} timeline={timeline} height={110} shape="bars" top={top} trend={trend} />
          </figure>
        ))}
      </div>
      <details class="screen-only">
        <summary>{words.text("asTable")}</summary>
        <Table
          label={words.text("trends")}
          class="wide"
          columns={[
            { name: words.text("period"), cell: ({ start }) => words.stretch(start, months) },
            ...[...totals, ...shares].map(columnOf),
          ]}
          rows={stretches.toReversed()}
        />
      </details>
    </>
  );
}

export function Trends(): VNode {
  const { archive, page, words } = useReport();
  const [changes, more] = useMore(changesOf(page, archive.overview), FIRST_CHANGES);
  if (!page.timeline) return <Heading title="trendsTitle">{words.text("noDates")}</Heading>;
  const isMany = page.entity === null && archive.overview.rows.length >= MANY_ENTITIES && changes.length > 0;
  return (
    <>
      <Heading title="trendsTitle">
        {page.aspects.length > 0 && words.text(changes.length > 0 ? "trendsNote" : "noChanges")}{" "}
        {isMany && words.text("manyTested")}
      </Heading>
      <ul class="changes">
        {changes.map((change) => (
          <li key={`${change.entity} ${change.aspect}`}>
            <Direction trend={change} />
            <strong>{words.aspect(change.aspect)}</strong>
            <span>
              {page.entity === null && (
                <>
                  {change.entity ? (
                    <EntityLink name={change.entity} />
                  ) : (
                    <strong>
                      {words.text("allOf", { entities: words.entities(archive.overview.summary.entities) })}
                    </strong>
                  )}
                  {" · "}
                </>
              )}
              <Sentence parts={describeChange(change, words)} />
            </span>
          </li>
        ))}
      </ul>
      {more}
      {page.timeline.stretches.length > 1 && <Charts timeline={page.timeline} />}
    </>
  );
}
