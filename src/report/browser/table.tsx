import { type ComponentChildren, Fragment, type VNode } from "preact";
import { useState } from "preact/hooks";
import { useMore } from "./parts.js";

export interface Column<Row> {
  name: string;
  /** Shown in place of the name. */
  heading?: ComponentChildren;
  class?: string;
  cell(row: Row): ComponentChildren;
  /** What it sorts by. Rows without a value come last either way. */
  value?(row: Row): number | string | null;
}

interface Props<Row> {
  label: string;
  class?: string;
  /** The first names the row. */
  columns: Column<Row>[];
  rows: Row[];
  /** The place of the column that it is sorted by at first. */
  sortBy?: number;
  step?: number;
  /** A line of the table's whole width, under the row. */
  below?(row: Row): ComponentChildren;
  isCurrent?(row: Row): boolean;
}

const natural = new Intl.Collator(undefined, { numeric: true });

function sorted<Row>(rows: Row[], { value }: Column<Row>, direction: number): Row[] {
  return rows
    .map((row) => ({ row, key: value?.(row) ?? null }))
    .sort(({ key: a }, { key: b }) => {
      if (a === null || b === null) return Number(a === null) - Number(b === null);
      return direction * (typeof a === "string" ? natural.compare(a, String(b)) : a - Number(b));
    })
    .map(({ row }) => row);
}

/** Names sort from A to Z at first, and numbers from the highest. */
export function Table<Row>({ label, columns, rows, sortBy, step = 25, below, isCurrent, ...props }: Props<Row>): VNode {
  const [sort, setSort] = useState({ by: sortBy, direction: -1 });
  const [shown, more] = useMore(sort.by === undefined ? rows : sorted(rows, columns[sort.by], sort.direction), step);
  const choose = (by: number): void => setSort({ by, direction: by === sort.by ? -sort.direction : by === 0 ? 1 : -1 });
  const order = sort.direction > 0 ? "ascending" : "descending";
  return (
    <>
      <div class="scroller">
        <table class={props.class} aria-label={label}>
          <thead>
            <tr>
              {columns.map(({ name, heading = name, value, ...column }, at) => (
                <th key={at} scope="col" class={column.class} aria-sort={at === sort.by ? order : undefined}>
                  {value ? (
                    <button type="button" onClick={() => choose(at)}>
                      {heading}
                    </button>
                  ) : (
                    heading
                  )}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {shown.map((row, place) => (
              <Fragment key={place}>
                <tr aria-current={isCurrent?.(row) || undefined}>
                  <th scope="row">{columns[0].cell(row)}</th>
                  {columns.slice(1).map((column, at) => (
                    <td key={at} class={column.class} data-name={column.name}>
                      {column.cell(row)}
                    </td>
                  ))}
                </tr>
                {below?.(row) && (
                  <tr class="below">
                    <td colSpan={columns.length}>{below(row)}</td>
                  </tr>
                )}
              </Fragment>
            ))}
          </tbody>
        </table>
      </div>
      {more}
    </>
  );
}
