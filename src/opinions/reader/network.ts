import { DOMAINS, type DomainName } from "../../domains/domain.js";
import { readModel, type StoredModel } from "../../models/model-file.js";
import { Network, type NetworkFields, type NetworkInput } from "../../network/network.js";
import { packageFile } from "../../package-files.js";
import type { Document } from "../method.js";
import { TokenTable } from "./token-table.js";

type StoredReader = StoredModel<NetworkFields>;

export interface ReaderNetwork {
  /** Each sentence's outputs, laid out as `LAYOUT` says. */
  run(sentences: NetworkInput[], domain: DomainName): TokenTable[];
}

let shipped: ReaderNetwork | undefined;

/** The shipped network, loaded once in each thread. */
export function loadReaderNetwork(): ReaderNetwork {
  if (shipped) return shipped;
  const model = readModel<StoredReader>(packageFile("models/reader.starsift"), "reader");
  const network = new Network(model);
  shipped = {
    run: (sentences, domain) =>
      network.run(sentences, DOMAINS.indexOf(domain)).map((values) => new TokenTable(values, network.outputs)),
  };
  return shipped;
}

export function sentencesOf({ sentences, language }: Document): NetworkInput[] {
  return sentences.map(({ tokens }) => ({ tokens, language }));
}
