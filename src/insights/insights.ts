import { Buckets, Names } from "../collections.js";
import type { Rater } from "../ratings/rater.js";
import type { Findings, ReviewRecord, Summary } from "../records.js";
import { type Digest, digestOf } from "./digest.js";
import { FindingsTally } from "./findings-tally.js";
import { GroupTally } from "./group-tally.js";
import { TextStore } from "./text-store.js";
import { UnmatchedTally } from "./unmatched-tally.js";

/**
 * Sums up rated reviews. Call `add` for each, then `summary` and `entities`, and `close` whatever happens.
 * A digest of each review waits in a temporary file, so that only one entity at a time is in memory.
 */
export class Insights {
  private readonly overall = new FindingsTally();
  private readonly groups = new GroupTally();
  private readonly unmatched = new UnmatchedTally();
  private readonly digests: TextStore;
  private readonly names = new Names();
  private readonly entityOf: number[] = [];

  /** `aspects` gives the order in which they are listed. `folder` is for the temporary file. */
  constructor(
    private readonly rater: Rater,
    private readonly aspects: string[],
    folder?: string,
  ) {
    this.digests = new TextStore(folder);
  }

  add(record: ReviewRecord): void {
    const json = JSON.stringify(digestOf(record, this.rater));
    this.digests.add(json);
    this.entityOf.push(this.names.add(record.entity));
    // Parsed afresh, its quotes do not keep their whole reviews alive.
    const digest = JSON.parse(json) as Digest;
    this.overall.add(digest);
    this.groups.add(record.groups, digest);
    this.unmatched.add(record, digest.remarks);
  }

  summary(): Pick<Summary, "entities" | "overall" | "groups" | "unmatched"> {
    return {
      entities: this.names.list.length,
      overall: this.overall.finish(this.rater, this.aspects, null),
      groups: this.groups.finish(this.rater, this.aspects),
      unmatched: this.unmatched.finish(),
    };
  }

  /** Each entity's findings, in order of first appearance. */
  *entities(): Generator<{ entity: string } & Findings> {
    const reviews = new Buckets(this.entityOf, this.names.list.length);
    for (const [number, entity] of this.names.list.entries()) {
      const tally = new FindingsTally();
      for (const index of reviews.of(number)) tally.add(JSON.parse(this.digests.get(index)) as Digest);
      yield { entity, ...tally.finish(this.rater, this.aspects, this.overall.ratings.without(tally.ratings)) };
    }
  }

  close(): void {
    this.digests.close();
  }
}
