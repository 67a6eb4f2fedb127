// Makes the two pages, each one file: build.ts WASM_FOLDER OUTPUT_FOLDER. It runs in this folder.
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { gzipSync } from "node:zlib";

import { build, type Plugin } from "esbuild";

import type { Example } from "./playground/examples";

const [wasmFolder, outputFolder] = process.argv.slice(2);
if (!wasmFolder || !outputFolder) throw new Error("usage: build.ts WASM_FOLDER OUTPUT_FOLDER");

const read = (path: string): string => readFileSync(path, "utf8");
const exported = (value: unknown): string => `export default ${JSON.stringify(value)}`;
/** The source of each module that shared/built.d.ts declares. */
const built = new Map([["built:core", read(join(wasmFolder, "inkey.mjs"))]]);

const builtModules: Plugin = {
  name: "built",
  setup(bundler) {
    bundler.onResolve({ filter: /^built:/ }, ({ path }) => ({ path, namespace: "built" }));
    bundler.onLoad({ filter: /./, namespace: "built" }, ({ path }) => ({ contents: built.get(path) }));
  },
};

async function bundle(entry: string): Promise<string> {
  const { outputFiles } = await build({
    entryPoints: [entry],
    bundle: true,
    minify: true,
    write: false,
    target: "es2022",
    // Emscripten's code works out where the WebAssembly would be, though it is given it.
    define: { "import.meta.url": '"file:///"' },
    plugins: [builtModules],
  });
  return outputFiles.map(({ text }) => text).join("");
}

/** With its markers <!--core--> and <!--program--> still to be filled. */
async function pageOf(folder: string): Promise<string> {
  // Inside a script, the start of a comment changes how a browser looks for the script's end.
  const script = (await bundle(`${folder}/main.ts`)).replaceAll("<!--", "\\x3C!--");
  const style = await bundle(`${folder}/style.css`);
  return read(`${folder}/page.html`)
    .replace(/<!--(\w+\/\w+\.html)-->/g, (_, path: string) => read(path))
    .replace("<!--style-->", () => `<style>${style}</style>`)
    .replace("<!--script-->", () => `<script>${script}</script>`);
}

function examplesIn(folder: string, group: string): Example[] {
  const files = readdirSync(folder).filter((file) => file.endsWith(".bas"));
  return files.sort().map((file) => ({ group, name: basename(file, ".bas"), text: read(join(folder, file)) }));
}

// Embind would also take bytes for a string, and so types a record's strings as if it might give them.
const types = read(join(wasmFolder, "inkey.d.ts")).replace(/(?<=type EmbindString = ).*/, "string;");
writeFileSync("node_modules/.cache/inkey/interface.d.ts", types);

const player = await pageOf("player");
built.set("built:player", exported(player));
built.set("built:test-worker", exported(await bundle("playground/test_worker.ts")));
built.set(
  "built:examples",
  exported([
    ...examplesIn("playground", "Examples"),
    ...examplesIn("../../examples", "Examples"),
    ...examplesIn("../../examples/debugging", "Examples"),
    ...examplesIn("../../programs", "Games"),
  ]),
);

const core = gzipSync(readFileSync(join(wasmFolder, "inkey.wasm")), { level: 9 }).toString("base64");
mkdirSync(outputFolder, { recursive: true });
writeFileSync(join(outputFolder, "page.template"), player.replace("<!--core-->", core));
writeFileSync(join(outputFolder, "index.html"), (await pageOf("playground")).replace("<!--core-->", core));
