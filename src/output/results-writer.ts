import type { Language } from "../languages/language.js";
import { Spool } from "../pipeline/spool.js";
import type { EntityRecord, ReviewerRecord, ReviewRecord, Summary } from "../records.js";
import { renderReport } from "../report/render.js";
import { ReviewSampler } from "../report/sampler.js";
import { BYTE_ORDER_MARK, csvLines } from "./csv.js";
import { Draft } from "./draft.js";
import { RESULT_FILES, type ResultFile, workFolderOf } from "./result-files.js";
import { entityTables, GROUPS, OPINIONS, type Table } from "./tables.js";
import { Sheet, workbookOf } from "./workbook.js";

function jsonLines(records: object[]): string {
  return records.map((record) => `${JSON.stringify(record)}\n`).join("");
}

/** Writes the result files as the records come. They appear in the folder only on `publish`. */
export class ResultsWriter {
  readonly #draft: Draft<ResultFile>;
  readonly #sampler = new ReviewSampler();
  readonly #findings: { table: Table<EntityRecord>; sheet: Sheet }[];
  readonly #entities: Spool<EntityRecord>;

  constructor(folder: string, aspects: string[]) {
    this.#draft = new Draft(folder, RESULT_FILES);
    this.#entities = new Spool(workFolderOf(folder));
    this.#findings = entityTables(aspects).map((table) => ({ table, sheet: new Sheet(table, "entities.jsonl") }));
  }

  start(): void {
    this.#draft.append("opinions.csv", BYTE_ORDER_MARK + csvLines([OPINIONS.header]));
    this.#draft.append("entities.csv", BYTE_ORDER_MARK + csvLines([this.#findings[0].table.header]));
  }

  addReviews(reviews: ReviewRecord[]): void {
    this.#draft.append("reviews.jsonl", jsonLines(reviews));
    this.#draft.append("opinions.csv", csvLines(reviews.flatMap(OPINIONS.rowsOf)));
    for (const review of reviews) this.#sampler.add(review);
  }

  addEntities(entities: EntityRecord[]): void {
    const tables = this.#findings.map(({ table }) => entities.flatMap(table.rowsOf));
    this.#draft.append("entities.jsonl", jsonLines(entities));
    this.#draft.append("entities.csv", csvLines(tables[0]));
    for (const [index, { sheet }] of this.#findings.entries()) sheet.add(tables[index]);
    for (const entity of entities) this.#entities.add(entity);
  }

  addReviewers(reviewers: ReviewerRecord[]): void {
    this.#draft.append("reviewers.jsonl", jsonLines(reviewers));
  }

  async finish(summary: Summary, language: Language | undefined): Promise<void> {
    const groups = new Sheet(GROUPS, "summary.json");
    groups.add(summary.groups.flatMap(GROUPS.rowsOf));
    const sheets = [...this.#findings.map(({ sheet }) => sheet), groups];
    this.#draft.append("summary.json", `${JSON.stringify(summary, null, 2)}\n`);
    this.#draft.append("tables.xlsx", await workbookOf(sheets));
    const sample = this.#sampler.finish();
    this.#draft.append("report.html", renderReport({ summary, entities: this.#entities, sample, language }));
  }

  publish(): void {
    this.#draft.publish();
  }

  close(): void {
    this.#entities.close();
    this.#draft.close();
  }
}
