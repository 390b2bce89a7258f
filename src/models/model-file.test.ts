import { execFileSync } from "node:child_process";
import { mkdirSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { scratchFolder } from "../../tests/testing/scratch.js";
import { packageFile } from "../package-files.js";
import { decodeModel, encodeModel, readModel, writeModel } from "./model-file.js";

const folder = scratchFolder();

const model = {
  kind: "example",
  fields: { words: ["çorba", "👍"], bias: -0.25 },
  arrays: { flags: Uint8Array.of(1, 2, 3), weights: Float64Array.of(0.1, -2), counts: Int16Array.of(-7) },
};
const bytes = encodeModel(model);
const dataStart = 8 + Number(bytes.readBigUInt64LE());
const edited = (from, to) => Buffer.from(bytes.toString("latin1").replace(from, to), "latin1");
const failure = (code) => expect.objectContaining({ code, message: expect.stringContaining("my.model") });

describe("the model format", () => {
  it("gives back any fields and arrays, wherever the bytes lie in memory", () => {
    const array = fc.oneof(
      fc.float64Array(),
      fc.float32Array(),
      fc.int32Array(),
      fc.uint32Array(),
      fc.int16Array(),
      fc.uint16Array(),
      fc.int8Array(),
      fc.uint8Array(),
    );
    const arrays = fc.dictionary(fc.stringMatching(/^[a-z.\d]{1,8}$/), array, { noNullPrototype: true });
    const fields = fc.json().map((json) => JSON.parse(JSON.stringify(JSON.parse(json))));
    fc.assert(
      fc.property(fc.record({ kind: fc.string(), fields, arrays }), fc.nat(7), (stored, shift) => {
        const shifted = new Uint8Array([...Array(shift).fill(0), ...encodeModel(stored)]).subarray(shift);
        expect(decodeModel(shifted, "my.model")).toEqual(stored);
      }),
      { seed: 7, numRuns: 50 },
    );
  });

  it("is laid out as safetensors: a length, a JSON header, and data with no gaps", () => {
    const { __metadata__, ...entries } = JSON.parse(bytes.toString("utf8", 8, dataStart));
    expect(Object.values(__metadata__).every((value) => typeof value === "string")).toBe(true);
    expect(entries).toEqual({
      weights: { dtype: "F64", shape: [2], data_offsets: [0, 16] },
      counts: { dtype: "I16", shape: [1], data_offsets: [16, 18] },
      flags: { dtype: "U8", shape: [3], data_offsets: [18, 21] },
    });
    expect(bytes.length).toBe(dataStart + 21);
  });

  it("says that a file is cut off, wherever the cut is", () => {
    for (let length = 9; length < bytes.length; length++) {
      expect(() => decodeModel(bytes.subarray(0, length), "my.model")).toThrow(failure("MODEL_CUT_OFF"));
    }
  });

  it.each(["", "id,text\n1,The room was clean.\n", '{"kind":"sentiment"}', edited("starsift", "pytorch ")])(
    "says that a file is foreign: %#",
    (content) => {
      expect(() => decodeModel(Buffer.from(content), "my.model")).toThrow(failure("MODEL_FOREIGN"));
    },
  );

  it("says that a file is from a newer release", () => {
    expect(() => decodeModel(edited('"version":"1"', '"version":"2"'), "my.model")).toThrow(failure("MODEL_TOO_NEW"));
  });

  it("says that a file is damaged, in any byte of its data or in its header", () => {
    const flipped = Array.from({ length: bytes.length - dataStart }, (_, at) =>
      bytes.with(dataStart + at, bytes[dataStart + at] ^ 1),
    );
    const edits = [
      ["0.25", "0.26"],
      ["example", "exemple"],
      ["F64", "F32"],
      ["F64", "X64"],
      ['"shape":[2]', '"shape":{2]'],
    ];
    for (const damaged of [...flipped, ...edits.map(([from, to]) => edited(from, to)), Buffer.concat([bytes, bytes])]) {
      expect(() => decodeModel(damaged, "my.model")).toThrow(failure("MODEL_DAMAGED"));
    }
  });
});

describe("model files", () => {
  it("are read alike by a new process", async () => {
    const path = join(folder, "new", "folder", "my.model");
    await writeModel(path, model);
    const module = JSON.stringify(pathToFileURL(packageFile("dist/models/model-file.js")));
    const script = `import(${module}).then(({ readModel }) => console.log(JSON.stringify(readModel(process.argv[1]))))`;
    const output = execFileSync(process.execPath, ["-e", script, path], { encoding: "utf8" });
    expect(JSON.parse(output)).toEqual(JSON.parse(JSON.stringify(model)));
  });

  it("must exist, and be of a kind that the reader wants", async () => {
    const path = join(folder, "my.model");
    expect(() => readModel(path)).toThrow(failure("MODEL_UNREADABLE"));
    await writeModel(path, model);
    expect(readModel(path, "topics", "example")).toEqual(model);
    expect(() => readModel(path, "topics")).toThrow(failure("MODEL_WRONG_KIND"));
  });

  it("are written whole or not at all", async () => {
    const own = join(folder, "failing");
    const path = join(own, "my.model");
    await writeModel(path, model);
    mkdirSync(join(own, "taken"));
    await expect(writeModel(path, { ...model, fields: 1n })).rejects.toThrow();
    await expect(writeModel(join(own, "taken"), model)).rejects.toThrow();
    expect(readModel(path)).toEqual(model);
    expect(readdirSync(own).sort()).toEqual(["my.model", "taken"]);
  });
});
