export { setSeed } from "./draw";
export { prepareTest } from "./gibbs";
export { sweepLda } from "./lda";
export { sweepMultiGrain } from "./multi-grain";
export { sweepSegmented } from "./segmented";
export { countSentences, countWords, setCorpus, setTopics, totalPriors, totals } from "./tables";
