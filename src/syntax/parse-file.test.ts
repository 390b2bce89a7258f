import { spawnSync } from "node:child_process";
import { expect, test } from "vitest";
import { packageFile } from "../package-files.js";
import { readConllu } from "./read-conllu.js";

function parse(input: string, ...flags: string[]) {
  return spawnSync(process.execPath, [packageFile("dist/cli/main.js"), "parse", "-", ...flags], {
    input,
    encoding: "utf8",
  });
}

test("each line is parsed in its own language, and the output reads back unchanged", () => {
  const { stdout } = parse("The rooms were not clean.\r\n\r\nOdalarımız çok güzeldi.\r\n");
  expect(readConllu(stdout).trees.map(({ id, words }) => `${id} ${words.map(({ lemma }) => lemma).join(" ")}`)).toEqual(
    ["1 the room be not clean .", "2 oda çok güzel ."],
  );
  expect(parse(stdout).stdout).toBe(stdout);
});

test("a long line is cut between sentences, which are numbered throughout", () => {
  const sentence = `${"ab".repeat(500)} was good.`;
  const { trees } = readConllu(parse(`${sentence} `.repeat(150), "--language", "en").stdout);
  expect(trees.map(({ id, text }) => [id, text])).toEqual(
    Array.from({ length: 150 }, (_, i) => [`${i + 1}`, sentence]),
  );
});

test("malformed CoNLL-U is refused with its line", () => {
  expect(parse("# text = Hi\n1\tHi\n")).toMatchObject({
    status: 1,
    stdout: "",
    stderr: "error: standard input, line 2: expected 10 columns between tabs, found 2.\n",
  });
});
