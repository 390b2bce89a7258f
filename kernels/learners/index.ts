export { linearBias, openLinear, sweepLogistic, sweepMargins, sweepViolation, sweepWorst } from "./linear";
export { clearStamps, findLeafSplits, findSharedSplit, openTrees, sumLeaves } from "./trees";
