// Every conformance case must leave the same screen, at the same time, in WebAssembly as natively.
import assert from "node:assert/strict";
import { existsSync, mkdtempSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { test } from "node:test";

import type { Core } from "../../screen/web/shared/core";
import { BUILD, inkey, newPage, ROOT, SCRATCH } from "./browser";

const CASES = join(ROOT, "tests/conformance");
const MOST_FRAMES = 200_000;

interface Case {
  title: string;
  name: string;
  bytes: string;
  dialect: string;
  model: string;
  seed: number;
  keys: string;
}

/** tests/conformance/run.py describes the format. */
function casesOf(group: string): Case[] {
  const blocks = readFileSync(join(CASES, group), "utf8").split(/^=== /m).slice(1);
  return blocks.map((block) => {
    const option = (key: string): string | undefined => new RegExp(`^# ${key}: (.*)$`, "m").exec(block)?.[1];
    const [title = "", ...rows] = block.split(/^---\n/m)[0]?.split("\n") ?? [];
    const file = option("file");
    const program = rows.filter((row) => !row.startsWith("#")).join("\n");
    return {
      title,
      name: basename(file ?? "case.bas"),
      bytes: (file ? readFileSync(join(CASES, file)) : Buffer.from(program)).toString("base64"),
      dialect: file ? "auto" : "sinclair",
      model: option("model") ?? "auto",
      seed: Number(option("seed") ?? 0),
      keys: option("keys") ?? "",
    };
  });
}

function runNatively({ name, bytes, dialect, model, seed, keys }: Case): string {
  const folder = mkdtempSync(join(SCRATCH, "case-"));
  writeFileSync(join(folder, name), bytes, "base64");
  const settings = [`--dialect=${dialect}`, `--model=${model}`, `--seed=${seed}`, ...(keys ? ["--keys", keys] : [])];
  const outputs = ["--headless", "--stats", `--max-frames=${MOST_FRAMES}`, "--screenshot=end.scr"];
  const { stderr } = inkey(["run", name, ...settings, ...outputs], folder);
  if (!existsSync(join(folder, "end.scr"))) return "refused";
  return `${stderr.trim().split("\n").at(-1) ?? ""}\n${readFileSync(join(folder, "end.scr"), "base64")}`;
}

async function loadCore([script, wasm]: string[]): Promise<Core> {
  const address = URL.createObjectURL(new Blob([script ?? ""], { type: "text/javascript" }));
  const { default: create } = (await import(address)) as typeof import("built:core");
  const module = await WebAssembly.compile(Uint8Array.from(atob(wasm ?? ""), (byte) => byte.charCodeAt(0)));
  return create({ instantiateWasm: (imports, done) => void WebAssembly.instantiate(module, imports).then(done) });
}

function runInBrowser(core: Core, { cases, frames }: { cases: Case[]; frames: number }): string[] {
  return cases.map(({ name, bytes, dialect, model, seed, keys }) => {
    const file = { name, bytes: Uint8Array.from(atob(bytes), (byte) => byte.charCodeAt(0)), dialect, model };
    const outcome = core.runHeadless({ ...file, escapes: "auto" }, seed, keys, frames);
    return "error" in outcome ? "refused" : outcome.value.stats + btoa(String.fromCharCode(...outcome.value.screen));
  });
}

test("the conformance cases give the same screens and the same clock", async (t) => {
  const page = await newPage(t);
  const script = readFileSync(join(BUILD, "wasm/inkey.mjs"), "utf8").replaceAll("import.meta.url", '"file:///"');
  const core = await page.evaluateHandle(loadCore, [script, readFileSync(join(BUILD, "wasm/inkey.wasm"), "base64")]);
  for (const group of readdirSync(CASES).filter((file) => file.endsWith(".cases"))) {
    const cases = casesOf(group);
    await t.test(`${group}: ${cases.length} cases`, async () => {
      const results = await core.evaluate(runInBrowser, { cases, frames: MOST_FRAMES });
      assert.ok(results.some((result) => result !== "refused"));
      const differing = cases.filter((each, index) => runNatively(each) !== results[index]);
      assert.deepEqual(differing.map(({ title }) => title), []);
    });
  }
});
