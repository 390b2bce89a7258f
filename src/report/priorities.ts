/** What to fix, and what to keep up. */
import type { Driver } from "../records.js";
import { fold } from "../text/fold.js";
import { isMended } from "./changes.js";
import type { Page, PageAspect } from "./report-data.js";
import { type Headline, opening, type Scope, SIDES, specificAspects } from "./scope.js";
import { type Part, SMALLEST_COST } from "./wording.js";

const NAMED_DRIVERS = 3;
/** Of the mentions of the most discussed aspect. */
const SMALLEST_SHARE = 0.03;

export function namedDrivers({ page, words }: Scope, drivers: Driver[]): Part[] {
  const named = (driver: Driver): Part[] => [
    `${words.subject(driver)}\u00a0(`,
    opening(page, words.number(driver.reviews), { subject: driver.key }),
    ")",
  ];
  return words.list(drivers.map(named));
}

/** "Start with the room" adds nothing to "Fix the room", and what one review alone says is not yet a finding. */
function isTelling({ words }: Scope, driver: Driver): boolean {
  const known = fold(`${driver.aspect} ${words.aspect(driver.aspect)}`).split(/[^\p{L}]+/u);
  const named = fold(words.subject(driver)).split(" ");
  return driver.reviews > 1 && named.some((word) => !known.includes(word));
}

export function tellingDrivers(scope: Scope, side: "complaints" | "strengths", aspect: string): Driver[] {
  return scope.page[side].filter((own) => own.aspect === aspect && isTelling(scope, own)).slice(0, NAMED_DRIVERS);
}

function isCommon(reviews: number, page: Page): boolean {
  return reviews >= Math.max(2, SMALLEST_SHARE * page.aspects.reduce((most, own) => Math.max(most, own.mentions), 0));
}

function aspectHeadline(scope: Scope, aspect: PageAspect, polarity: keyof typeof SIDES): Headline {
  const { page, words } = scope;
  const { stars, drivers, messages } = SIDES[polarity];
  const filters = { aspect: aspect.name, polarity };
  const named = tellingDrivers(scope, drivers, aspect.name);
  const text = words.parts(aspect[stars] >= SMALLEST_COST ? messages.weight : messages.count, {
    reviews: opening(page, words.reviews(aspect[polarity]), filters),
    stars: opening(page, words.stars(aspect[stars]), filters),
  });
  if (named.length > 0) text.push(" ", ...words.parts(messages.drivers, { list: namedDrivers(scope, named) }));
  return {
    tone: polarity,
    label: words.text(messages.label),
    title: words.aspect(aspect.name),
    text,
    quote: named[0]?.quotes[0] ?? aspect.quotes.find((quote) => quote.polarity === polarity),
  };
}

export function byCost(page: Page): PageAspect[] {
  return specificAspects(page)
    .filter(({ name, negative }) => negative > 0 && !isMended(name, page.trends))
    .sort((a, b) => b.lost - a.lost || b.negative - a.negative);
}

export function fixFirst(scope: Scope): Headline | null {
  const { page, words } = scope;
  const [aspect] = byCost(page);
  if (!aspect) return null;
  const headline = aspectHeadline(scope, aspect, "negative");
  const worst = page.complaints.find((driver) => !isMended(driver.aspect, page.trends) && isTelling(scope, driver));
  if (worst && worst.aspect !== aspect.name)
    headline.text.push(" ", ...words.parts("worstSingle", { list: namedDrivers(scope, [worst]) }));
  return headline;
}

/** The aspect that wins the most on balance. It is never the one to fix, however often that is praised too. */
function strongest(page: Page): PageAspect | undefined {
  const [toFix] = byCost(page);
  return specificAspects(page)
    .filter((own) => own !== toFix && own.positive > own.negative && isCommon(own.positive, page))
    .sort((a, b) => b.won - b.lost - (a.won - a.lost) || b.positive - a.positive)[0];
}

export function keepUp(scope: Scope): Headline | null {
  const aspect = strongest(scope.page);
  return aspect ? aspectHeadline(scope, aspect, "positive") : null;
}

export function fixNext(scope: Scope): Headline | null {
  const { page, words } = scope;
  const aspect = byCost(page).find((own, rank) => rank > 0 && own !== strongest(page) && isCommon(own.negative, page));
  return aspect ? { ...aspectHeadline(scope, aspect, "negative"), label: words.text("fixNext") } : null;
}
