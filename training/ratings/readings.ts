import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import type { DomainName } from "../../src/domains/domain.js";
import { packageFile } from "../../src/package-files.js";
import { loadReader } from "../../src/pipeline/load-reader.js";
import type { TextReading } from "../../src/pipeline/packed-reading.js";
import type { ScoredReview } from "./hotels.js";
import type { ReadReview } from "./summarise.js";

const weights = createHash("sha256").update(readFileSync(packageFile("models/reader.starsift")));

export function cachePath(reviews: ScoredReview[], domain: DomainName): string {
  const key = weights.copy().update(JSON.stringify([domain, reviews.map(({ text }) => text)]));
  return packageFile(`build/ratings/${key.digest("hex").slice(0, 16)}.json`);
}

/** Reads groups of English reviews. Each group's readings stay under build/ until the reader's weights change. */
export async function readGroups(groups: ScoredReview[][], domain: DomainName): Promise<ReadReview[][]> {
  const reader = await loadReader({ domain, language: "en" });
  return groups.map((reviews) => {
    const path = cachePath(reviews, domain);
    if (!existsSync(path)) {
      mkdirSync(dirname(path), { recursive: true });
      writeFileSync(path, JSON.stringify(reader.read(reviews.map(({ text }) => text))));
    }
    const readings = JSON.parse(readFileSync(path, "utf8")) as TextReading[];
    return reviews.map((review, at) => ({ ...review, reading: readings[at] }));
  });
}
