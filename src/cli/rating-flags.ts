/** The flags that `ratings train` and `evaluate` share. */
import { type Command, Option } from "commander";
import { DOMAINS } from "../domains/domain.js";
import { LANGUAGES } from "../languages/language.js";
import { MOST_THREADS } from "../pipeline/options.js";
import { DEFAULT_MIN_REVIEWS, UNITS } from "../prediction/options.js";
import { TOPIC_METHODS } from "../topics/settings.js";
import { wholeNumber } from "./flags.js";

export function addRatingFlags(command: Command): Command {
  return command
    .addOption(new Option("--domain <name>", "what is reviewed; otherwise worked out").choices(DOMAINS))
    .option("--aspects <file>", 'your own aspects, as JSON: {"battery": ["battery", "charge"]}')
    .addOption(new Option("--language <code>", "read every text as this language").choices(LANGUAGES))
    .option("--background <path>", "more reviews for a topic model to learn from")
    .option("--min-reviews <n>", `leave out entities with fewer (default: ${DEFAULT_MIN_REVIEWS})`, wholeNumber(1))
    .option("--seed <n>", "the seed of every random choice (default: 1)", wholeNumber(0))
    .option("--threads <n>", "otherwise one for each core; never changes the results", wholeNumber(1, MOST_THREADS))
    .optionsGroup("Learning stars (svr and prank):")
    .addOption(
      new Option("--topic-model <name>", "add this model's (word, topic, bucket) features").choices(TOPIC_METHODS),
    )
    .option("--topics <n>", "its number of topics (default: 15)", wholeNumber(1, 250))
    .option("--indirect", "learn from overall stars alone, and rate each aspect by the sentences about it")
    .addOption(new Option("--per <unit>", "rate each review (the default), or each entity as one text").choices(UNITS));
}
