import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { GENERAL } from "../../domains/domain.js";
import type { GroupRecord } from "../../records.js";
import { groupsOf } from "../contrasts.js";
import type { Filters } from "../filters.js";
import type { EntityRow, PageAspect, Standing } from "../report-data.js";
import { type Report, useReport } from "./context.js";
import { entitiesNamed } from "./entity-picker.js";
import { EntityLink, Heading, Open, Side } from "./parts.js";
import { type Column, Table } from "./table.js";

const FIRST_ROWS = 15;

export function hasComparison(report: Report): boolean {
  return report.archive.overview.rows.length > 1 || groupsOf(report).length > 0;
}

/** A column of figures, each of which opens its row's reviews. */
export function figureColumn<Row>(
  name: string,
  value: (row: Row) => number | null,
  format: (figure: number) => string,
  filters: (row: Row) => Filters,
): Column<Row> {
  return {
    name,
    value,
    cell(row) {
      const figure = value(row);
      return figure === null ? "–" : <Open filters={filters(row)}>{format(figure)}</Open>;
    },
  };
}

/** The number of reviews, their mean, and a rating for each aspect. */
function ratingColumns<Row extends { reviews: number; rating: number | null }>(
  { archive, words }: Report,
  filters: (row: Row) => Filters,
  standingOf: (row: Row, aspect: PageAspect, at: number) => Standing,
): { totals: Column<Row>[]; aspects: Column<Row>[] } {
  const { overall } = archive.overview;
  const reviews = figureColumn<Row>(
    words.text("reviews"),
    (row) => row.reviews,
    (count) => words.number(count),
    filters,
  );
  const mean = figureColumn<Row>(
    words.text("plain"),
    (row) => row.rating,
    (rating) => words.rating(rating),
    filters,
  );
  const aspects = overall.aspects.flatMap((aspect, at): Column<Row>[] => {
    const cell = (row: Row): VNode | string => {
      const standing = standingOf(row, aspect, at);
      if (!standing) return "–";
      const [rating, side] = standing;
      return (
        <span class="standing" data-side={side}>
          <Side side={side} />
          <Open filters={{ ...filters(row), [aspect.mentions > 0 ? "aspect" : "scored"]: aspect.name }}>
            {words.rating(rating)}
          </Open>
        </span>
      );
    };
    const value = (row: Row): number | null => standingOf(row, aspect, at)?.[0] ?? null;
    return aspect.name === GENERAL ? [] : [{ name: words.aspect(aspect.name), class: "rated", value, cell }];
  });
  return { totals: overall.rating === null ? [reviews] : [reviews, mean], aspects };
}

function Entities(): VNode {
  const report = useReport();
  const { archive, page, words } = report;
  const { rows, summary, overall } = archive.overview;
  const [query, setQuery] = useState("");
  const filters = ({ name }: EntityRow): Filters => ({ entity: name });
  const { totals, aspects } = ratingColumns(report, filters, (row, _, at) => row.standings[at]);
  const trusted = figureColumn<EntityRow>(
    words.text("trusted"),
    (row) => row.reputation,
    (rating) => words.rating(rating),
    filters,
  );
  const named: Column<EntityRow> = {
    name: words.entity,
    value: ({ name }) => name,
    cell: ({ name, complaint }) => (
      <>
        <EntityLink name={name} />
        {complaint && (
          <p class="note">
            {words.text("topComplaint")}:{" "}
            <Open filters={{ entity: name, subject: complaint.key }}>{words.subject(complaint)}</Open>
          </p>
        )}
      </>
    ),
  };
  const ranked = entitiesNamed(rows, query).toSorted(
    (a, b) => (b.interval?.[0] ?? -Infinity) - (a.interval?.[0] ?? -Infinity) || 0,
  );
  const isRated = overall.rating !== null;
  return (
    <>
      {rows.length < summary.entities && (
        <p class="notice">
          {words.text("partlyListed", { listed: words.entities(rows.length), all: words.number(summary.entities) })}
        </p>
      )}
      {rows.length > FIRST_ROWS && (
        <input
          type="search"
          class="screen-only"
          aria-label={words.text("findEntity")}
          placeholder={words.text("findEntity")}
          value={query}
          onInput={(event) => setQuery(event.currentTarget.value)}
        />
      )}
      <Table
        label={words.text("comparison")}
        class="wide"
        columns={[named, ...totals, ...(isRated ? [trusted] : []), ...aspects]}
        rows={ranked}
        step={FIRST_ROWS}
        isCurrent={({ name }) => name === page.entity}
      />
    </>
  );
}

/** A group stands apart where its interval does not meet that of all reviews. */
function groupStanding({ aspects }: GroupRecord, whole: PageAspect): Standing {
  if (!Object.hasOwn(aspects, whole.name)) return null;
  const { rating, low, high } = aspects[whole.name];
  return [rating, Number(low > whole.high) - Number(high < whole.low)];
}

function Groups({ column }: { column: string }): VNode {
  const report = useReport();
  const { words } = report;
  const { totals, aspects } = ratingColumns<GroupRecord>(report, ({ value }) => ({ column, value }), groupStanding);
  const name = words.column(column);
  const title = words.text("groupedBy", { column: name });
  return (
    <>
      <h3>{title}</h3>
      <Table
        label={title}
        class="wide"
        columns={[{ name, value: ({ value }) => value, cell: ({ value }) => value }, ...totals, ...aspects]}
        rows={groupsOf(report).filter((group) => group.column === column)}
        sortBy={1}
        step={FIRST_ROWS}
      />
    </>
  );
}

export function Comparison(): VNode {
  const report = useReport();
  const { archive, words } = report;
  const { rows, overall } = archive.overview;
  return (
    <>
      <Heading title="comparisonTitle">
        {rows.length > 1 && overall.rating !== null && words.text("comparisonNote")}{" "}
        <span class="screen-only">{words.text("sortNote")}</span>
      </Heading>
      {rows.length > 1 && <Entities />}
      {[...new Set(groupsOf(report).map(({ column }) => column))].map((column) => (
        <Groups key={column} column={column} />
      ))}
      {overall.aspects.length > 0 && (
        <p class="note">
          <Side side={1} /> {words.text("above")} · <Side side={-1} /> {words.text("below")}
        </p>
      )}
    </>
  );
}
