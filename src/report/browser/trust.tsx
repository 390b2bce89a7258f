import type { VNode } from "preact";
import { ANY, type Filters } from "../filters.js";
import type { EntityRow, Signal } from "../report-data.js";
import { opening } from "../scope.js";
import { figureColumn } from "./comparison.js";
import { useReport } from "./context.js";
import { EntityLink, Heading, Open, Sentence } from "./parts.js";
import { Table } from "./table.js";

const FIRST_ROWS = 5;

/** The entities with doubtful ratings, and what those do to their averages. */
function Affected(): VNode | null {
  const { archive, page, words } = useReport();
  const rows = archive.overview.rows.filter(({ name, discounted }) => discounted > 0 && (page.entity ?? name) === name);
  if (rows.length === 0) return null;
  const all = ({ name }: EntityRow): Filters => ({ entity: name });
  const rating = (figure: number): string => words.number(figure, 2);
  return (
    <Table<EntityRow>
      label={words.text("discounted")}
      columns={[
        { name: words.entity, value: ({ name }) => name, cell: ({ name }) => <EntityLink name={name} /> },
        figureColumn(
          words.text("discounted"),
          (row) => row.discounted,
          (count) => words.number(count),
          (row) => ({ ...all(row), discounted: ANY }),
        ),
        figureColumn(words.text("plain"), (row) => row.rating, rating, all),
        figureColumn(words.text("trusted"), (row) => row.reputation, rating, all),
      ]}
      rows={rows}
      sortBy={1}
      step={FIRST_ROWS}
    />
  );
}

export function Trust(): VNode {
  const { archive, page, words } = useReport();
  const checked = archive.overview.summary.trust.signals;
  const found = new Map(page.signals);
  const signals = Object.keys(words.messages.signals) as Signal[];
  const some = words.parts("trustSome", {
    reviews: opening(page, words.reviews(page.discounted), { discounted: ANY }),
    share: words.percent(page.discounted / page.reviews),
  });
  return (
    <>
      <Heading title="trustTitle">{page.discounted > 0 ? <Sentence parts={some} /> : words.text("trustNone")}</Heading>
      <div class="pair">
        <ul class="counts">
          {signals.map((signal) => (
            <li key={signal}>
              <span>
                <strong>{words.messages.signals[signal].name}</strong>
                <span class="note">
                  {signal in checked ? words.messages.signals[signal].text : words.text("notChecked")}
                </span>
              </span>
              {found.has(signal) ? (
                <Open filters={{ discounted: signal }}>{words.number(found.get(signal) ?? 0)}</Open>
              ) : signal in checked ? (
                "0"
              ) : (
                "–"
              )}
            </li>
          ))}
        </ul>
        <div>
          <Affected />
        </div>
      </div>
    </>
  );
}
