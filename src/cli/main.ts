#!/usr/bin/env node
import { Command } from "commander";
import { StarsiftError } from "../errors.js";
import { packageVersion } from "../package-files.js";
import { addAnalyzeCommand } from "./analyze.js";
import { addEvaluateCommand } from "./evaluate.js";
import { addLabellerCommand } from "./labeller.js";
import { addLexiconCommand } from "./lexicon.js";
import { addParseCommand } from "./parse.js";
import { addRatingsCommand } from "./ratings.js";
import { addRulesCommand } from "./rules.js";
import { addSentimentCommand } from "./sentiment.js";
import { addServeCommand } from "./serve.js";
import { Interruption, oneLine, say } from "./terminal.js";
import { addTopicsCommand } from "./topics.js";
import { addWorkerCommand } from "./worker.js";

const program = new Command("starsift")
  .description("Turns customer reviews, English or Turkish, into aspect ratings, quotes, trends and trust.")
  .version(packageVersion())
  // An error may quote an argument, and a URL among those may hold a password.
  .configureOutput({ outputError: (text) => say(oneLine(text).replace(/(?<=:\/\/)\S*@/g, "")) })
  .addHelpText("after", "\nStart with:\n  starsift analyze reviews.csv\n  starsift help analyze");

addAnalyzeCommand(program);
addTopicsCommand(program);
addParseCommand(program);
addRulesCommand(program);
addLexiconCommand(program);
addSentimentCommand(program);
addRatingsCommand(program);
addLabellerCommand(program);
addEvaluateCommand(program);
addServeCommand(program);
addWorkerCommand(program);

process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  // A reader such as `head` has all it wants.
  if (error.code === "EPIPE") process.exit();
  say(`error: Cannot write to standard output: ${error.message}`);
  process.exit(1);
});

try {
  await program.parseAsync();
} catch (error) {
  const isExpected = error instanceof StarsiftError || error instanceof Interruption;
  const hint = isExpected ? "" : " (set STARSIFT_DEBUG=1 to see where)";
  if (process.env.STARSIFT_DEBUG) console.error(error);
  // Input that is still open, such as a pipe, would keep the process alive.
  process.stderr.write(`error: ${oneLine(error instanceof Error ? error.message : String(error))}${hint}\n`, () =>
    process.exit(error instanceof Interruption ? error.exitCode : 1),
  );
}
