import type { DomainName } from "../../domains/domain.js";
import type { NetworkInput } from "../../network/network.js";
import { aspectOutput, KNOWN_ASPECTS, LAYOUT } from "./layout.js";
import { TokenTable } from "./token-table.js";

/** Says how much each token of a sentence speaks of each aspect. */
export interface AspectEvidence {
  names: string[];
  /** A phrase with a target needs a token with this logit, or it is about something else than the rest of its sentence. */
  weakestTarget: number;
  /** A logit for each token and each of `names`. */
  weigh(sentence: NetworkInput, outputs: TokenTable): TokenTable;
}

/** The evidence for a domain's own aspects, which the network gives directly. */
export function domainEvidence(domain: DomainName): AspectEvidence {
  const names = KNOWN_ASPECTS[domain];
  const columns = names.map((name) => LAYOUT.aspects + aspectOutput(name));
  return {
    names,
    // A domain's aspects cover whatever is judged in it.
    weakestTarget: Number.NEGATIVE_INFINITY,
    weigh(_sentence, outputs) {
      const values = new Float32Array(outputs.tokens * columns.length);
      for (let i = 0; i < values.length; i++) {
        values[i] = outputs.at(Math.floor(i / columns.length), columns[i % columns.length]);
      }
      return new TokenTable(values, columns.length);
    },
  };
}
