import type { VNode } from "preact";
import { SIDES } from "../scope.js";
import { SMALLEST_COST } from "../wording.js";
import { useReport } from "./context.js";
import { Bar, Direction, Heading, Open, Quotation, useMore } from "./parts.js";

const FIRST_DRIVERS = 5;

function DriverList({ polarity }: { polarity: keyof typeof SIDES }): VNode {
  const { page, words } = useReport();
  const [drivers, more] = useMore(page[SIDES[polarity].drivers], FIRST_DRIVERS);
  const most = Math.max(...[...page.complaints, ...page.strengths].map(({ stars }) => stars));
  return (
    <div class={polarity}>
      <h3 class="label">{words.text(polarity === "negative" ? "complaints" : "praise")}</h3>
      <ol class="drivers">
        {drivers.map(({ key, target, opinion, aspect, reviews, stars, quotes }) => (
          <li key={key}>
            <p class="subject">
              <strong>{target}</strong> {opinion && opinion !== target && `“${opinion}”`}
            </p>
            <p class="weight">
              <Open filters={{ subject: key }}>
                {stars >= SMALLEST_COST && (polarity === "negative" ? "−" : "+")}
                {words.stars(stars)}
              </Open>
            </p>
            <p class="note">
              <Open filters={{ subject: key }}>{words.reviews(reviews)}</Open> · {words.aspect(aspect)}{" "}
              {polarity === "negative" &&
                page.trends
                  .filter((trend) => trend.aspect === aspect)
                  .map((trend) => <Direction key={trend.since} trend={trend} />)}
            </p>
            <Bar tone={polarity} share={stars / most} />
            {quotes.length > 0 && <Quotation quote={quotes[0]} />}
          </li>
        ))}
      </ol>
      {drivers.length === 0 && <p class="note">{words.text("nothingSpecific")}</p>}
      {more}
    </div>
  );
}

export function Drivers(): VNode {
  return (
    <>
      <Heading title="drivers">{useReport().words.text("driversNote")}</Heading>
      <div class="pair">
        <DriverList polarity="negative" />
        <DriverList polarity="positive" />
      </div>
    </>
  );
}
