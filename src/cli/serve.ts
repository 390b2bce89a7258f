import { once } from "node:events";
import type { Command } from "commander";
import { MOST_THREADS } from "../pipeline/options.js";
import type { ServeOptions } from "../server/serve.js";
import { wholeNumber } from "./flags.js";
import { interruptSignal, say } from "./terminal.js";

const NOTES = `
Open the address in a browser to analyse a file; /openapi.json describes the API.
Any host but a loopback one needs a token in STARSIFT_TOKEN, which clients send as a bearer token or a password.`;

export function addServeCommand(program: Command): void {
  program
    .command("serve")
    .description("run the HTTP service and its upload page")
    .option("--host <address>", "where to listen", "127.0.0.1")
    .option("--port <n>", "the port, or 0 for any free one", wholeNumber(0, 65_535), 7827)
    .option("--models <folder>", "sentiment models to offer by name")
    .option("--threads <n>", "threads to work with (default: one for each core)", wholeNumber(1, MOST_THREADS))
    .addHelpText("after", NOTES)
    .action(async (options: Omit<ServeOptions, "log">) => {
      const { serve } = await import("../server/serve.js");
      const service = await serve({ ...options, token: process.env.STARSIFT_TOKEN, log: say });
      const stopping = once(interruptSignal(), "abort");
      say(`Listening on ${service.url}`);
      await stopping;
      say("Finishing the requests in hand.");
      await service.close();
    });
}
