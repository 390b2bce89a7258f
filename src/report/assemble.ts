/** Fits the results into the room that a report has. */
import type { Language } from "../languages/language.js";
import type { EntityRecord, Summary } from "../records.js";
import { type Packed, pack } from "./packing.js";
import { entityPage, entityRow, overallPage } from "./pages.js";
import {
  type EntityRow,
  type Overview,
  PAGES_PER_BLOCK,
  type Page,
  type ReportData,
  type ShownReview,
} from "./report-data.js";
import type { ReviewSample } from "./sampler.js";
import { keyedMarks } from "./shown-review.js";

export interface ReportInput {
  summary: Summary;
  /** Read once. */
  entities: Iterable<EntityRecord>;
  /** From `ReviewSampler.finish`. */
  sample: ReviewSample;
  /** The language that the page opens in; by default, that of most reviews. */
  language?: Language;
}

interface Listed {
  row: EntityRow;
  brief: Page;
  full: Page | null;
}

/** Bytes of packed data. With the script, the file stays under 15 MB. */
const ROOM = 14_000_000;
const PAGES_SHARE = 0.55;
const MOST_ENTITIES = 6000;
const MOST_FULL_PAGES = 1000;
const REVIEWS_PER_BLOCK = 200;

function blocksOf<Item>(items: Item[], size: number): Item[][] {
  return Array.from({ length: Math.ceil(items.length / size) }, (_, at) => items.slice(at * size, (at + 1) * size));
}

function sizeOf(blocks: string[]): number {
  return blocks.reduce((sum, block) => sum + block.length, 0);
}

/** Packs blocks in turn, until the next would not fit. */
function packWhileFits<Block, Value>(
  blocks: Block[],
  room: number,
  contents: (block: Block) => Value,
): Packed<Value>[] {
  const packed: Packed<Value>[] = [];
  let left = room;
  for (const block of blocks) {
    const next = pack(contents(block));
    left -= next.length;
    if (left < 0) break;
    packed.push(next);
  }
  return packed;
}

/** The entities with most reviews, in bounded memory. */
function listEntities({ summary, entities, sample }: ReportInput): Listed[] {
  const aspects = Object.keys(summary.overall.aspects);
  const listed: Listed[] = [];
  const thin = (): void => {
    listed.sort((a, b) => b.row.reviews - a.row.reviews).splice(MOST_ENTITIES);
    for (const entity of listed.slice(MOST_FULL_PAGES)) entity.full = null;
  };
  let seen = 0;
  for (const record of entities) {
    const pageOf = (isBrief: boolean): Page => entityPage(record, sample.signals.get(record.entity), isBrief);
    listed.push({ row: entityRow(record, aspects), brief: pageOf(true), full: pageOf(false) });
    if (++seen % MOST_FULL_PAGES === 0) thin();
  }
  thin();
  return listed;
}

/** Brief pages for as many entities as fit, then full ones in their place for as many as still fit. */
function packPages(listed: Listed[], room: number): Packed<Page[]>[] {
  const blocks = blocksOf(listed, PAGES_PER_BLOCK);
  const packed = packWhileFits(blocks, room, (block) => block.map(({ brief }) => brief));
  let left = room - sizeOf(packed);
  for (const [at, brief] of packed.slice(0, MOST_FULL_PAGES / PAGES_PER_BLOCK).entries()) {
    const full = pack(blocks[at].map((entity) => entity.full ?? entity.brief));
    left -= full.length - brief.length;
    if (left < 0) break;
    packed[at] = full;
  }
  return packed;
}

/** A value that one review alone has is no group, and may be somebody's name. */
function sharedGroups({ groups }: Summary): Summary["groups"] {
  const lone = groups.filter(({ reviews }) => reviews === 1);
  const count = (list: Summary["groups"], name: string): number => list.filter(({ column }) => column === name).length;
  return groups.filter(({ column, reviews }) => reviews > 1 && 2 * count(lone, column) < count(groups, column));
}

function usualLanguage({ languages }: Summary): Language {
  return (languages.tr ?? 0) > (languages.en ?? 0) ? "tr" : "en";
}

export function assemble(input: ReportInput, room = ROOM): ReportData {
  const { summary, sample, language = usualLanguage(summary) } = input;
  const { overall: _, ...rest } = summary;
  const groups = sharedGroups(summary);
  const listed = listEntities(input);
  const pages = packPages(listed, PAGES_SHARE * room);
  const overview: Overview = {
    language,
    summary: { ...rest, groups },
    overall: overallPage(summary),
    rows: listed.slice(0, pages.length * PAGES_PER_BLOCK).map(({ row }) => row),
    sampled: sample.reviews.length,
  };
  const shownGroups = new Set(groups.map(({ column, value }) => String([column, value])));
  const reviewOf = (json: string): ShownReview => {
    const review = JSON.parse(json) as ShownReview;
    return {
      ...review,
      marks: keyedMarks(review),
      groups: review.groups.filter((group) => shownGroups.has(String(group))),
    };
  };
  const left = room - sizeOf([pack(overview), ...pages]);
  const reviews = packWhileFits(blocksOf(sample.reviews, REVIEWS_PER_BLOCK), left, (block) => block.map(reviewOf));
  overview.sampled = Math.min(sample.reviews.length, reviews.length * REVIEWS_PER_BLOCK);
  return { overview: pack(overview), pages, reviews };
}
