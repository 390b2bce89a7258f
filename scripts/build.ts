/** Builds `dist/`: the sources, the WebAssembly kernels, the browser pages and, with `--types`, the declarations. */
import { execSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { type BuildOptions, build, type Plugin } from "esbuild";

function filesUnder(folder: string): string[] {
  return readdirSync(folder, { recursive: true, encoding: "utf8" }).map((file) =>
    join(folder, file).replaceAll("\\", "/"),
  );
}

const codeHash = createHash("sha256");

/** Leaves unchanged files alone, so that a rebuild does not disturb a running process. */
async function emit(options: BuildOptions): Promise<void> {
  const { outputFiles } = await build({ ...options, outbase: "src", outdir: "dist", write: false });
  for (const { path, contents } of outputFiles) {
    codeHash.update(contents);
    mkdirSync(dirname(path), { recursive: true });
    if (!existsSync(path) || !readFileSync(path).equals(contents)) writeFileSync(path, contents);
  }
}

/** Decorators on functions are not TypeScript, so the kernels keep them in comments that the linter can read. */
function readKernelSource(file: string, folder: string): string | null {
  const path = join(folder, file);
  return existsSync(path) ? readFileSync(path, "utf8").replaceAll("// @inline", "@inline") : null;
}

async function buildKernel(name: string): Promise<void> {
  const output = `dist/kernels/${name}.wasm`;
  const changed = Math.max(...filesUnder(`kernels/${name}`).map((file) => statSync(file).mtimeMs));
  if (existsSync(output) && statSync(output).mtimeMs > changed) return;
  const { main } = await import("assemblyscript/asc");
  const flags = "-O3 --runtime stub --noAssert --enable simd --use abort=".split(" ");
  const { error } = await main([`kernels/${name}/index.ts`, "-o", output, ...flags], {
    stderr: process.stderr,
    readFile: readKernelSource,
  });
  if (error) throw error;
}

/** That module finds the package from its own place, so it cannot move into a bundle. */
const leavePackageFiles: Plugin = {
  name: "leave-package-files",
  setup: (build) =>
    build.onResolve({ filter: /\/package-files\.js$/ }, () => ({ path: "../package-files.js", external: true })),
};

const forRelease = process.argv.includes("--types");
if (forRelease) rmSync("dist", { recursive: true, force: true });

const sources = filesUnder("src").filter((file) => /\.tsx?$/.test(file) && !/\.test\.|\/testing\//.test(file));
const forNode = { format: "esm", platform: "node", target: "node20" } as const;
await emit({ ...forNode, entryPoints: sources.filter((file) => !/\/(?:browser|cli)\//.test(file)) });
// The command is bundled, since loading its modules one by one would take much of a short run.
await emit({
  ...forNode,
  entryPoints: ["src/cli/main.ts"],
  bundle: true,
  splitting: true,
  packages: "external",
  chunkNames: "cli/[name]-[hash]",
  plugins: [leavePackageFiles],
});
await emit({ entryPoints: sources.filter((file) => /\/browser\/main\.tsx?$/.test(file)), bundle: true, minify: true });
for (const name of readdirSync("kernels")) await buildKernel(name);
for (const file of filesUnder("dist/kernels").sort()) codeHash.update(readFileSync(file));
writeFileSync("dist/code-hash", codeHash.digest("hex"));
if (forRelease) execSync("tsc -p tsconfig.types.json", { stdio: "inherit" });
