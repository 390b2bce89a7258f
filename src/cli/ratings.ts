import { type Command, Option } from "commander";
import { RATING_LEARNERS, type RatingOptions } from "../prediction/options.js";
import { addInputFlags, type InputFlags, inputOptions } from "./input-flags.js";
import { addRatingFlags } from "./rating-flags.js";
import { printJsonLines, say } from "./terminal.js";

type TrainFlags = Omit<RatingOptions, "columns"> & InputFlags & { out: string };

const EXAMPLES = `
Examples:
  starsift ratings train scored.csv --out stars.model
  starsift ratings predict stars.model new-reviews.csv > stars.jsonl
  starsift ratings train hotels.csv --indirect --per entity --out hotels.model
  starsift evaluate scored.csv --method svr              how well it does`;

async function train(paths: string[], flags: TrainFlags): Promise<void> {
  const { checkModelPath } = await import("../models/save-trained.js");
  const { trainRatings } = await import("../prediction/train-ratings.js");
  checkModelPath(flags.out);
  const model = await trainRatings(paths, { ...flags, ...inputOptions(flags), onNote: say });
  await model.save(flags.out);
  const { learner, examples, per, aspects } = model.info;
  const learned = `${examples.toLocaleString("en")} ${per === "entity" ? "entities" : "reviews"}`;
  say(`Saved ${flags.out}: ${learner} from ${learned}, for ${aspects.join(", ")}.`);
}

async function predict(path: string, paths: string[], flags: InputFlags): Promise<void> {
  const { loadRatingModel } = await import("../prediction/rating-model.js");
  const { predictRatings } = await import("../prediction/predict-ratings.js");
  await printJsonLines(predictRatings(loadRatingModel(path), paths, { ...inputOptions(flags), onNote: say }));
}

export function addRatingsCommand(program: Command): void {
  const ratings = program
    .command("ratings")
    .description("learn aspect stars from reviews that have them, and rate others")
    .addHelpText("after", EXAMPLES);
  const training = ratings
    .command("train")
    .description("train a model of the overall stars and of each aspect's")
    .argument("<path...>", "reviews with stars: files, folders, or - for standard input")
    .requiredOption("--out <model>", "the file to save it in")
    .addOption(new Option("--learner <name>", "the algorithm").choices(RATING_LEARNERS).default("svr"));
  addInputFlags(addRatingFlags(training)).action(train);
  const predicting = ratings
    .command("predict")
    .description("write a JSON line for each review, or each entity: rating, aspects")
    .argument("<model>", "a model from `ratings train`")
    .argument("<path...>", "reviews: files, folders, or - for standard input");
  addInputFlags(predicting).action(predict);
}
