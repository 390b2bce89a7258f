import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { GENERAL } from "../../domains/domain.js";
import type { GroupRecord } from "../../records.js";
import { departureOf, groupsOf } from "../contrasts.js";
import type { Filters } from "../filters.js";
import type { EntityRow, PageAspect, Standing } from "../report-data.js";
import { aspectFilters } from "../scope.js";
import type { MessageName } from "../wording.js";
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

function standingColumn<Row>(
  { words }: Report,
  name: string,
  standingOf: (row: Row) => Standing,
  filters: (row: Row) => Filters,
): Column<Row> {
  return {
    name,
    class: "rated",
    value: (row) => standingOf(row)?.[0] ?? null,
    cell(row) {
      const standing = standingOf(row);
      if (!standing) return "–";
      const [rating, side] = standing;
      return (
        <span class="standing" data-side={side}>
          <Side side={side} />
          <Open filters={filters(row)}>{words.rating(rating)}</Open>
        </span>
      );
    },
  };
}

/** The number of reviews, the overall ratings where there are any, and a rating for each aspect. */
function ratingColumns<Row extends { reviews: number }>(
  report: Report,
  filters: (row: Row) => Filters,
  totals: [name: MessageName, standingOf: (row: Row) => Standing][],
  standingOf: (row: Row, aspect: PageAspect, at: number) => Standing,
): Column<Row>[] {
  const { archive, words } = report;
  const { overall } = archive.overview;
  const reviews = figureColumn<Row>(
    words.text("reviews"),
    (row) => row.reviews,
    (count) => words.number(count),
    filters,
  );
  const aspects = overall.aspects.flatMap((aspect, at) => {
    const within = (row: Row): Filters => ({
      ...filters(row),
      ...aspectFilters(aspect),
    });
    const column = standingColumn<Row>(report, words.aspect(aspect.name), (row) => standingOf(row, aspect, at), within);
    return aspect.name === GENERAL ? [] : [column];
  });
  const means = totals.map(([name, own]) => ({
    ...standingColumn(report, words.text(name), own, filters),
    class: "rated total",
  }));
  return [{ ...reviews, class: "rated" }, ...(overall.rating === null ? [] : means), ...aspects];
}

function Entities(): VNode {
  const report = useReport();
  const { archive, page, words } = report;
  const { rows, summary } = archive.overview;
  const [query, setQuery] = useState("");
  const filters = ({ name }: EntityRow): Filters => ({ entity: name });
  const unmarked = (rating: number | null): Standing => (rating === null ? null : [rating, 0]);
  const ratings = ratingColumns(
    report,
    filters,
    [
      ["plain", (row) => unmarked(row.rating)],
      ["trusted", (row) => unmarked(row.reputation)],
    ],
    (row, _, at) => row.standings[at],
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
        columns={[named, ...ratings]}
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
  const { archive, words } = report;
  const mean = (group: GroupRecord): Standing =>
    group.rating === null ? null : [group.rating, Math.sign(departureOf(group, archive.overview))];
  const ratings = ratingColumns<GroupRecord>(
    report,
    ({ value }) => ({ column, value }),
    [["plain", mean]],
    groupStanding,
  );
  const name = words.column(column);
  const title = words.text("groupedBy", { column: name });
  return (
    <>
      <h3>{title}</h3>
      <Table
        label={title}
        class="wide"
        columns={[{ name, value: ({ value }) => value, cell: ({ value }) => value }, ...ratings]}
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
