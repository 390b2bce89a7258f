import type { DomainName } from "../../domains/domain.js";
import type { Method } from "../method.js";
import { domainEvidence } from "./evidence.js";
import { NetworkReader } from "./reader.js";

export const reader: Method = {
  sampleSize: () => 0,
  fit: async ({ aspects }) => ({ kind: "reader", fields: { domain: aspects.domain }, arrays: {} }),
  load(model) {
    const { domain } = model.fields as { domain: DomainName };
    return new NetworkReader(domain, domainEvidence(domain));
  },
};
