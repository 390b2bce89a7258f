export { setSeed } from "./draw";
export { sweepLda } from "./lda";
export { sweepMultiGrain } from "./multi-grain";
export { sweepSegmented } from "./segmented";
export { countSentences, countWords, refreshTotals, setCorpus, setTopics, totalPriors, totals } from "./tables";
