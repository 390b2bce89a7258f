import { detached } from "../collections.js";
import type { ReviewRecord, Summary } from "../records.js";
import { round } from "../statistics.js";
import type { Remark } from "./remarks.js";

const MOST_TARGETS = 10_000;
const SHOWN_TARGETS = 20;

/** Counts the opinions that fit no aspect, and what they are about. */
export class UnmatchedTally {
  private opinions = 0;
  private unmatched = 0;
  private targets = new Map<string, { target: string; reviews: number }>();

  add({ sentences }: ReviewRecord, remarks: Remark[]): void {
    for (const { opinions } of sentences) {
      this.opinions += opinions.length;
      for (const { aspect } of opinions) if (aspect === null) this.unmatched++;
    }
    const named = new Map<string, string>();
    for (const { aspect, key, target } of remarks) {
      // Praise and complaints meet here, whatever their words.
      if (aspect === null && target !== null) named.set(key.slice(1).split(":")[0], target);
    }
    for (const [key, target] of named) {
      const known = this.targets.get(key);
      if (known) known.reviews++;
      else this.targets.set(detached(key), { target: detached(target), reviews: 1 });
    }
    if (this.targets.size > MOST_TARGETS) this.targets = new Map(this.commonest(MOST_TARGETS / 2));
  }

  finish(): Summary["unmatched"] {
    return {
      share: round(this.unmatched / Math.max(1, this.opinions), 3),
      targets: this.commonest(SHOWN_TARGETS).map(([, target]) => target),
    };
  }

  private commonest(count: number): [string, { target: string; reviews: number }][] {
    return [...this.targets].sort(([, a], [, b]) => b.reviews - a.reviews).slice(0, count);
  }
}
