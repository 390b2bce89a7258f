import { entryOf } from "../collections.js";
import { type Overview, PAGES_PER_BLOCK, type Page, type ReportData, type ShownReview } from "./report-data.js";
import { unpack } from "./unpack.js";

/** Reads a report's data, unpacking each part when it is first wanted. */
export class Archive {
  readonly overview: Overview;
  private readonly blocks = new Map<number, Page[]>();
  private sample: ShownReview[] | undefined;

  constructor(private readonly data: ReportData) {
    this.overview = unpack(data.overview);
  }

  /** An entity's page, or else the one for all. A lone entity's page is the one for all. */
  page(entity: string | undefined): Page {
    const { summary, rows, overall } = this.overview;
    const row = summary.entities === 1 && rows.length === 1 ? 0 : rows.findIndex(({ name }) => name === entity);
    if (row < 0) return overall;
    const block = Math.floor(row / PAGES_PER_BLOCK);
    return entryOf(this.blocks, block, () => unpack(this.data.pages[block]))[row % PAGES_PER_BLOCK];
  }

  reviews(): ShownReview[] {
    this.sample ??= this.data.reviews.flatMap(unpack);
    return this.sample;
  }
}
