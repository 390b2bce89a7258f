export type { DomainName } from "./domains/domain.js";
export type { AspectSeeds } from "./domains/read-aspects.js";
export { StarsiftError } from "./errors.js";
export { type Evaluation, evaluate } from "./evaluation/evaluate.js";
export type { EvaluateOptions } from "./evaluation/options.js";
export { type Inspection, inspect } from "./input/inspect.js";
export type { InputOptions, ReviewInput, ReviewRow } from "./input/options.js";
export type { Language } from "./languages/language.js";
export type { MethodName } from "./opinions/methods.js";
export type { Opinion, Polarity, Sentence } from "./opinions/opinion.js";
export { applyRules, type RuledSentence, type RulesOptions } from "./opinions/rules/apply-rules.js";
export { type Analysis, type AnalysisItem, analyze, analyzeStream, analyzeToFolder } from "./pipeline/analyze.js";
export { loadReader, type Reader } from "./pipeline/load-reader.js";
export type { AnalyzeOptions, Progress, ReaderOptions } from "./pipeline/options.js";
export type { TextReading } from "./pipeline/packed-reading.js";
export type { RatingOptions } from "./prediction/options.js";
export { predictRatings, type RatingsRecord } from "./prediction/predict-ratings.js";
export { loadRatingModel, type PredictedRatings, type RatingModel } from "./prediction/rating-model.js";
export {
  type LabellerOptions,
  loadLabeller,
  type SentenceLabeller,
  trainLabeller,
} from "./prediction/sentence-labeller.js";
export { trainRatings } from "./prediction/train-ratings.js";
export type { Scale } from "./ratings/scale.js";
export type * from "./records.js";
export type { SentimentCompareOptions, SentimentOptions } from "./sentiment/options.js";
export { predictSentiment, type ReviewSentiment } from "./sentiment/predict.js";
export { loadSentimentModel, type SentimentModel, type SentimentPrediction } from "./sentiment/sentiment-model.js";
export { compareSentiment, type SentimentComparison, trainSentiment } from "./sentiment/train.js";
export { loadParser, type Parser } from "./syntax/parser.js";
export { type ParsedText, readConllu } from "./syntax/read-conllu.js";
export type { Tree, Word } from "./syntax/tree.js";
export { writeConllu } from "./syntax/write-conllu.js";
export type { Span } from "./text/tokens.js";
export type { Topic } from "./topics/describe.js";
export { fitTopics, type TopicOptions } from "./topics/fit-topics.js";
export { type LabelledSentence, loadTopicModel, type TopicModel, type TopicSummary } from "./topics/topic-model.js";
