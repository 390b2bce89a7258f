export { linearBias, openLinear, sweepLogistic, sweepMargins, sweepViolation, sweepWorst } from "./linear";
export { findLeafSplits, findSharedSplit, moveRows, openTrees, startTree } from "./trees";
