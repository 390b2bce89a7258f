/** `npm run papers -- DATA [NAME…] [--docs]` rebuilds the named tables, or all, from the corpora in DATA. */
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { packageFile } from "../src/package-files.js";
import { RESULTS } from "./cache.js";
import { tableIII, tableIV } from "./indirect-ratings.js";
import { table2, table3 } from "./polarity-counts.js";
import { figure2, tableII } from "./sentence-labelling.js";
import { tableV } from "./supervised-ratings.js";

const PARTS = new Map<string, typeof figure2>([
  ["lu-2", tableII],
  ["lu-figure-2", figure2],
  ["lu-3", tableIII],
  ["lu-4", tableIV],
  ["lu-5", tableV],
  ["ozdemir-2", table2],
  ["ozdemir-3", table3],
]);

const { values, positionals } = parseArgs({ options: { docs: { type: "boolean" } }, allowPositionals: true });
const [data, ...named] = positionals;
if (!data || !existsSync(data) || named.some((name) => !PARTS.has(name))) {
  const names = [...PARTS.keys()].join(", ");
  console.error(`Usage: npm run papers -- DATA [NAME…] [--docs]\nDATA is the folder of corpora. Names: ${names}.`);
  process.exit(1);
}

function saveFigure(name: string, content: string): void {
  for (const folder of values.docs ? [RESULTS, packageFile("docs")] : [RESULTS])
    writeFileSync(join(folder, name), content);
}

/** The page marks the place of each part with `<!-- NAME -->` and `<!-- end -->`. */
function updatePage(name: string, markdown: string): void {
  const path = packageFile("docs/papers.md");
  const place = new RegExp(`(?<=<!-- ${name} -->\n).*?(?=<!-- end -->)`, "s");
  writeFileSync(
    path,
    readFileSync(path, "utf8").replace(place, () => `${markdown}\n`),
  );
}

mkdirSync(RESULTS, { recursive: true });
for (const [name, rebuild] of PARTS) {
  if (named.length > 0 && !named.includes(name)) continue;
  const markdown = await rebuild(data, saveFigure);
  console.log(`## ${name}\n\n${markdown}\n`);
  writeFileSync(join(RESULTS, `${name}.md`), `${markdown}\n`);
  if (values.docs) updatePage(name, markdown);
}
