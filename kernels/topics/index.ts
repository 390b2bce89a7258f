export { setSeed } from "./draw";
export { prepareTest } from "./gibbs";
export { sweepLda } from "./lda";
export { beginMultiGrain, sweepMultiGrain } from "./multi-grain";
export { sweepSegmented } from "./segmented";
export { countSentences, countWords, setCorpus, setTopics, totalPriors, totals } from "./tables";
