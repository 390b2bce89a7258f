/** Runs the manual's examples as a reader would, each page in a folder of its own, and follows its links. */
import { execFile } from "node:child_process";
import { existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { promisify } from "node:util";
import { expect, test } from "vitest";
import { folderOf } from "../src/input/testing/files.js";
import { packageFile } from "../src/package-files.js";
import { exampleFiles } from "./testing/example-files.js";

/** Lines that need an install, a corpus, a running service or a Redis server. */
const NOT_RUN = [/^npm install/, /\bCORPORA\b|\bDATA\b/, /^starsift serve/, /^curl /, /--redis |REDIS_PASSWORD/];

const PAGES = ["README.md", ...readdirSync(packageFile("docs")).map((name) => `docs/${name}`)].filter((name) =>
  name.endsWith(".md"),
);
const FENCE = /^```(\w*)\n(.*?)^```$/gms;

const read = (page: string) => readFileSync(packageFile(page), "utf8");

/** Each shell line and each script of a page, in order. */
function examplesOn(page: string) {
  return [...read(page).matchAll(FENCE)].flatMap(([, language, code]) => {
    if (language === "js") return [{ language, code }];
    const lines = language === "sh" ? code.replaceAll("\\\n", "").split("\n") : [];
    return lines.filter((line) => line && !NOT_RUN.some((rule) => rule.test(line))).map((code) => ({ language, code }));
  });
}

function installedIn(folder: string) {
  mkdirSync(join(folder, "node_modules"));
  symlinkSync(packageFile(""), join(folder, "node_modules", "starsift"));
  return folder;
}

async function run({ language, code }: { language: string; code: string }, cwd: string) {
  if (language === "js") writeFileSync(join(cwd, "example.mjs"), code);
  const line = language === "js" ? '"$NODE" example.mjs' : code;
  const script = `starsift() { "$NODE" node_modules/starsift/dist/cli/main.js "$@"; }\n${line}`;
  const env = { ...process.env, NODE: process.execPath };
  return (await promisify(execFile)("sh", ["-c", script], { cwd, env })).stdout;
}

test.concurrent.each(PAGES.filter((page) => examplesOn(page).length > 0))("the examples in %s run", async (page) => {
  const folder = installedIn(folderOf(exampleFiles()));
  for (const example of examplesOn(page)) {
    const printed = await run(example, folder);
    // A comment on a line of its own, or after a call of console.log, says what is printed.
    for (const [, shown] of example.code.matchAll(/^(?:console\.log\(.*\); )?\/\/ (.*)$/gm)) {
      expect(printed).toContain(shown);
    }
  }
});

test.each(PAGES)("%s has no example that this test would miss", (page) => {
  expect(read(page).replace(FENCE, "")).not.toMatch(/^ {4}starsift /m);
  expect(read(page)).not.toMatch(/^```(?:ts|typescript|javascript|bash|shell)$/m);
});

function anchorsOf(page: string) {
  const headings =
    read(page)
      .replace(FENCE, "")
      .match(/(?<=^#+ ).*/gm) ?? [];
  return headings.map((heading) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, "")
      .replaceAll(" ", "-"),
  );
}

test.each([...PAGES, "CONTRIBUTING.md"])("the links in %s lead somewhere", (page) => {
  const broken = [...read(page).matchAll(/\]\((?!https?:)([^)#]*)#?([^)]*)\)/g)].filter(([, path, anchor]) => {
    const target = path ? join(dirname(page), path) : page;
    return !existsSync(packageFile(target)) || (anchor && !anchorsOf(target).includes(anchor));
  });
  expect(broken.map(([link]) => link)).toEqual([]);
});

test("the library's page names every export", async () => {
  const unnamed = Object.keys(await import("../src/index.js")).filter(
    (name) => !new RegExp(`\`${name}[\`(]`).test(read("docs/library.md")),
  );
  expect(unnamed).toEqual([]);
});
