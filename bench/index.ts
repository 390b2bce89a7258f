/** `npm run bench -- DATA [NAME…]` runs the named benchmarks, or all but the long one, on the corpora in DATA. */
import { existsSync, readdirSync } from "node:fs";
import { availableParallelism, cpus } from "node:os";
import { packageFile } from "../src/package-files.js";

const HELPERS = ["index", "measure", "command"];
const LONG = "million";

const known = readdirSync(packageFile("bench"))
  .flatMap((file) => /^(.+)\.ts$/.exec(file)?.[1] ?? [])
  .filter((name) => !HELPERS.includes(name));
const [data, ...named] = process.argv.slice(2);
if (!data || !existsSync(data) || named.some((name) => !known.includes(name))) {
  console.error(`Usage: npm run bench -- DATA [NAME…]\nDATA is the folder of corpora. Names: ${known.join(", ")}.`);
  process.exit(1);
}

console.log(`${cpus()[0]?.model}, ${availableParallelism()} cores, Node ${process.versions.node}\n`);
for (const name of named.length > 0 ? named : known.filter((other) => other !== LONG)) {
  console.log(`## ${name}\n`);
  try {
    await (await import(`./${name}.js`)).run(data);
  } catch (error) {
    // A missing peer should not cost the other figures.
    console.error(`${name} failed: ${(error as Error).message}\n`);
    process.exitCode = 1;
  }
}
