import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { type Filters, filterReviews, focusOf, searchTerms } from "../filters.js";
import type { ShownReview } from "../report-data.js";
import { useReport } from "./context.js";
import { FilterForm } from "./filter-form.js";
import { SampleNote, useMore } from "./parts.js";
import { Marked, ReviewCard } from "./review-card.js";

const FIRST_REVIEWS = 30;
const LAST = Number.MAX_SAFE_INTEGER;

/** Each gives the figure that reviews are sorted by, lowest first. */
const ORDERS = {
  newest: ({ day }: ShownReview) => (day === null ? LAST : -Date.parse(day)),
  lowest: ({ rating }: ShownReview) => rating ?? LAST,
  highest: ({ rating }: ShownReview) => -(rating ?? -LAST),
};
type Order = keyof typeof ORDERS;

function ReviewList({ reviews, filters, order }: { reviews: ShownReview[]; filters: Filters; order: Order }): VNode {
  const { archive, words } = useReport();
  const sorted = useMemo(() => {
    const keyed = reviews.map((review, place) => ({ review, place, key: ORDERS[order](review) }));
    return keyed.sort((a, b) => a.key - b.key);
  }, [reviews, order]);
  const [shown, more] = useMore(sorted, FIRST_REVIEWS);
  const focus = focusOf(filters, archive.reviews());
  return (
    <>
      {shown.map(({ review, place }) => (
        <ReviewCard key={place} review={review} focus={focus} terms={searchTerms(filters.q)} />
      ))}
      {reviews.length === 0 && <p class="review">{words.text("noMatches")}</p>}
      {more}
    </>
  );
}

/** The reviews behind a number. `onChange` hears new filters, or null when it closes. */
export function ReviewPanel({
  filters,
  onChange,
}: {
  filters: Filters;
  onChange(filters: Filters | null): void;
}): VNode {
  const { archive, words } = useReport();
  const { sampled, summary, overall } = archive.overview;
  const dialog = useRef<HTMLDialogElement>(null);
  const [order, setOrder] = useState<Order>(overall.timeline ? "newest" : "lowest");
  const reviews = useMemo(() => filterReviews(archive.reviews(), filters), [filters]);
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    // Closing it, and not just removing it, gives the focus back to the number that opened it.
    return () => element?.close();
  }, []);
  const count = words.reviews(reviews.length);
  const orders = (Object.keys(ORDERS) as Order[]).filter((name) =>
    name === "newest" ? overall.timeline : overall.rating !== null,
  );
  return (
    <dialog ref={dialog} aria-labelledby="matches" closedby="any" onClose={() => onChange(null)}>
      <header>
        <h2 id="matches" aria-live="polite">
          {sampled < summary.reviews ? words.text("inSample", { reviews: count }) : count}
        </h2>
        <button type="button" onClick={() => onChange(null)}>
          {words.text("close")}
        </button>
      </header>
      <FilterForm filters={filters} onChange={onChange} />
      <SampleNote />
      <div class="legend">
        <p>
          {(["negative", "positive", "neutral"] as const).map((polarity) => (
            <Marked
              key={polarity}
              run={{ text: words.text(polarity), highlight: { range: [0, 0], role: "opinion", polarity } }}
            />
          ))}
        </p>
        {orders.length > 1 && (
          <select
            aria-label={words.text("order")}
            value={order}
            onChange={(event) => setOrder(event.currentTarget.value as Order)}
          >
            {orders.map((name) => (
              <option key={name} value={name}>
                {words.text(name)}
              </option>
            ))}
          </select>
        )}
      </div>
      <ReviewList key={JSON.stringify(filters)} reviews={reviews} filters={filters} order={order} />
    </dialog>
  );
}
