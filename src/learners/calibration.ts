import { sigmoid } from "../statistics.js";

/** Turns a score into the probability `sigmoid(slope × score + intercept)`. */
export interface Calibration {
  slope: number;
  intercept: number;
}

function logLoss(scores: Float64Array, targets: Float64Array, { slope, intercept }: Calibration): number {
  let loss = 0;
  for (let row = 0; row < scores.length; row++) {
    const logit = slope * scores[row] + intercept;
    loss += Math.max(logit, 0) + Math.log1p(Math.exp(-Math.abs(logit))) - targets[row] * logit;
  }
  return loss;
}

function newtonStep(scores: Float64Array, targets: Float64Array, { slope, intercept }: Calibration): Calibration {
  // The small start keeps the system solvable when all scores are equal.
  let [bySlope, byIntercept, slopes, mixed, intercepts] = [0, 0, 1e-9, 0, 1e-9];
  for (let row = 0; row < scores.length; row++) {
    const score = scores[row];
    const probability = sigmoid(slope * score + intercept);
    const weight = probability * (1 - probability);
    bySlope += (targets[row] - probability) * score;
    byIntercept += targets[row] - probability;
    slopes += weight * score * score;
    mixed += weight * score;
    intercepts += weight;
  }
  const determinant = slopes * intercepts - mixed * mixed;
  return {
    slope: (intercepts * bySlope - mixed * byIntercept) / determinant,
    intercept: (slopes * byIntercept - mixed * bySlope) / determinant,
  };
}

/** Platt scaling, on scores of rows that the model was not trained on. `signs` are +1 and -1. */
export function fitCalibration(scores: Float64Array, signs: Float64Array): Calibration {
  const positives = signs.filter((sign) => sign > 0).length;
  const negatives = signs.length - positives;
  // Platt's softened targets keep the slope finite when the scores separate the classes.
  const targets = signs.map((sign) => (sign > 0 ? (positives + 1) / (positives + 2) : 1 / (negatives + 2)));
  const prior = { slope: 0, intercept: Math.log((positives + 1) / (negatives + 1)) };
  let best = prior;
  let loss = logLoss(scores, targets, best);
  let step = newtonStep(scores, targets, best);
  for (let size = 1; size > 1e-4; ) {
    const tried = { slope: best.slope + size * step.slope, intercept: best.intercept + size * step.intercept };
    const triedLoss = logLoss(scores, targets, tried);
    if (triedLoss < loss - 1e-9) {
      [best, loss, size] = [tried, triedLoss, 1];
      step = newtonStep(scores, targets, best);
    } else size /= 4;
  }
  // Scores that point the wrong way are noise, and must not be turned round.
  return best.slope > 0 ? best : prior;
}
