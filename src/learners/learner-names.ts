export const LEARNER_NAMES = ["logistic", "svm", "forest", "boosting", "catboost"] as const;

export type LearnerName = (typeof LEARNER_NAMES)[number];
