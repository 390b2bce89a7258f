/** Turns the rows of one table into reviews. */
import { aspectName } from "./columns/choose.js";
import { disguise, isPrivateColumn, isPrivateValue } from "./columns/privacy.js";
import { writtenId } from "./copies.js";
import { type ReadContext, type Row, rowPlace } from "./formats/table.js";
import { type Layout, weighRows } from "./layout.js";
import { LIMITS, limitError } from "./limits.js";
import { peek } from "./peek.js";
import type { Review } from "./review.js";
import { reasonToSkip } from "./skipping.js";
import { cellLabel, cellText, isMissing, quoted } from "./values/cell.js";
import { DateOrderReader } from "./values/date-order.js";
import { parseDate } from "./values/dates.js";
import { parseRating, type Rating } from "./values/ratings.js";
import { ScaleReader } from "./values/scale-reader.js";
import { joinText } from "./values/text.js";

/** How many rows are read ahead for a date that settles the order. */
const DATE_LOOKAHEAD_ROWS = 100_000;
/** Values of a group column past this many are put together. */
const GROUP_VALUES = 200;
const ANONYMOUS = /^(?:anonymous|anonim|anon|unknown|guest|misafir|a google user|\[?deleted\]?)$/i;

export class ReviewMapper {
  readonly ratings: ScaleReader;
  readonly aspects: ScaleReader;
  private readonly dates: DateOrderReader;
  private readonly labels = new Map<string, { aspect: string; isPrivate: boolean; values: Map<string, string> }>();
  /** Cells that could not be used, by what was wrong, with the first of each. */
  private readonly faults = new Map<string, { count: number; first: string }>();

  constructor(
    private readonly layout: Layout,
    private readonly context: ReadContext,
  ) {
    const { columns, platform } = layout;
    const sample = layout.sample.filter((row) => !reasonToSkip(row, layout));
    const { scale, aspectScale } = context.options;
    const ratingsIn = (names: string[]): Rating[] =>
      sample.flatMap(({ cells }) => names.flatMap((name) => parseRating(cells.get(name)) ?? []));
    const expected = platform?.scale;
    this.ratings = new ScaleReader(ratingsIn(columns.rating.slice(0, 1)), {
      given: scale,
      expected,
      column: columns.rating[0],
      zeroCounts: true,
      flag: "--scale",
    });
    const scores = ratingsIn(columns.aspects).filter(({ value }) => aspectScale || value > 0);
    this.aspects = new ScaleReader(scores, {
      given: aspectScale,
      expected,
      column: columns.aspects[0],
      zeroCounts: false,
      flag: "--aspect-scale",
    });
    this.dates = new DateOrderReader(context, platform?.dateOrder ?? (layout.isTurkish ? "day-first" : undefined));
    if (this.ratings.inTens) context.note("ratings from 10 to 50 are read as 1 to 5 (--scale overrides this).");
  }

  /** Reads ahead until some date shows whether days or months come first. */
  async settleDates(): Promise<void> {
    const { layout, dates } = this;
    const [column] = layout.columns.date;
    for (const row of layout.sample) dates.learn(row, column);
    if (!dates.undecided) return;
    const { all } = await peek(layout.batches, DATE_LOOKAHEAD_ROWS, (rows) => {
      for (const row of rows) dates.learn(row, column);
      return dates.undecided ? weighRows(rows) : DATE_LOOKAHEAD_ROWS;
    });
    layout.batches = all;
  }

  /** `place` holds what the row alone cannot give. Its id stands in where the row has none. */
  map(row: Row, place: Pick<Review, "id" | "entity" | "source">): Review {
    const { columns } = this.layout;
    const textOf = (column: string): string => cellText(row.cells.get(column));
    const parts = {
      title: columns.title.map(textOf).join("\n"),
      bodies: columns.text.map(textOf),
      liked: columns.liked.map(textOf),
      disliked: columns.disliked.map(textOf),
    };
    const { text, hints } = joinText(parts);
    if (text.length > LIMITS.reviewCharacters) {
      throw limitError(
        rowPlace(this.context.name, row.number),
        "reviewCharacters",
        "the review is over # characters long. Split or remove it.",
      );
    }
    const user = cellLabel(row.cells.get(columns.user[0]));
    return {
      id: this.disguise(writtenId(row, this.layout), columns.id[0]) || place.id,
      entity: place.entity,
      user: isMissing(user) || ANONYMOUS.test(user) ? null : this.disguise(user, columns.user[0]),
      date: this.readDate(row),
      rating: this.readRating(row, columns.rating[0], this.ratings),
      aspectRatings: this.readAspects(row),
      text,
      hints,
      groups: this.readGroups(row),
      source: place.source,
    };
  }

  finish(): void {
    this.ratings.finish();
    this.aspects.finish();
    for (const [what, { count, first }] of this.faults) {
      this.context.note(
        `${count.toLocaleString("en")} ${what.replace("(s)", count > 1 ? "s" : "")} left empty (first in ${first}).`,
      );
    }
  }

  private disguise(value: string, column: string): string {
    return disguise(value, this.about(column).isPrivate);
  }

  private about(column = ""): { aspect: string; isPrivate: boolean; values: Map<string, string> } {
    let facts = this.labels.get(column);
    if (!facts) {
      facts = { aspect: aspectName(column), isPrivate: isPrivateColumn(column), values: new Map() };
      this.labels.set(column, facts);
    }
    return facts;
  }

  private fault(what: string, { number }: Row, cell: unknown): null {
    const shown = isPrivateValue(cellText(cell)) ? "an address" : quoted(cell);
    const fault = this.faults.get(what) ?? { count: 0, first: `row ${number}: ${shown}` };
    fault.count++;
    this.faults.set(what, fault);
    return null;
  }

  private readDate(row: Row): string | null {
    const [column] = this.layout.columns.date;
    const cell = row.cells.get(column);
    if (isMissing(cell)) return null;
    const date = parseDate(cell, this.dates.orderFor(row, column));
    if (date) return date;
    this.dates.checkConflict(cell, row.number);
    return this.fault("unreadable date(s)", row, cell);
  }

  private readRating(row: Row, column: string, reader: ScaleReader): number | null {
    const cell = row.cells.get(column);
    const rating = isMissing(cell) ? null : parseRating(cell);
    if (rating === null) return null;
    const kind = reader === this.ratings ? "rating(s)" : "aspect score(s)";
    if (rating === undefined) return this.fault(`unreadable ${kind}`, row, cell);
    const value = reader.read(rating, () => rowPlace(this.context.name, row.number));
    return value ?? this.fault(`${kind} outside the scale`, row, cell);
  }

  private readAspects(row: Row): Review["aspectRatings"] {
    // Assigning a number or a string to `__proto__` does nothing, so a plain object is safe here, and much faster.
    const scores: Review["aspectRatings"] = {};
    for (const column of this.layout.columns.aspects) {
      const score = this.readRating(row, column, this.aspects);
      if (score !== null) scores[this.about(column).aspect] = score;
    }
    return scores;
  }

  private readGroups({ cells }: Row): Review["groups"] {
    const groups: Review["groups"] = { source: this.context.name };
    for (const column of this.layout.columns.groups) {
      const label = cellLabel(cells.get(column)).slice(0, 100);
      if (isMissing(label)) continue;
      const { values } = this.about(column);
      if (!values.has(label) && values.size < GROUP_VALUES) values.set(label, this.disguise(label, column));
      groups[column === "source" ? "source column" : column] = values.get(label) ?? "other";
    }
    return groups;
  }
}
