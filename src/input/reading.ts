/** One pass over all the input, with what it chose and counted. */
import { addTo } from "../collections.js";
import { StarsiftError } from "../errors.js";
import { STARS } from "../ratings/scale.js";
import { findNamed, listColumns } from "./columns/choose.js";
import { Copies } from "./copies.js";
import { EntityNames } from "./entities.js";
import type { ListedFile } from "./files.js";
import type { ReadContext, Table } from "./formats/table.js";
import { Layout } from "./layout.js";
import { type InputOptions, ROLES } from "./options.js";
import type { InputSummary, Review, SourceSummary } from "./review.js";
import { ReviewMapper } from "./review-mapper.js";
import { reasonToSkip } from "./skipping.js";
import { quoted } from "./values/cell.js";

const OPTIONAL_FIELDS = ["text", "rating", "date", "user"] as const;

/** What the reviews are read for, where it is not an analysis. */
export interface Purpose {
  /** Leaves out the notes on entities' names and on trust. */
  textOnly?: boolean;
  /** Columns to group by in place of `groupBy`, which the input need not have. */
  groupsIfAny?: string[];
}

interface Objection {
  code: "NO_REVIEWS" | "COLUMN_NOT_FOUND" | "COLUMN_AMBIGUOUS";
  cause: string;
}

/** Why a table cannot be read as reviews, if it cannot. In a folder of other files, more proof is needed. */
export function objectionTo(layout: Layout, inFolder: boolean): Objection | undefined {
  const { columns, platform, profile, sample, table, doubt } = layout;
  if (platform?.notReviews) return { code: "NO_REVIEWS", cause: `this is ${platform.notReviews}.` };
  if (sample.length === 0)
    return table.format === "rows" ? undefined : { code: "NO_REVIEWS", cause: "it holds no reviews." };
  const { text, title, liked, disliked, rating, aspects, entity, user, date } = columns;
  const has = (...roles: string[][]): boolean => roles.some(({ length }) => length > 0);
  if (doubt && (!inFolder || has(text, rating))) return { code: "COLUMN_AMBIGUOUS", cause: doubt };
  if (inFolder && layout.guessedText && !has(rating, date, aspects)) {
    return { code: "COLUMN_NOT_FOUND", cause: "it does not look like reviews. If it is, give --text-column." };
  }
  if (has(text, liked, disliked, rating, aspects) || (!inFolder && (has(title) || (has(entity) && has(user)))))
    return undefined;
  const advice = "Give --text-column or --rating-column, or --input-format text if each line is a review.";
  return {
    code: "COLUMN_NOT_FOUND",
    cause: `no review text or rating was found among ${listColumns(profile.keys())}. ${advice}`,
  };
}

export function usedColumns({ columns }: Layout): SourceSummary["columns"] {
  return Object.fromEntries(
    [...ROLES, "groups" as const].filter((role) => columns[role].length > 0).map((role) => [role, columns[role]]),
  );
}

/** The columns that the options name. */
export function askedColumns({ columns = {}, groupBy }: InputOptions): string[] {
  return [...Object.values(columns), groupBy].flatMap((names) => names ?? []);
}

/** `layout` is given where the input is one table. */
export function columnNotFound(column: string, where: string, layout?: Layout): StarsiftError {
  const among = layout ? `: among ${listColumns(layout.profile.keys())}` : "";
  return new StarsiftError("COLUMN_NOT_FOUND", `${where}${among} there is no column ${quoted(column)}.`);
}

export class Reading {
  private readonly sources: { summary: SourceSummary; mapper: ReviewMapper }[] = [];
  private readonly skipped = new Map<string, number>();
  private readonly entities: EntityNames;
  private readonly copies: Copies;
  /** The columns that the options name and no table has had so far. */
  private readonly unseen: Set<string>;

  constructor(
    private readonly files: ListedFile[],
    private readonly options: InputOptions,
    private readonly notes: Set<string>,
    private readonly purpose: Purpose,
  ) {
    this.entities = new EntityNames(files, options, purpose.textOnly ? new Set() : notes);
    this.copies = new Copies(files, options);
    this.unseen = new Set(askedColumns(options));
  }

  contextFor(name: string): ReadContext {
    return {
      name,
      options: { ...this.options, groupBy: this.purpose.groupsIfAny ?? this.options.groupBy },
      note: (text) => this.notes.add(`${name}: ${text}`),
      skip: (reason) => addTo(this.skipped, reason),
    };
  }

  async *read(table: Table, name: string, file?: ListedFile): AsyncGenerator<Review[]> {
    const context = this.contextFor(table.sheet ? `${name} [${table.sheet}]` : name);
    const layout = await Layout.of(table, context);
    try {
      for (const column of this.unseen) if (findNamed(column, layout.profile).length > 0) this.unseen.delete(column);
      const isOnly = this.files.length <= 1 && !table.sheet;
      if (isOnly && layout.sample.length > 0) this.checkColumns(name, layout);
      const objection = objectionTo(layout, file?.folder !== undefined);
      if (!objection) yield* this.readReviews(layout, context, file, isOnly);
      else if (!isOnly && (objection.code === "NO_REVIEWS" || (file?.folder && objection.code === "COLUMN_NOT_FOUND")))
        context.note(`not read: ${objection.cause}`);
      else throw new StarsiftError(objection.code, `${context.name}: ${objection.cause}`);
    } finally {
      await layout.close();
    }
  }

  finish(): void {
    this.entities.finish();
    if (this.files.length === 0) return;
    const lacksUsers = this.sources.some(
      ({ summary, mapper }) => mapper.ratings.count > 0 && summary.missing.user === summary.reviews,
    );
    if (lacksUsers && !this.purpose.textOnly) {
      this.notes.add("Without reviewer ids (a display name is not one), trust has no reviewer history to use.");
    }
    this.checkColumns("In these files");
    if (this.sources.length === 0)
      throw new StarsiftError("NO_REVIEWS", `No file holds reviews. ${[...this.notes].at(-1)}`);
  }

  summary(): InputSummary {
    const rated = this.sources
      .filter(({ mapper }) => mapper.ratings.count > 0)
      .map(({ mapper }) => mapper.ratings.scale);
    const [first = STARS] = rated;
    const isShared = rated.every(({ min, max }) => min === first.min && max === first.max);
    return {
      sources: this.sources.map(({ summary, mapper: { ratings, aspects } }) => ({
        ...summary,
        missing: { ...summary.missing },
        scale: { ...ratings.scale },
        aspectScale: { ...(aspects.count > 0 ? aspects : ratings).scale },
      })),
      scale: { ...(isShared ? first : STARS) },
      skipped: Object.fromEntries(this.skipped),
      notes: [
        ...this.notes,
        ...(isShared ? [] : ["The files use different scales, so all ratings are brought to 1–5."]),
      ],
    };
  }

  private checkColumns(where: string, layout?: Layout): void {
    const [missing] = this.unseen;
    if (missing !== undefined) throw columnNotFound(missing, where, layout);
  }

  private async *readReviews(
    layout: Layout,
    context: ReadContext,
    file: ListedFile | undefined,
    isOnly: boolean,
  ): AsyncGenerator<Review[]> {
    const { table, platform } = layout;
    const mapper = new ReviewMapper(layout, context);
    await mapper.settleDates();
    const source = this.sources.length;
    const summary: SourceSummary = {
      name: context.name,
      format: table.format,
      platform: platform?.name ?? null,
      columns: usedColumns(layout),
      scale: STARS,
      aspectScale: STARS,
      reviews: 0,
      missing: { text: 0, rating: 0, date: 0, user: 0 },
    };
    this.sources.push({ summary, mapper });
    const isCopy = await this.copies.testFor(layout, source);
    const nameOf = await this.entities.namerFor(layout, file);
    let position = 0;
    for await (const rows of layout.batches) {
      const reviews: Review[] = [];
      for (const row of rows) {
        layout.admit(row);
        const reason = reasonToSkip(row, layout);
        if (reason) {
          context.skip(reason);
          continue;
        }
        const id = isOnly ? `${++position}` : `${context.name}:${++position}`;
        const review = mapper.map(row, {
          id,
          entity: nameOf(row),
          source,
        });
        if (isCopy(row, review)) context.skip("duplicate");
        else reviews.push(review);
      }
      summary.reviews += reviews.length;
      for (const field of OPTIONAL_FIELDS) {
        summary.missing[field] += reviews.filter((review) => review[field] === null || review[field] === "").length;
      }
      yield reviews;
    }
    summary.columns = usedColumns(layout);
    mapper.finish();
  }
}
