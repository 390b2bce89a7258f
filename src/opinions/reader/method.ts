import type { AspectSet } from "../../domains/domain.js";
import type { StoredModel } from "../../models/model-file.js";
import { seededRandom } from "../../random.js";
import type { FitContext, Method } from "../method.js";
import { type Association, findAssociations } from "./associations.js";
import { domainEvidence } from "./evidence.js";
import { fitToLabels } from "./fit-aspects.js";
import { NetworkReader } from "./reader.js";
import { seedEvidence } from "./seed-evidence.js";

const ASSOCIATION_SAMPLE = 2000;

/** Only what is particular to the user's aspects: the network itself ships with the package. */
type StoredReader = StoredModel<AspectSet & { associations: Association[] }, { weights?: Float32Array }>;

async function fit({ aspects, sample, labelled, seed }: FitContext): Promise<StoredReader> {
  const associations = aspects.custom && !labelled ? findAssociations(sample, aspects) : [];
  const arrays = labelled ? { weights: fitToLabels(labelled, aspects, seededRandom(seed)) } : {};
  return { kind: "reader", fields: { ...aspects, associations }, arrays };
}

export const reader: Method = {
  sampleSize: ({ custom }) => (custom ? ASSOCIATION_SAMPLE : 0),
  fit,
  load(model) {
    const { fields, arrays } = model as StoredReader;
    const learned = { associations: fields.associations, weights: arrays.weights };
    const evidence = fields.custom || arrays.weights ? seedEvidence(fields, learned) : domainEvidence(fields.domain);
    return new NetworkReader(fields.domain, evidence);
  },
};
